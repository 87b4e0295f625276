package org.jadoube.pgn.parse;

import java.util.ArrayList;
import java.util.List;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.Moves;
import org.jadoube.notation.lenient.DescribedMove;
import org.jadoube.pgn.parse.Fault.FaultKind;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Token;

/** Picks the move for a word that could mean several, by the habits that the game has shown, and says when it had to. */
final class MoveChooser {
    /** How a small b was taken, and whether both ways were legal. */
    private record Guess(FaultKind kind, boolean both, int at, String word) {}

    private final List<Guess> guesses = new ArrayList<>();
    private final Faults faults;
    private final Vocabulary vocabulary;
    private Spelling spelling = Spelling.ENGLISH;
    private int forks;
    private boolean caselessSeen;
    private boolean pawnLetterSeen;

    MoveChooser(Faults faults, Vocabulary vocabulary) {
        this.faults = faults;
        this.vocabulary = vocabulary;
    }

    void begin(Spelling chosen) {
        spelling = chosen;
        forks = 0;
        caselessSeen = false;
        pawnLetterSeen = false;
        guesses.clear();
    }

    /** The one legal move that the lexer's word means, or {@link Moves#NONE}. */
    int choose(Lexer lexer, Word word, Board board) {
        DescribedMove described = word.described();
        // "P-B4" is also algebraic notation in capitals.
        boolean likelier = faults.has(FaultKind.DESCRIPTIVE)
                || (!caselessSeen && word.text().contains("-B"));
        if (described != null && (likelier || word.move(board) == Moves.NONE)) {
            List<Integer> fits = described.fits(board, checkFollows(lexer));
            if (!fits.isEmpty()) {
                faults.addOnce(FaultKind.DESCRIPTIVE, lexer.start());
                return fits.size() == 1 ? fits.get(0) : Moves.NONE;
            }
            if (faults.has(FaultKind.DESCRIPTIVE)) {
                return Moves.NONE;
            }
        }
        return algebraic(lexer, word, board);
    }

    /** Whether a word stands for a move in this game. Four digits do only once it has had one such move. */
    boolean isMove(Word word) {
        return word.kind() == Word.WordKind.PASS
                || (word.kind() == Word.WordKind.MOVE && (!word.isNumeric() || faults.has(FaultKind.NUMERIC)));
    }

    /** Whether a sign such as N and the next word make a legal move together. */
    boolean joinsIntoMove(Lexer lexer, Word sign, Board board) {
        Lexer ahead = lexer.fork();
        return ahead.next() == Token.WORD
                && Word.of(sign.text() + ahead.word(), spelling.letters()).move(board) != Moves.NONE;
    }

    /** How many moves fitted both a pawn and a bishop, if the game's letters cannot tell the two apart. */
    int openForks() {
        return caselessSeen ? Math.min(forks, Spelling.MAX_FORKS) : 0;
    }

    boolean hasSeenPawnLetter() {
        return pawnLetterSeen;
    }

    /** Among capitals a small bishop is odd and a pawn is not; among small letters only a real choice is. */
    void finish() {
        for (Guess guess : guesses) {
            if (caselessSeen ? guess.both : guess.kind == FaultKind.READ_AS_BISHOP) {
                faults.add(guess.kind, guess.at, guess.word);
            }
        }
    }

    /** A lower-case b is a pawn if it can be, and else a bishop. */
    private int algebraic(Lexer lexer, Word word, Board board) {
        int move = word.move(board);
        int bishop = word.bishopMove(board);
        caselessSeen |= word.isCaseless();
        pawnLetterSeen |= word.namesPawn();
        if (bishop != Moves.NONE) {
            boolean both = move != Moves.NONE;
            boolean asBishop = !both || spelling.isBishopAt(forks++);
            guesses.add(new Guess(
                    asBishop ? FaultKind.READ_AS_BISHOP : FaultKind.READ_AS_PAWN, both, lexer.start(), lexer.word()));
            move = asBishop ? bishop : move;
        }
        if (move != Moves.NONE && word.claimsCapture() && !board.isCapture(move)) {
            faults.add(FaultKind.NOTHING_CAPTURED, lexer.start(), lexer.word());
        }
        if (move != Moves.NONE && word.isNumeric()) {
            faults.addOnce(FaultKind.NUMERIC, lexer.start());
        }
        return move;
    }

    private boolean checkFollows(Lexer lexer) {
        Lexer ahead = lexer.fork();
        return ahead.next() == Token.WORD && vocabulary.word(ahead).marksCheck();
    }
}
