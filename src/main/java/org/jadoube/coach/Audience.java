package org.jadoube.coach;

import java.util.EnumSet;
import java.util.Set;
import org.jadoube.coach.Advice.Habit;
import org.jadoube.coach.tactics.MotifKind;

/**
 * Whom the coach is talking to.
 *
 * @param habits the habits whose lessons this person has passed
 * @param motifs likewise the patterns
 */
public record Audience(Detail detail, MoveStyle style, Set<Habit> habits, Set<MotifKind> motifs) {
    /** Someone who has met every idea and reads notation. The commands talk like this. */
    public static final Audience EXPERIENCED =
            new Audience(Detail.FULL, MoveStyle.NOTATION, EnumSet.allOf(Habit.class), EnumSet.allOf(MotifKind.class));

    public enum Detail {
        /** One short sentence, with no names of squares and only the ideas that have been met. */
        SIMPLE,
        FULL
    }

    /** How a sentence names moves: as "Nf3", or as "knight to f3" for someone who cannot read that yet. */
    public enum MoveStyle {
        NOTATION,
        WORDS
    }

    public Audience {
        habits = Set.copyOf(habits);
        motifs = Set.copyOf(motifs);
    }

    public boolean isSimple() {
        return detail == Detail.SIMPLE;
    }

    /** Whether an idea may be spoken of. Full advice names them all, and links to their lessons. */
    public boolean follows(Habit habit) {
        return !isSimple() || habits.contains(habit);
    }

    public boolean follows(MotifKind motif) {
        return !isSimple() || motifs.contains(motif);
    }

    public Audience with(Detail wanted) {
        return new Audience(wanted, style, habits, motifs);
    }

    public Audience with(MoveStyle wanted) {
        return new Audience(detail, wanted, habits, motifs);
    }
}
