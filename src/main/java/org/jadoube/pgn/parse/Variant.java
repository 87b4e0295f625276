package org.jadoube.pgn.parse;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.rules.Position;

/** What a Variant tag asks of the rules, by the names that servers and programs give. */
public enum Variant {
    STANDARD("standard standardchess std chess normal normalchess regular orthodox orthodoxchess international"
            + " internationalchess fide western schach normalschach standardschach ajedrez échecs scacchi"
            + " classic classical rapid blitz bullet ultrabullet lightning correspondence daily untimed"),

    /** The usual moves from a start that the FEN gives. It also shows how castling goes. */
    FROM_POSITION("fromposition position setup custom odds oddschess handicap thematic none unknown chess324"),

    /** The usual moves from a mixed-up start, with no castling but the usual. */
    SHUFFLE("shuffle shufflechess nocastle nocastling nocastlingchess wildcastle"
            + " wild0 wild1 wild2 wild3 wild4 wild5 wild7 wild8 wild8a w1 w2 w3 w4"),

    CHESS960("chess960 960 schach960 chess9lx fischerandom fischerandomchess fischerrandom fischerrandomchess fischer"
            + " fischerschach fischerandom960 fischerrandom960 chess960frc frc dfrc doublefischerrandom wildfr wild22 w22"
            + " freestyle freestylechess");

    private final String names;

    Variant(String names) {
        this.names = " " + names + " ";
    }

    /** The name that other programs know for a game's rules, unless the one that is written will do. */
    public static Optional<String> commonName(String written, Position start) {
        if (start.isChess960()) {
            return written.equalsIgnoreCase("Chess960") ? Optional.empty() : Optional.of("Chess960");
        }
        boolean known =
                written.isEmpty() || written.equalsIgnoreCase("Standard") || written.equalsIgnoreCase("From Position");
        // A game of Chess960 whose FEN could not be read has the usual start in its place.
        return named(written)
                .filter(variant -> !known && variant != CHESS960)
                .map(variant -> start.isUsualStart() ? "Standard" : "From Position");
    }

    /** Finds it by name, whatever its case, spaces and punctuation. Absent for a game with other rules. */
    static Optional<Variant> named(String name) {
        String simple = name.toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
        return simple.isEmpty()
                ? Optional.of(FROM_POSITION)
                : Stream.of(values())
                        .filter(variant -> variant.names.contains(" " + simple + " "))
                        .findFirst();
    }
}
