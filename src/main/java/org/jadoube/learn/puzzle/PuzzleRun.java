package org.jadoube.learn.puzzle;

import java.time.Duration;
import java.util.Locale;
import org.jadoube.people.Earned;
import org.jadoube.people.LearnerRecord;
import org.jadoube.people.PuzzleRecord;

/** The ways to do a run of shipped puzzles. */
public enum PuzzleRun {
    /** Ten near one's own rating, which they change. */
    SET,
    /** Harder and harder ones, until the first miss. */
    STREAK,
    /** As many as can be solved in three minutes. */
    RUSH;

    public static final int SET_SIZE = 10;
    public static final Duration RUSH_TIME = Duration.ofMinutes(3);

    public int best(LearnerRecord learner) {
        return learner.earned().best(id());
    }

    public LearnerRecord scored(LearnerRecord learner, int solved) {
        return learner.withEarned(Earned.score(id(), solved));
    }

    /** The rating of the puzzle to deal after so many. A streak and a rush begin easily for everyone, so that scores compare. */
    double aim(PuzzleRecord solver, int dealt) {
        // People solve about two in three of the puzzles that are 100 below their rating.
        return this == SET ? solver.rating().value() - 100 : 600 + (this == STREAK ? 45 : 25) * dealt;
    }

    private String id() {
        return "puzzles:" + name().toLowerCase(Locale.ROOT);
    }
}
