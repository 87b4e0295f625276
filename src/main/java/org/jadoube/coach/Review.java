package org.jadoube.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.coach.Advice.Severity;
import org.jadoube.engine.Score;
import org.jadoube.game.Annotations;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.rules.History;
import org.jadoube.rules.Side;

/**
 * The coach's view of a whole game.
 *
 * @param scores White's, at the start and then after each ply
 * @param advice by ply, and within a ply the most telling first
 */
public record Review(History game, List<Score> scores, List<Advice> advice, List<Praise> praise) {
    private static final int MOMENTS = 3;
    private static final int NEARLY_FULL_BOARD = 28;
    private static final int MISTAKE_GLYPH = 2;
    private static final int BLUNDER_GLYPH = 4;
    private static final int LAST_MOVE_GLYPH = 6;

    public Review {
        scores = List.copyOf(scores);
        advice = List.copyOf(advice);
        praise = List.copyOf(praise);
    }

    /** The one remark for a ply. */
    public Optional<Advice> remarkAt(int ply) {
        return advice.stream().filter(remark -> remark.ply() == ply).findFirst();
    }

    public Optional<Praise> praiseAt(int ply) {
        return praise.stream().filter(word -> word.ply() == ply).findFirst();
    }

    /** A side's mistakes and blunders, one for each move that was either. */
    public List<Advice> mistakes(Side side) {
        return remarks().stream()
                .filter(remark -> remark.isLoss() && remark.side() == side)
                .toList();
    }

    /** From 0 to 100, by Lichess's formula. A side that has not moved has none. */
    public OptionalDouble accuracy(Side side) {
        return Accuracy.of(scores, side, game.start().turn());
    }

    /** Whether a side was seen to keep a habit, and never went against it. */
    public boolean kept(Side side, Advice.Habit kind) {
        return slips(side, kind).isEmpty() && GoodHabits.kept(this, side, kind);
    }

    /** At most one remark a ply. */
    public List<Advice> remarks() {
        return IntStream.range(0, advice.size())
                .filter(i -> i == 0 || advice.get(i - 1).ply() != advice.get(i).ply())
                .mapToObj(advice::get)
                .toList();
    }

    /** The three mistakes of these sides that threw most away, in the order of the game; fewer if there were fewer. */
    public List<Advice> moments(Set<Side> sides) {
        return remarks().stream()
                .filter(remark -> remark.isLoss() && sides.contains(remark.side()))
                .sorted(Comparator.comparingDouble((Advice remark) -> cost(remark.ply(), remark.side()))
                        .reversed())
                .limit(MOMENTS)
                .sorted(Comparator.comparingInt(Advice::ply))
                .toList();
    }

    /** The same for both sides. */
    public List<Advice> moments() {
        return moments(EnumSet.allOf(Side.class));
    }

    /** The scorecard: each time that a side went against a habit. */
    public List<Advice> slips(Side side, Advice.Habit kind) {
        return advice.stream()
                .filter(remark -> remark.side() == side && remark.kind() == kind)
                .toList();
    }

    /** How many of a side's moves were at worst of this severity. */
    public long count(Side side, Severity severity) {
        return remarks().stream()
                .filter(remark -> remark.side() == side && remark.severity() == severity)
                .count();
    }

    /** The scorecard's rows. Opening habits need an opening, and the rarest kinds appear only if they came up. */
    public List<Advice.Habit> habits() {
        boolean hasOpening =
                game.start().moveNumber() == 1 && game.start().pieces().size() > NEARLY_FULL_BOARD;
        return Stream.of(Advice.Habit.values())
                .filter(kind -> advice.stream().anyMatch(remark -> remark.kind() == kind)
                        || switch (kind) {
                            case CENTRE, DEVELOPMENT, SAME_PIECE_TWICE, CASTLE_LATE, EARLY_QUEEN, PAWN_GRAB ->
                                hasOpening;
                            case IGNORED_THREAT, KING_SHELTER, BAD_TRADE, HANGING_PIECE, TACTIC -> true;
                            case TOO_FAST,
                                    MISSED_MATE,
                                    STALEMATE,
                                    ALLOWED_MATE,
                                    HANGING_PAWN,
                                    MISSED_CAPTURE,
                                    PROMOTION,
                                    KING_ATTACK,
                                    ALLOWED_DRAW -> false;
                        })
                .toList();
    }

    /** Whether a review of one game also holds for the other. */
    public static boolean isSamePlay(Game one, Game other) {
        return one.root().position().equals(other.root().position())
                && one.last().history().moves().equals(other.last().history().moves());
    }

    /** The reviewed game with each remark as a comment, and "?" or "??". What was written there before stays. */
    public Game annotate(Game reviewed, Function<Advice, String> wording) {
        Game annotated = reviewed;
        for (Advice remark : remarks()) {
            annotated = annotated.annotate(
                    NodePath.mainLine(remark.ply()), notes -> with(notes, remark, wording.apply(remark)));
        }
        return annotated;
    }

    private static Annotations with(Annotations notes, Advice remark, String comment) {
        List<String> comments = new ArrayList<>(notes.comments());
        // A file may have wrapped the lines of an earlier copy.
        if (!notes.prose().replaceAll("\\s+", " ").contains(comment)) {
            comments.add(comment);
        }
        return new Annotations(notes.before(), comments, withGlyph(notes.glyphs(), remark.severity()));
    }

    /** A move's glyphs with "?" or "??" added, unless it is only a tip or one of them already judges the move. */
    public static List<Integer> withGlyph(List<Integer> glyphs, Severity severity) {
        if (severity == Severity.TIP || glyphs.stream().anyMatch(glyph -> glyph <= LAST_MOVE_GLYPH)) {
            return glyphs;
        }
        return Stream.concat(Stream.of(severity == Severity.BLUNDER ? BLUNDER_GLYPH : MISTAKE_GLYPH), glyphs.stream())
                .toList();
    }

    /** The winning chance, out of 100, that a move threw away. */
    public double cost(int ply, Side mover) {
        return scores.get(ply - 1).forWhite(mover).winningChance()
                - scores.get(ply).forWhite(mover).winningChance();
    }
}
