package org.jadoube.learn.opening;

import java.util.List;
import java.util.Optional;
import org.jadoube.people.Card;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;

/** A learner's openings for both sides, and how many moves deep they train them. */
public record Repertoires(Repertoire white, Repertoire black, int depth) {
    public static final int USUAL_DEPTH = 6;

    public static final Repertoires NONE =
            new Repertoires(Repertoire.of(Side.WHITE, List.of()), Repertoire.of(Side.BLACK, List.of()), USUAL_DEPTH);

    /** Jadoube's own. The first call reads them. */
    public static Repertoires standard() {
        return new Repertoires(Repertoire.standard(Side.WHITE), Repertoire.standard(Side.BLACK), USUAL_DEPTH);
    }

    public Repertoire of(Side side) {
        return side == Side.WHITE ? white : black;
    }

    /** Empty if the position is not in them, or lies too deep. */
    public Optional<Repertoire.Turn> at(Position position) {
        return of(position.turn()).at(position).filter(turn -> Repertoire.isWithin(turn.game(), depth));
    }

    /** Whether a card can be practised. That of an opening is kept while its position is left out, in case it comes back. */
    public boolean allows(Card card) {
        return !(card.subject() instanceof Card.OpeningPosition opening)
                || at(opening.position()).isPresent();
    }
}
