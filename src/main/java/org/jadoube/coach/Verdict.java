package org.jadoube.coach;

import java.util.List;
import java.util.Optional;
import org.jadoube.engine.Score;

/**
 * All that the judge has to say of one move.
 *
 * @param advice its faults, the most telling first
 * @param praise present only if it has no fault
 * @param best the score that the mover could have had
 * @param played the score that the move leaves
 */
public record Verdict(List<Advice> advice, Optional<Praise> praise, Score best, Score played) {
    static final Verdict SILENCE = new Verdict(List.of(), Optional.empty(), Score.EVEN, Score.EVEN);

    public Verdict {
        advice = List.copyOf(advice);
    }

    /** The one remark to make. */
    public Optional<Advice> remark() {
        return advice.stream().findFirst();
    }

    /** What the move loses or misses, however small. A bent principle is neither. */
    public Optional<Advice> fault() {
        return remark().filter(remark -> remark.proof() != null);
    }

    public boolean isSound() {
        return fault().isEmpty();
    }
}
