package org.jadoube.learn.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jadoube.game.Result;
import org.jadoube.learn.exercise.Pupil;
import org.jadoube.people.Count;
import org.jadoube.people.Face;
import org.jadoube.people.People;
import org.jadoube.people.PersonId;
import org.jadoube.play.GameSummary;
import org.jadoube.play.Player;
import org.jadoube.store.DataFolder;
import org.jadoube.store.SaveQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WeekTest {
    @TempDir
    Path home;

    private LocalDate today = LocalDate.of(2026, 3, 1);

    private People people() {
        People people = new People(
                new DataFolder(home, new SaveQueue(Runnable::run, (delay, retry) -> {}, error -> {
                    throw new AssertionError(error);
                })),
                null,
                () -> today);
        people.load();
        return people;
    }

    @Test
    void aWeekHoldsTheLastSevenDaysInSentences() {
        People people = people();
        PersonId mia = people.add("Mia", Face.SUN);
        people.add("Tom", Face.CAP);
        people.update(mia, learner -> learner, Map.of(Count.SECONDS.key(), 6000));
        today = today.plusDays(1);
        Drill.of(Pupil.lesson("rook"))
                .forEach(drill -> people.update(
                        mia, learner -> drill.credit(learner, 3, today), Map.of(Count.SECONDS.key(), 60)));
        today = today.plusDays(6);
        people.update(
                mia,
                learner -> learner.withPuzzles(learner.puzzles().after(1, 700, List.of(), false)),
                Map.of(Count.SECONDS.key(), 100, Count.MISSED.key("bishop"), 3));
        Player seat = Player.DEFAULT.withPerson(mia, "Mia");
        List<GameSummary> games = Stream.of(0, 3, 7)
                .map(ago -> new GameSummary(
                        seat,
                        Player.DEFAULT,
                        ago == 3 ? Result.WHITE_WINS : Result.DRAW,
                        true,
                        false,
                        false,
                        today.minusDays(ago)))
                .toList();
        List<Week> weeks = Week.of(people().roster(), games, today);
        assertThat(weeks.get(0).days()).extracting(Week.Day::minutes).containsExactly(5, 0, 0, 0, 0, 0, 2);
        assertThat(weeks.get(0).done())
                .isEqualTo(
                        "Mia spent about 7 minutes on chess, on 3 days. Mia finished one lesson. Mia tried one puzzle, and solved none at the first try. Mia finished 2 games, and won 1.");
        assertThat(weeks.get(0).stuck()).startsWith("The lesson “The bishop” is proving hard. The bishop");
        assertThat(weeks.get(1))
                .extracting(Week::done, Week::next)
                .containsExactly("Tom has not played here this week.", "The next lesson is “The rook”.");
    }

    @Test
    void timeAwayFromTheBoardDoesNotCount() {
        People people = people();
        PersonId mia = people.add("Mia", Face.SUN);
        var nanos = new AtomicLong();
        TimeLog log = new TimeLog(people, nanos::get);
        for (int seconds : new int[] {500, 10, 3600, 5}) {
            nanos.addAndGet(Duration.ofSeconds(seconds).toNanos());
            log.active(seconds == 5 ? Set.of() : Set.of(mia));
        }
        nanos.addAndGet(Duration.ofSeconds(50).toNanos());
        log.active(Set.of());
        log.flush();
        assertThat(people.load().find(mia).orElseThrow().journal().on(today, Count.SECONDS))
                .isEqualTo(10 + 90 + 5);
    }
}
