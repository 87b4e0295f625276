package org.jadoube.learn.games;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.jadoube.game.Node;
import org.jadoube.game.Shape;
import org.jadoube.learn.practice.Drill;
import org.jadoube.learn.practice.Retries;
import org.jadoube.notation.UciMove;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.text.AdviceText;
import org.jadoube.text.MoveText;
import org.jadoube.text.Words;

/**
 * One bar of a chart, and the mistakes behind it.
 *
 * @param figure the bar's numbers, in words
 * @param length the bar's length, from 0 to 1
 * @param spots the costliest first
 */
public record Finding(String label, String figure, double length, List<Spot> spots) {
    /** More than this are too many to look through. */
    public static final int MAX_SHOWN = 60;

    private static final int A_SITTING = 10;

    /** One mistake, and its game. */
    public record Spot(OwnGame game, GameDigest.Slip slip) {}

    /** The same, read from its game. */
    public record Moment(String title, History before, Move played, Move better) {
        /** Such as "14... Qd7". */
        public String move() {
            return AdviceText.numberedMove(before.position(), played);
        }

        public String sentence() {
            return Words.of("weaknesses")
                    .sentence("moment")
                    .with("move", move())
                    .with("better", MoveText.written(before.position(), better))
                    .text();
        }

        public List<Shape> arrows() {
            return List.of(
                    Shape.of(Shape.Colour.RED, before.position(), played),
                    Shape.of(Shape.Colour.GREEN, before.position(), better));
        }
    }

    /** The costliest of its positions. It parses their games, so it blocks. */
    public List<Moment> moments() {
        return spots.stream()
                .limit(MAX_SHOWN)
                .map(spot -> {
                    Node move = spot.game.read().mainLine().get(spot.slip.ply() - 1);
                    return new Moment(
                            spot.game.title(),
                            move.history().previous().orElseThrow(),
                            move.move(),
                            UciMove.parse(spot.slip.better()).orElseThrow());
                })
                .toList();
    }

    /** A sitting's worth of some positions, drawn anew each time. */
    public static List<Drill> practice(List<Moment> moments, RandomGenerator random) {
        List<Moment> shuffled = new ArrayList<>(moments);
        Collections.shuffle(shuffled, new Random(random.nextLong()));
        return shuffled.stream()
                .limit(A_SITTING)
                .map(moment -> Retries.ofMistake(moment.before, moment.played, moment.better))
                .toList();
    }
}
