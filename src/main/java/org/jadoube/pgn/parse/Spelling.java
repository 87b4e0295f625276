package org.jadoube.pgn.parse;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jadoube.bitboard.Board;
import org.jadoube.notation.lenient.PieceLetters;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Token;

/**
 * How a game's letters, and a start that its tags disagree on, are taken.
 *
 * @param bishops one bit for each move, in order, that fits both the b-pawn and a bishop and is taken as the bishop's
 * @param usualStart whether the SetUp tag is believed, and not the FEN
 */
record Spelling(PieceLetters letters, int bishops, boolean usualStart) {
    static final Spelling ENGLISH = new Spelling(PieceLetters.ENGLISH, 0, false);
    static final int MAX_FORKS = 8;

    private static final int SAMPLE_WORDS = 2_000;

    boolean isBishopAt(int fork) {
        return fork < MAX_FORKS && (bishops >> fork & 1) != 0;
    }

    Spelling withBishopAt(int fork) {
        return new Spelling(letters, bishops | 1 << fork, usualStart);
    }

    Spelling in(PieceLetters language) {
        return new Spelling(language, bishops, usualStart);
    }

    Spelling fromUsualStart() {
        return new Spelling(letters, bishops, true);
    }

    /**
     * The languages that know more of the game's piece letters than English does, best first. So a game in English letters has
     * none, and its illegal move is never taken for a legal foreign one.
     */
    static List<PieceLetters> languagesOf(Lexer game, Vocabulary vocabulary) {
        Map<Character, Integer> uses = new HashMap<>();
        Lexer lexer = game.fork();
        lexer.rewind();
        int words = 0;
        for (Token token = lexer.next(); token != Token.END && words < SAMPLE_WORDS; token = lexer.next()) {
            if (token == Token.WORD) {
                words++;
                vocabulary.word(lexer).pieceLetters().forEach(letter -> uses.merge(letter, 1, Integer::sum));
            }
        }
        int english = known(PieceLetters.ENGLISH, uses);
        // Among figurines, which every language knows, a lone letter is a slip.
        int figurines = uses.entrySet().stream()
                .filter(use -> !Character.isLetter(use.getKey()))
                .mapToInt(Map.Entry::getValue)
                .sum();
        return Arrays.stream(PieceLetters.values())
                .filter(letters -> known(letters, uses) > english + Math.min(figurines, 1))
                .sorted(Comparator.comparingInt(letters -> -known(letters, uses)))
                .toList();
    }

    private static int known(PieceLetters letters, Map<Character, Integer> uses) {
        int known = 0;
        for (Map.Entry<Character, Integer> use : uses.entrySet()) {
            known += letters.role(use.getKey()) > Board.PAWN ? use.getValue() : 0;
        }
        return known;
    }
}
