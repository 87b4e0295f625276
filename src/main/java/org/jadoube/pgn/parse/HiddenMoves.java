package org.jadoube.pgn.parse;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.Moves;
import org.jadoube.notation.lenient.PieceLetters;
import org.jadoube.pgn.parse.Fault.FaultKind;
import org.jadoube.pgn.scan.Braces;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.ResultMarks;
import org.jadoube.pgn.scan.Token;

/**
 * Reports comments and tags that read as legal moves going on from the game. A semicolon, a late brace or a missing
 * quote can turn the rest of a game into such text, whatever the form that it is written in.
 */
final class HiddenMoves {
    private static final int SAMPLE_BYTES = 2_000;
    private static final int MAX_CLOSING_COMMENTS = 4;
    private static final int DEEPEST_VARIATION = 3;
    private static final int LONGEST_LOOK_AHEAD = 200;

    /** Kept apart so that a file without comments never pays for compiling them. */
    private static final class TextShapes {
        static final Pattern GAPS = Pattern.compile("[\\s\\p{Z},;%{}\\[\\]]+|(?<=[.…])(?![.…]|p\\b)");
        static final Pattern VARIATION =
                Pattern.compile("(?<!\\p{L})\\((?:[^()]|(?<=\\p{L})\\(\\w{1,4}\\))*+\\)|\\$[0-9]+");
        static final Pattern NUMBER = Pattern.compile("([0-9]{0,3})[.…)]*");
    }

    /** A run of legal moves in a text: where it begins among the words, and how many words follow it. */
    private record Run(int firstWord, boolean numbered, int moves, int wordsAfter) {}

    private final Faults faults;
    private final LineStack line;
    private final Numbering numbering;

    /** The start and end of each comment since the main line's last move. */
    private final int[] closing = new int[2 * MAX_CLOSING_COMMENTS];

    private int closingCount;
    private int closingPly;
    private PieceLetters letters = PieceLetters.ENGLISH;

    HiddenMoves(Faults faults, LineStack line, Numbering numbering) {
        this.faults = faults;
        this.line = line;
        this.numbering = numbering;
    }

    void begin(PieceLetters spelling) {
        letters = spelling;
        closingCount = 0;
        closingPly = 0;
    }

    /** Notes a comment among the tags, which is judged if the game proves to have no moves. */
    void title(Lexer lexer) {
        if (closingCount < closing.length) {
            closing[closingCount++] = lexer.start();
            closing[closingCount++] = lexer.end();
        }
    }

    /** Judges a comment among the moves. One in braces was closed on purpose, so it matters only if no move follows. */
    void comment(Lexer lexer) {
        if (lexer.isLineComment()) {
            String text = sample(lexer, lexer.start(), lexer.end());
            Run run = longestRun(text);
            boolean moves =
                    run.moves >= 2 || (run.moves == 1 && (run.numbered || (run.firstWord == 0 && run.wordsAfter == 0)));
            if (moves && !isGivenAgain(lexer)) {
                faults.add(
                        FaultKind.MOVES_IN_COMMENT,
                        lexer.start(),
                        text.substring(1).strip());
            }
        } else if (line.depth() == 0 && lexer.braces() == Braces.PLAIN) {
            closingCount = closingPly == line.plies() ? closingCount : 0;
            closingPly = line.plies();
            title(lexer);
        }
    }

    /**
     * Judges the comments that end the main line, and the tags of a game with no moves.
     *
     * @param marked whether a result follows them. If so, moves that come after words are an annotator's own line
     */
    void finish(Lexer lexer, boolean marked) {
        for (int i = 0; i < closingCount && closingPly == line.plies(); i += 2) {
            if (mayHoldMoves(lexer.bytes(), closing[i], closing[i + 1])) {
                String text = sample(lexer, closing[i], closing[i + 1]);
                Run run = longestRun(text);
                if (run.moves >= 2
                        && run.moves > Math.min(run.wordsAfter, 3)
                        && (run.firstWord == 0 || !marked || line.plies() == 0)) {
                    faults.add(
                            FaultKind.MOVES_IN_COMMENT,
                            closing[i],
                            text.replaceAll("^[{;%]|}$", "").strip());
                }
            }
        }
        if (line.plies() == 0) {
            judgeTags(lexer.fork());
        }
    }

    private void judgeTags(Lexer lexer) {
        lexer.rewind();
        while (!lexer.isPastTags()) {
            if (lexer.next() == Token.TAG && mayHoldMoves(lexer.bytes(), lexer.start(), lexer.end())) {
                String text =
                        sample(lexer, lexer.tag().valueStart(), lexer.tag().valueEnd());
                if (longestRun(text).moves >= 2) {
                    faults.add(FaultKind.MOVES_IN_TAG, lexer.start(), text);
                }
            }
        }
    }

    /** Whether the game itself goes on with the number that is due, which shows that the comment is only a comment. */
    private boolean isGivenAgain(Lexer comment) {
        Lexer ahead = comment.fork();
        int depth = 0;
        for (int count = 0; count < LONGEST_LOOK_AHEAD; count++) {
            Token token = ahead.next();
            depth += token == Token.OPEN ? 1 : token == Token.CLOSE ? -1 : 0;
            if (depth < 0 || token == Token.END || (depth == 0 && token == Token.RESULT)) {
                return false;
            }
            if (depth == 0 && token == Token.NUMBER && ahead.number() > 0) {
                return true; // If it is not the one that is due, that is reported.
            }
        }
        return false;
    }

    /** The longest run that begins the text, or that begins with the number that is due. */
    private Run longestRun(String text) {
        String bare = text;
        for (int depth = 0; depth < DEEPEST_VARIATION; depth++) {
            bare = TextShapes.VARIATION.matcher(bare).replaceAll(" ");
        }
        List<String> words = TextShapes.GAPS
                .splitAsStream(bare.replaceAll("(?<=\\w) ([-x]) (?=\\w)", "$1"))
                .filter(word -> !word.isEmpty())
                .toList();
        Run best = runFrom(words, 0);
        for (int first = 1; first < words.size() && best.moves < 2; first++) {
            if (numberIn(words.get(first)) == numbering.due() / 2 + 1) {
                Run run = runFrom(words, first);
                best = run.moves > best.moves ? run : best;
            }
        }
        return best;
    }

    private Run runFrom(List<String> words, int first) {
        Board board = new Board();
        board.copyFrom(line.board());
        int moves = 0;
        int next = first;
        for (; next < words.size(); next++) {
            String written = words.get(next);
            int number = numberIn(written);
            if (number >= 0 || ResultMarks.standard(written) != null) {
                if (number > 0 && number != (numbering.due() + moves) / 2 + 1 && line.plies() > 0) {
                    break;
                }
                continue;
            }
            Word word = Word.of(written, letters);
            int move = word.kind() == Word.WordKind.MOVE ? moveInAnyLanguage(word, board) : Moves.NONE;
            if (move != Moves.NONE) {
                Board after = new Board();
                board.playInto(after, move);
                board = after;
                moves++;
            } else if (word.kind() != Word.WordKind.SIGN && word.kind() != Word.WordKind.ASIDE) {
                break;
            }
        }
        return new Run(first, first < words.size() && numberIn(words.get(first)) > 0, moves, words.size() - next);
    }

    /** The moves that were played may all be pawns' moves, which do not show the game's language. */
    private int moveInAnyLanguage(Word word, Board board) {
        if (word.pieceLetters().stream().allMatch(letter -> letters.role(letter) != Board.NO_ROLE)) {
            return word.anyMove(board);
        }
        return Stream.of(PieceLetters.values())
                .mapToInt(other -> Word.of(word.text(), other).move(board))
                .filter(move -> move != Moves.NONE)
                .findFirst()
                .orElse(Moves.NONE);
    }

    /** The move number that a word gives, 0 for dots alone, or -1. */
    private static int numberIn(String word) {
        Matcher number = TextShapes.NUMBER.matcher(word);
        return !number.matches() ? -1 : number.group(1).isEmpty() ? 0 : Integer.parseInt(number.group(1));
    }

    /** Whether two words end like moves. It decodes nothing, so clock times and scores cost next to nothing. */
    private static boolean mayHoldMoves(byte[] bytes, int from, int to) {
        int found = 0;
        for (int at = from + 1; at < Math.min(to, from + SAMPLE_BYTES) && found < 2; at++) {
            boolean square = bytes[at] >= '1' && bytes[at] <= '8' && (bytes[at - 1] < 0 || bytes[at - 1] >= 'A');
            found += square
                            || (bytes[at] >= '1' && bytes[at] <= '8' && at - from > 4 && isNumeric(bytes, at))
                            || (bytes[at] >= 'A' && bytes[at] <= 'Z' && (bytes[at - 1] == '-' || bytes[at - 1] == 'x'))
                    ? 1
                    : 0;
        }
        return found == 2;
    }

    private static boolean isNumeric(byte[] bytes, int last) {
        return bytes[last - 4] <= ' '
                && Character.isDigit(bytes[last - 3])
                && Character.isDigit(bytes[last - 2])
                && Character.isDigit(bytes[last - 1]);
    }

    private static String sample(Lexer lexer, int from, int to) {
        return lexer.decode(from, Math.min(to, from + SAMPLE_BYTES));
    }
}
