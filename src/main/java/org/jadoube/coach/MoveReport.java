package org.jadoube.coach;

import java.util.List;
import java.util.Optional;

/** All that the coach has to say about one move: its faults, the most telling first, or perhaps praise if it has none. */
public record MoveReport(List<Advice> advice, Optional<Praise> praise) {
    static final MoveReport SILENCE = new MoveReport(List.of(), Optional.empty());

    public MoveReport {
        advice = List.copyOf(advice);
    }
}
