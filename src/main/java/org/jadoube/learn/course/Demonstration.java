package org.jadoube.learn.course;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Square;

/** The board plays an idea by itself, with one short sentence to a frame. */
public record Demonstration(List<DemoFrame> frames) {
    public Demonstration {
        frames = List.copyOf(frames);
    }

    /**
     * One sentence, and what the board does meanwhile.
     *
     * @param before what the board shows as the sentence begins
     * @param after what it shows once the frame's move has been played; the same if there is none
     * @param stars as the sentence begins; the move collects the one that it lands on
     * @param refused whether the frame shows a move that is not allowed
     */
    public record DemoFrame(
            String sentence, History before, History after, List<Shape> shapes, Set<Square> stars, boolean refused) {
        public DemoFrame {
            shapes = List.copyOf(shapes);
            stars = Set.copyOf(stars);
        }

        public Optional<Move> move() {
            return after.plies() > before.plies() ? after.lastMove() : Optional.empty();
        }

        public Set<Square> starsAfter() {
            return stars.stream()
                    .filter(star -> move().filter(move -> move.to() == star).isEmpty())
                    .collect(Collectors.toSet());
        }
    }
}
