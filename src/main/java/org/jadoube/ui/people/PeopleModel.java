package org.jadoube.ui.people;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.learn.practice.Practice;
import org.jadoube.learn.practice.PracticeLog;
import org.jadoube.people.Person;
import org.jadoube.people.Results;
import org.jadoube.people.Roster;
import org.jadoube.play.GameSummary;
import org.jadoube.play.MyGames;
import org.jadoube.play.PersonId;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.FaultText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.RosterModel;
import org.jspecify.annotations.Nullable;

/** People: whose page is open, what it says, and the changes that can be made and undone there. */
public final class PeopleModel {
    private static final Words WORDS = Words.of("people");

    /**
     * All that one person's page shows.
     *
     * @param due how many cards are due
     * @param daysSincePractice empty if they have never finished one
     */
    record PersonPage(
            Person person, Roster roster, Results results, Course course, int due, Optional<Long> daysSincePractice) {
        CourseProgress progress() {
            return new CourseProgress(person.learning());
        }
    }

    /** What was last done, and the way back. */
    record Undoable(String text, Runnable undo) {}

    final RosterModel roster;

    /** Null until the games have been read, and while there is nobody. */
    final ObjectProperty<@Nullable PersonPage> page = new SimpleObjectProperty<>();

    final ObjectProperty<@Nullable Undoable> lastChange = new SimpleObjectProperty<>();

    private final PracticeLog log;
    private final MyGames myGames;
    private final PromptsModel prompts;
    private final BackgroundTask reading;
    private final BackgroundTask reckoning;
    private @Nullable List<GameSummary> games;
    private @Nullable PersonId wanted;

    public PeopleModel(
            RosterModel roster, PracticeLog log, MyGames myGames, PromptsModel prompts, Background background) {
        this.roster = roster;
        this.log = log;
        this.myGames = myGames;
        this.prompts = prompts;
        reading = background.task();
        reckoning = background.task();
        roster.roster.subscribe((old, now) -> reckon());
        roster.user.subscribe(
                (old, now) -> show(Objects.equals(old.id(), now.id()) || now.id() == null ? wanted : now.id()));
    }

    /** Reads the games afresh, for this person's page or else the first one's. */
    public void open(@Nullable PersonId person) {
        wanted = person;
        page.set(null);
        games = null;
        roster.reload();
        reading.run(progress -> myGames.list().stream().map(GameSummary::of).toList(), this::count, problem -> {
            prompts.warn(WORDS.say("unread", FaultText.cause(problem)));
            count(List.of());
        });
    }

    /** Out of sight, nothing is worked out. */
    public void close() {
        reading.cancel();
        games = null;
    }

    void show(@Nullable PersonId person) {
        wanted = person;
        reckon();
    }

    void remove(Person person) {
        log.people().setRemoved(person, true);
        lastChange.set(new Undoable(WORDS.say("done.removed", Words.embedded(person.name())), () -> restore(person)));
        roster.follow();
    }

    void restore(Person person) {
        bringBack(person, () -> log.people().setRemoved(person, false));
    }

    void merge(Person from, Person into) {
        Runnable undo = log.people().merge(from.id(), into.id());
        lastChange.set(new Undoable(
                WORDS.say("done.merged", Words.embedded(from.name()), Words.embedded(into.name())),
                () -> bringBack(from, undo)));
    }

    void undo() {
        Optional.ofNullable(lastChange.get()).ifPresent(change -> change.undo.run());
    }

    private void bringBack(Person person, Runnable how) {
        if (roster.roster
                .get()
                .called(person.name())
                .filter(other -> !other.id().equals(person.id()))
                .isPresent()) {
            prompts.warn(WORDS.say("restore.taken", Words.embedded(person.name())));
        } else {
            how.run();
            lastChange.set(null);
            wanted = person.id();
            roster.follow();
        }
    }

    private void count(List<GameSummary> read) {
        games = read;
        reckon();
    }

    private void reckon() {
        List<GameSummary> played = games;
        if (played == null) {
            return;
        }
        Roster now = roster.roster.get();
        Optional<Person> shown = now.find(wanted).or(() -> now.people().stream().findFirst());
        LocalDate today = log.today().get();
        reckoning.run(
                progress -> shown.map(person -> new PersonPage(
                        person,
                        now,
                        Objects.requireNonNull(Results.of(now, played).get(person.id())),
                        Course.standard(),
                        Practice.due(person.learning(), today).size(),
                        Optional.ofNullable(person.learning().practisedOn())
                                .map(day -> Math.max(0, ChronoUnit.DAYS.between(day, today))))),
                reckoned -> page.set(reckoned.orElse(null)));
    }
}
