package org.jadoube.learn.practice;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.game.Result;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.learn.course.Lesson;
import org.jadoube.learn.course.Stop;
import org.jadoube.people.Count;
import org.jadoube.people.Journal;
import org.jadoube.people.Person;
import org.jadoube.people.Roster;
import org.jadoube.play.GameSummary;
import org.jadoube.play.Seating;
import org.jadoube.rules.Side;
import org.jadoube.text.GameText;
import org.jadoube.text.Words;

/**
 * One person's last seven days, in sentences for a parent who does not play.
 *
 * @param days the oldest first
 * @param done what they did
 * @param stuck what they find hard
 * @param next one thing to do next
 */
public record Week(Person person, List<Day> days, String done, String stuck, String next) {
    private static final Words WORDS = Words.of("week");
    private static final int DAYS = 7;

    /** With so many things due, practice is suggested ahead of the next lesson. */
    private static final int CARDS_WORTH_PRACTISING = 3;

    /** One day. Its minutes are rounded up, so that no activity shows as none. */
    public record Day(LocalDate date, int minutes, boolean active) {}

    /** For everyone, in the roster's order. */
    public static List<Week> of(Roster roster, List<GameSummary> games, LocalDate today) {
        LocalDate first = today.minusDays(DAYS - 1);
        List<GameSummary> recent = games.stream()
                .filter(game -> game.day() != null
                        && !game.day().isBefore(first)
                        && !game.day().isAfter(today))
                .toList();
        Seating seating = new Seating(roster);
        return roster.people().stream()
                .map(person -> of(
                        person,
                        recent.stream()
                                .filter(game -> seating.played(person.id(), game))
                                .toList(),
                        seating,
                        first,
                        today))
                .toList();
    }

    /** Such as "26 December 2026 to 1 January 2027". */
    public static String span(LocalDate today) {
        return WORDS.say("span", "first", GameText.date(today.minusDays(DAYS - 1)), "last", GameText.date(today));
    }

    private static Week of(Person person, List<GameSummary> games, Seating seating, LocalDate first, LocalDate today) {
        Journal journal = person.journal();
        List<Day> days = first.datesUntil(today.plusDays(1))
                .map(date -> new Day(
                        date,
                        (journal.on(date, Count.SECONDS) + 59) / 60,
                        !journal.between(date, date).isEmpty()
                                || games.stream().anyMatch(game -> date.equals(game.day()))))
                .toList();
        Map<String, Integer> counts = journal.between(first, today);
        List<GameSummary> finished = games.stream()
                .filter(game -> game.result() != Result.UNFINISHED)
                .toList();
        long won = finished.stream()
                .filter(game -> Stream.of(Side.values())
                        .anyMatch(side -> game.result() == Result.winFor(side)
                                && seating.personIn(game.player(side)).equals(Optional.of(person))))
                .count();
        String name = Words.embedded(person.name());
        long active = days.stream().filter(Day::active).count();
        int lessons = counts.getOrDefault(Count.LESSONS.key(), 0);
        int puzzles = counts.getOrDefault(Count.PUZZLES_TRIED.key(), 0);
        String done = Words.sentences(
                WORDS.sentence("time")
                        .with("name", name)
                        .with("days", active)
                        .with("minutes", days.stream().mapToInt(Day::minutes).sum())
                        .text(),
                lessons == 0
                        ? ""
                        : WORDS.sentence("lessons")
                                .with("name", name)
                                .with("count", lessons)
                                .text(),
                puzzles == 0
                        ? ""
                        : WORDS.sentence("puzzles")
                                .with("name", name)
                                .with("count", puzzles)
                                .with("solved", counts.getOrDefault(Count.PUZZLES_SOLVED.key(), 0))
                                .text(),
                finished.isEmpty()
                        ? ""
                        : WORDS.sentence("games")
                                .with("name", name)
                                .with("count", finished.size())
                                .with("won", won)
                                .text());
        CourseProgress progress = new CourseProgress(person.learning());
        Optional<Lesson> hard =
                progress.hardLessons(Course.standard(), counts).stream().findFirst();
        Optional<Lesson> slipping = progress.suggestions(Course.standard()).stream()
                .filter(each -> each.slips() > 1 || each.standing() == CourseProgress.Standing.SHAKY)
                .map(CourseProgress.Suggestion::lesson)
                .findFirst();
        Optional<Lesson> toRepeat = hard.or(() -> slipping);
        String stuck = toRepeat.map(lesson -> WORDS.say(
                        hard.isPresent() ? "stuck.lesson" : "stuck.play",
                        "lesson",
                        lesson.title(),
                        "idea",
                        lesson.about().get(0)))
                .orElse(WORDS.say("stuck.none"));
        return new Week(person, days, done, stuck, next(progress, toRepeat, today));
    }

    private static String next(CourseProgress progress, Optional<Lesson> hard, LocalDate today) {
        if (hard.isPresent()) {
            return WORDS.say("next.again", "lesson", hard.get().title());
        }
        Optional<Stop> stop = progress.nextStop(Course.standard());
        if (Practice.due(progress.learner(), today).size() >= CARDS_WORTH_PRACTISING) {
            return WORDS.say("next.practice");
        }
        return stop.map(next -> next instanceof Stop.AtTest test
                        ? WORDS.say("next.test", "chapter", test.chapter().title())
                        : WORDS.say("next.lesson", "lesson", next.title()))
                .orElse(WORDS.say("next.puzzles"));
    }
}
