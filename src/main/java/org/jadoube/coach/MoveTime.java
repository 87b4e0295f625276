package org.jadoube.coach;

import java.time.Duration;

/** How long a move took, and what its player had left afterwards. */
public record MoveTime(Duration spent, Duration left) {
    private static final Duration GLANCE = Duration.ofSeconds(3);
    private static final Duration PLENTY = Duration.ofMinutes(1);

    /** Moving at once is no fault when time is short. */
    boolean isHasty() {
        return !spent.isNegative() && spent.compareTo(GLANCE) <= 0 && left.compareTo(PLENTY) >= 0;
    }
}
