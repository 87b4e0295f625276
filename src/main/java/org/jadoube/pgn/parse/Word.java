package org.jadoube.pgn.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jadoube.bitboard.Attacks;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.Moves;
import org.jadoube.notation.lenient.Alphabets;
import org.jadoube.notation.lenient.DescribedMove;
import org.jadoube.notation.lenient.PieceLetters;
import org.jadoube.notation.lenient.WrittenMove;
import org.jspecify.annotations.Nullable;

/** What a word among the moves says, in one language and before any board is consulted. */
final class Word {
    enum WordKind {
        MOVE,
        PASS,
        /** Glyphs, or a mark such as "e.p." that adds nothing. */
        SIGN,
        /** A time or an engine's score. */
        ASIDE,
        /** Signs that we have no number for. Unlike prose, they cannot be a misspelt move. */
        SYMBOLS,
        PROSE,
        /** Like a move, but none. */
        NONSENSE
    }

    /** Kept apart so that a file of plain moves never pays for compiling them. */
    private static final class WordShapes {
        static final Pattern ASIDE =
                Pattern.compile("[0-9]{1,3}(?::[0-9]{2}){1,2}(?:\\.[0-9]+)?|(?:[-+][0-9]+|0)\\.[0-9]{1,2}(?:/[0-9]+)?");
        static final Pattern SYMBOLS = Pattern.compile("[\\p{P}\\p{S}\\p{M}&&[^♔-♟¢-¦\\uFFFD\\[]]+");
        static final Pattern YEAR = Pattern.compile("[0-9]{4}\\W?");
        static final Pattern FRAGMENT = Pattern.compile("[KQRBNO♔-♟][-a-hxKQRBNPO]{0,3}|[a-h]x[a-h]?");
    }

    static final int LONGEST = 32;
    private static final Set<String> CHECKS =
            Set.of("+", "++", "#", "†", "‡", "ch", "ch.", "check", "mate", "checkmate", "dis", "dis.", "dbl", "dbl.");
    private static final Set<String> IDLE = Set.of("e.p.", "e.p", "ep", "ep.", "-");

    private final WordKind kind;
    private final String text;
    private final PieceLetters letters;
    private final @Nullable WrittenMove move;
    private final @Nullable WrittenMove asPiece;
    private final @Nullable DescribedMove described;
    private final List<Integer> glyphs;
    private final String symbols;
    private final boolean capture;
    private final boolean caseless;
    private final @Nullable WrittenMove plain;

    private Word(WordKind kind, String text, PieceLetters letters, List<Integer> glyphs) {
        this(kind, text, letters, null, null, glyphs, "");
    }

    private Word(
            WordKind kind,
            String text,
            PieceLetters letters,
            @Nullable WrittenMove written,
            @Nullable DescribedMove described,
            List<Integer> glyphs,
            String symbols) {
        this.described = described;
        this.symbols = symbols;
        this.kind = kind;
        this.text = text;
        this.letters = letters;
        this.glyphs = glyphs;
        move = written == null ? null : written.withoutFallback();
        asPiece = written == null ? null : written.asPiece(letters);
        capture = text.indexOf('x') >= 0;
        caseless =
                move != null && move.letter() != 0 && (Character.isLowerCase(text.charAt(0)) || !hasSmallLetter(text));
        boolean simple = kind == WordKind.MOVE
                && glyphs.isEmpty()
                && !caseless
                && symbols.isEmpty()
                && described == null
                && !namesPawn()
                && !Character.isDigit(text.charAt(0));
        plain = simple ? move : null;
    }

    static Word of(String written, PieceLetters letters) {
        if (written.length() > LONGEST) {
            return new Word(WordKind.PROSE, written, letters, List.of());
        }
        String text = withPlainDashes(written);
        Word move = asMove(text, letters, false);
        if (move != null) {
            return move;
        }
        String lower = text.toLowerCase(Locale.ROOT);
        List<Integer> glyphs = IDLE.contains(lower) || CHECKS.contains(lower) ? List.of() : Glyphs.ofWord(text);
        if (glyphs != null) {
            return new Word(WordKind.SIGN, text, letters, glyphs);
        }
        move = asMove(text, letters, true);
        return move != null ? move : new Word(kindOfOther(text), text, letters, List.of());
    }

    /** The longest move that the word begins with, if only glyphs follow it, or else only signs of any kind. */
    private static @Nullable Word asMove(String text, PieceLetters letters, boolean anySigns) {
        for (int end = text.length(); end > 0; end--) {
            // In "Nf3+=" the plus belongs to the glyph.
            boolean splitsGlyph =
                    end < text.length() && text.charAt(end - 1) == '+' && "=-/>".indexOf(text.charAt(end)) >= 0;
            String rest = text.substring(end);
            List<Integer> glyphs =
                    splitsGlyph ? null : !anySigns ? Glyphs.numbers(rest) : isSymbols(rest) ? List.of() : null;
            if (glyphs == null) {
                continue;
            }
            String written = text.substring(0, end);
            WrittenMove move = WrittenMove.parse(written.replace(" ", ""))
                    .filter(found -> !endsInNovelty(found))
                    .orElse(null);
            boolean pass = move != null && move.kind() == WrittenMove.MoveForm.PASS;
            // Only with the B of a bishop's file can a word be in both notations.
            DescribedMove described = move == null || written.contains("-B") || written.contains("-b")
                    ? DescribedMove.parse(written).orElse(null)
                    : null;
            if ((move != null || described != null) && (!pass || (Glyphs.number(text) == 0 && !anySigns))) {
                return new Word(
                        pass ? WordKind.PASS : WordKind.MOVE,
                        written,
                        letters,
                        move == null ? null : move.likelier(letters),
                        described,
                        glyphs,
                        anySigns ? rest : "");
            }
        }
        return null;
    }

    private static WordKind kindOfOther(String text) {
        if (WordShapes.ASIDE.matcher(text).matches()) {
            return WordKind.ASIDE;
        }
        return isSymbols(text) ? WordKind.SYMBOLS : isProse(text) ? WordKind.PROSE : WordKind.NONSENSE;
    }

    /** A figurine or an undecoded letter may be part of a move, and a bracket of a tag, so those do not count. */
    private static boolean isSymbols(String text) {
        return WordShapes.SYMBOLS.matcher(text).matches();
    }

    /** In "Ba4N" nothing can be promoted, so the N is a glyph. */
    private static boolean endsInNovelty(WrittenMove move) {
        return move.promotion() == 'N'
                && ((move.targets() & Attacks.BACK_RANKS) == 0 || (move.letter() != 0 && move.letter() != 'P'));
    }

    private static boolean hasSmallLetter(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isLowerCase(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** A long dash alone is what a word processor makes of the null move. */
    private static String withPlainDashes(String written) {
        char[] text = written.toCharArray();
        for (int i = 0; i < text.length; i++) {
            text[i] = (text[i] >= '‐' && text[i] <= '―') || text[i] == '−' ? '-' : text[i];
        }
        return written.equals("—") ? "--" : new String(text);
    }

    private static boolean isProse(String text) {
        if (text.contains("://") || WordShapes.YEAR.matcher(text).matches()) {
            return true;
        }
        boolean fragment = WordShapes.FRAGMENT.matcher(text).matches();
        return !fragment && text.chars().noneMatch(Character::isDigit);
    }

    /** A word with English piece letters, if it is a move. */
    static String inEnglish(String written, PieceLetters letters) {
        WrittenMove move = letters == PieceLetters.ENGLISH ? null : of(written, letters).move;
        if (move == null || move.kind() != WrittenMove.MoveForm.ORDINARY) {
            return written;
        }
        StringBuilder english = new StringBuilder();
        Alphabets.toLatinFiles(written).chars().forEach(c -> {
            boolean letter = (c == move.letter() && english.isEmpty()) || (c == move.promotion() && !english.isEmpty());
            int role = letter ? letters.role((char) c) : Board.NO_ROLE;
            english.append(role == Board.NO_ROLE ? (char) c : "PNBRQK".charAt(role));
        });
        return english.toString();
    }

    WordKind kind() {
        return kind;
    }

    /** As written, but a move without its glyphs. */
    String text() {
        return text;
    }

    List<Integer> glyphs() {
        return glyphs;
    }

    /** The legal move, if there is one and nothing more to be said about it; else {@link Moves#NONE}. */
    int plainMove(Board board) {
        int found = plain == null ? Moves.NONE : plain.find(board, letters);
        boolean remarkable = found < 0 || (capture && !board.isCapture(found)) || bishopMove(board) != Moves.NONE;
        return remarkable ? Moves.NONE : found;
    }

    /** The one legal move that fits, or {@link Moves#NONE}. */
    int move(Board board) {
        return move == null ? Moves.NONE : Math.max(Moves.NONE, move.find(board, letters));
    }

    /** Whether it is a legal move here, in any notation. */
    boolean fits(Board board) {
        return anyMove(board) != Moves.NONE;
    }

    /** A legal move that it may mean in any notation, or {@link Moves#NONE}. */
    int anyMove(Board board) {
        int algebraic = move(board);
        return algebraic != Moves.NONE || described == null
                ? algebraic
                : described.fits(board, false).stream().findFirst().orElse(Moves.NONE);
    }

    /** The legal move that fits if a first letter such as b is taken for a piece and not a file. */
    int bishopMove(Board board) {
        return asPiece == null ? Moves.NONE : Math.max(Moves.NONE, asPiece.find(board, letters));
    }

    /** Whether it is "Castles", which the next word may say more about. */
    boolean mayNameWing() {
        return text.equalsIgnoreCase("Castles");
    }

    boolean claimsCapture() {
        return capture;
    }

    /** Whether it is a piece move all in small letters or all in capitals, so that case cannot tell B from b. */
    boolean isCaseless() {
        return caseless;
    }

    /** P is a pawn in English, but a knight in Dutch. */
    boolean namesPawn() {
        return move != null && move.letter() == 'P';
    }

    /** N is both the sign for a novelty and a knight, and likewise R and D. */
    boolean couldBePieceLetter() {
        return text.length() == 1 && letters.role(text.charAt(0)) != Board.NO_ROLE;
    }

    boolean marksCheck() {
        return CHECKS.contains(text.toLowerCase(Locale.ROOT));
    }

    /** Whether it is a move such as "5254", which a year or a range may also look like. */
    boolean isNumeric() {
        return kind == WordKind.MOVE
                && text.charAt(0) >= '1'
                && text.charAt(0) <= '8'
                && Character.isDigit(text.charAt(1));
    }

    @Nullable
    DescribedMove described() {
        return described;
    }

    /** Signs at the end of a move that we have no number for, or nothing. */
    String symbols() {
        return symbols;
    }

    /** The piece letters that it uses, in upper case. */
    List<Character> pieceLetters() {
        List<Character> used = new ArrayList<>();
        if (move != null && move.letter() != 0) {
            used.add(move.letter());
        }
        if (move != null && move.promotion() != 0) {
            used.add(move.promotion());
        }
        return used;
    }
}
