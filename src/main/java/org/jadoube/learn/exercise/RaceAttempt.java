package org.jadoube.learn.exercise;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.rules.Square;
import org.jadoube.text.Remark;
import org.jspecify.annotations.Nullable;

/** The clock starts with the first answer, so that reading the task costs nothing. */
final class RaceAttempt extends Attempt {
    private static final int OPTIONS = 4;

    private final Challenge.Race race;
    private final RandomGenerator random;
    private final LongSupplier nanos;
    private final List<Square> squares = new ArrayList<>();
    private List<String> names = List.of();
    private int done;
    private @Nullable Long startedAt;
    private Duration left;

    RaceAttempt(Exercise exercise, Challenge.Race race, RandomGenerator random, LongSupplier nanos) {
        super(exercise);
        this.race = race;
        this.random = random;
        this.nanos = nanos;
        left = race.time();
        restart();
    }

    @Override
    void restart() {
        squares.clear();
        random.ints(0, 64).distinct().limit(race.count()).mapToObj(Square::of).forEach(squares::add);
        done = 0;
        startedAt = null;
        left = race.time();
        offerNames();
    }

    @Override
    public void proceed() {
        if (startedAt != null && waitsOnTime()) {
            left = race.time().minusNanos(nanos.getAsLong() - startedAt);
            if (left.isNegative()) {
                left = Duration.ZERO;
                failAndShow(Remark.refusal(WORDS.say("race.late", "done", done, "total", race.count())));
            }
        }
    }

    @Override
    void answered(Answer answer) {
        if (answer.getClass() != solution().getClass()) {
            return;
        }
        if (startedAt == null) {
            startedAt = nanos.getAsLong();
        }
        if (answer.equals(solution())) {
            remark = null;
            withdrawHelp();
            if (++done == race.count()) {
                solve();
            } else {
                offerNames();
            }
        } else if (answer instanceof Answer.Pointed pointed) {
            loseStar(Remark.refusal(WORDS.say("race.wrong", "square", pointed.square(), "wanted", wanted()))
                    .at(pointed.square()));
        } else if (answer instanceof Answer.Chose chose) {
            Remark why = Remark.refusal(WORDS.say("race.misnamed", "square", chose.option()));
            loseStar(Square.parse(chose.option()).map(why::at).orElse(why));
        }
    }

    /** The wrong names share a file or a rank with the right one, so that both must be read. */
    private void offerNames() {
        Square wanted = wanted();
        Set<String> offered = new TreeSet<>(Set.of(wanted.toString()));
        while (offered.size() < OPTIONS) {
            int line = random.nextInt(8);
            offered.add((random.nextBoolean() ? Square.of(line, wanted.rank()) : Square.of(wanted.file(), line))
                    .toString());
        }
        names = List.copyOf(offered);
    }

    private Square wanted() {
        return squares.get(Math.min(done, race.count() - 1));
    }

    private boolean isNaming() {
        return race.input() == AnswerKind.CHOICE;
    }

    @Override
    public Answer solution() {
        return isNaming() ? new Answer.Chose(wanted().toString()) : new Answer.Pointed(wanted());
    }

    @Override
    boolean waitsOnTime() {
        return state == AttemptState.OPEN && startedAt != null;
    }

    @Override
    AnswerKind input() {
        return race.input();
    }

    @Override
    List<Square> marks() {
        return isNaming() ? List.of(wanted()) : List.of();
    }

    @Override
    List<String> options() {
        return isNaming() && state == AttemptState.OPEN ? names : List.of();
    }

    @Override
    String prompt() {
        return isNaming() || state != AttemptState.OPEN ? "" : wanted().toString();
    }

    @Override
    String tally() {
        return WORDS.say(
                "tally.race",
                "done",
                done,
                "total",
                race.count(),
                "seconds",
                left.plusMillis(999).toSeconds());
    }
}
