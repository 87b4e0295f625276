package org.jadoube.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jadoube.coach.Advice.Severity;
import org.jadoube.coach.Advice.Topic;
import org.jadoube.coach.Principles.Principle;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.engine.ScoredLine;
import org.jadoube.game.opening.Book;
import org.jadoube.rules.Move;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/** Gentle tips for a move that bends a principle with no reason. The patterns find them, and the search can excuse them. */
final class Tips {
    /** In hundredths of a pawn. Where good players often bend a principle, the move must be this much worse than keeping it. */
    private static final int A_LITTLE = 25;

    private final Judge judge;
    private final Analyst analyst;
    private final Prover prover;
    private final PlayedMove turn;

    Tips(Judge judge, Prover prover, PlayedMove turn) {
        this.judge = judge;
        this.prover = prover;
        this.turn = turn;
        analyst = judge.analyst;
    }

    /** The tips that add to what has been said of the move, and that its better move does not contradict. */
    List<Advice> besides(List<Advice> said) {
        List<Principle> bent = Principles.bentBy(turn).stream()
                .filter(principle -> said.stream().noneMatch(loss -> covers(loss, principle)))
                .toList();
        if (bent.isEmpty() || Praise.meetsAThreat(turn) || Book.has(turn.before(), turn.move())) {
            return List.of();
        }
        List<Move> principled = turn.before().legalMoves().stream()
                .filter(move ->
                        Principles.bentBy(new PlayedMove(turn.history(), move)).isEmpty())
                .toList();
        Optional<ScoredLine> instead =
                glance(principled).filter(line -> !line.score().isMate());
        if (instead.isEmpty()) {
            return List.of();
        }
        int played = glance(turn.move()).score().value();
        int cost = instead.get().score().value() - played;
        int bar = Math.max(played - A_LITTLE, instead.get().score().value() - Analyst.MARGIN);
        List<Advice> tips = new ArrayList<>();
        for (Principle principle : bent) {
            if (cost >= (principle.isOftenFine().test(turn) ? A_LITTLE : -Analyst.MARGIN) && !isRecommended()) {
                tip(principle, example(principle, principled, bar)).ifPresent(tips::add);
            }
        }
        return tips;
    }

    /** Nobody is told to castle unless castling is a good move now. */
    private Optional<Advice> tip(Principle principle, @Nullable Purpose example) {
        if (example == null && principle.topic() == Topic.NOT_CASTLED) {
            return Optional.empty();
        }
        List<Square> squares = principle.squares().apply(turn);
        return Optional.of(new Advice(
                turn.history(),
                turn.move(),
                principle.topic(),
                principle.habit(),
                Severity.TIP,
                squares,
                null,
                example));
    }

    /** A move that shows the principle at work, if one does that scores above the bar and loses nothing. */
    private @Nullable Purpose example(Principle principle, List<Move> principled, int bar) {
        Predicate<Move> shows = switch (principle.topic()) {
            case WING_PAWN, BISHOPS_PAWN -> move -> Principles.CENTRE.contains(move.to()) || develops(move);
            case NOT_CASTLED, CASTLING_GIVEN_UP -> turn.before()::isCastling;
            case KING_SHELTER -> move -> Captures.roleOn(turn.before(), move.from()) != Role.PAWN;
            case TRADE_WHEN_BEHIND -> move -> !turn.before().isCapture(move);
            case PAWN_HUNT -> move -> develops(move) || turn.before().isCastling(move);
            default -> this::develops;
        };
        return glance(principled.stream().filter(shows).toList())
                .filter(line -> line.score().value() >= bar)
                .filter(line ->
                        judge.loss(new PlayedMove(turn.history(), line.first())).isSound())
                .map(line -> new Purposes(prover, turn.history(), line).asExample())
                .orElse(null);
    }

    private boolean develops(Move move) {
        return turn.undeveloped().contains(move.from());
    }

    private boolean isRecommended() {
        return analyst.best(turn.history()).first().equals(turn.move());
    }

    private boolean covers(Advice loss, Principle principle) {
        Purpose better = loss.better();
        return loss.kind() == principle.habit()
                || (better != null
                        && Principles.bentBy(new PlayedMove(turn.history(), better.move()))
                                .contains(principle));
    }

    private Optional<ScoredLine> glance(List<Move> moves) {
        return analyst.bestOf(turn.history(), moves, Analyst.GLANCE).map(this::glance);
    }

    private ScoredLine glance(Move move) {
        return analyst.after(turn.history(), move, Analyst.GLANCE);
    }
}
