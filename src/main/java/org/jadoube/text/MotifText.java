package org.jadoube.text;

import java.util.List;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.rules.Square;

/** The names of the patterns, and why each one works. */
public final class MotifText {
    private static final Words WORDS = Words.of("tactics");

    private MotifText() {}

    /** Such as "Fork". */
    public static String name(MotifKind kind) {
        return WORDS.name("name", kind);
    }

    /** One sentence that names the pattern and says how it works, said to the side that uses it. */
    public static String why(Motif motif) {
        return why(motif, true);
    }

    static String why(Motif motif, boolean toItsUser) {
        return describe(WORDS.sentence("why." + motif.kind().id()), motif)
                .saidTo(toItsUser)
                .text();
    }

    /** Passes the pattern as motif, and its pieces as first, second, third and fourth, in the order that its kind gives. */
    static Sentence describe(Sentence sentence, Motif motif) {
        List<Square> squares = motif.squares();
        List<String> names = List.of("first", "second", "third", "fourth");
        for (int i = 0; i < names.size(); i++) {
            sentence.piece(names.get(i), motif.position(), i < squares.size() ? squares.get(i) : null);
        }
        boolean twins = squares.size() > 2
                && motif.position()
                        .pieceAt(squares.get(1))
                        .equals(motif.position().pieceAt(squares.get(2)));
        return sentence.with("motif", motif.kind()).with("twins", twins);
    }
}
