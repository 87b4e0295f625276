package org.jadoube.learn.practice;

import java.time.LocalDate;
import org.jadoube.people.Count;
import org.jadoube.people.Person;

/** A few exercises or puzzles each day. Nothing is lost by missing a day. */
public record DailyGoal(int solved) {
    public static final int TARGET = 5;

    public static DailyGoal of(Person person, LocalDate today) {
        return new DailyGoal(Math.min(TARGET, person.journal().on(today, Count.SOLVED)));
    }

    public boolean isMet() {
        return solved == TARGET;
    }
}
