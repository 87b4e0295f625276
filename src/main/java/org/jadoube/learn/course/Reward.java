package org.jadoube.learn.course;

import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.people.Earned;
import org.jadoube.people.LearnerRecord;

/** Things to choose that stars unlock, in order. Whatever is not listed here is everybody's from the start. */
public enum Reward {
    PARTY(Kind.HAT, 12),
    ROSE(Kind.BOARD, 30),
    BOW(Kind.HAT, 50),
    PIRATE(Kind.HAT, 75),
    BERRY(Kind.PIECES, 100),
    OCEAN(Kind.BOARD, 135),
    FLOWERS(Kind.HAT, 175),
    HELMET(Kind.HAT, 220),
    VIOLET(Kind.BOARD, 270),
    WIZARD(Kind.HAT, 330),
    GOLD(Kind.PIECES, 400),
    TOP_HAT(Kind.HAT, 480),
    SUNSET(Kind.BOARD, 570),
    CROWN(Kind.HAT, 670);

    public enum Kind {
        HAT,
        BOARD,
        PIECES
    }

    private static final String ANNOUNCED = "rewards-announced";

    public final Kind kind;
    public final int stars;

    Reward(Kind kind, int stars) {
        this.kind = kind;
        this.stars = stars;
    }

    /** The reward that a hat, a board or a set of pieces is. It has the same name. */
    public static Optional<Reward> of(Enum<?> choice) {
        return Stream.of(values())
                .filter(reward -> reward.name().equals(choice.name()))
                .findFirst();
    }

    public boolean isUnlockedFor(LearnerRecord learner) {
        return learner.totalStars() >= stars;
    }

    public static Optional<Reward> next(LearnerRecord learner) {
        return Stream.of(values())
                .filter(reward -> !reward.isUnlockedFor(learner))
                .findFirst();
    }

    /** The latest reward that somebody has unlocked and has not been told of. */
    public static Optional<Reward> unannounced(LearnerRecord learner) {
        return Stream.of(values())
                .filter(reward -> reward.isUnlockedFor(learner)
                        && reward.stars > learner.earned().best(ANNOUNCED))
                .reduce((earlier, later) -> later);
    }

    public LearnerRecord announcedTo(LearnerRecord learner) {
        return learner.withEarned(Earned.score(ANNOUNCED, stars));
    }
}
