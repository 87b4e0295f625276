package org.jadoube.ui.people;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.learn.practice.Practice;
import org.jadoube.library.MyGames;
import org.jadoube.manual.ManualLink;
import org.jadoube.people.PeopleBin;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.play.GameSummary;
import org.jadoube.play.Results;
import org.jadoube.play.StoredMatches;
import org.jadoube.store.Bin;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.FaultText;
import org.jadoube.text.PeopleText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PinModel;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.ScreenModel;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;

/** People: whose page is open, what it says, and the changes that can be made and undone there. */
public final class PeopleModel implements ScreenModel {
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

    /** What was last done, and to whom. */
    record Undoable(String text, PersonId person) {}

    final RosterModel roster;

    /** Null until the games have been read, and while there is nobody. */
    final ObjectProperty<@Nullable PersonPage> page = new SimpleObjectProperty<>();

    final ObjectProperty<@Nullable Undoable> lastChange = new SimpleObjectProperty<>();

    private final PeopleBin bin;
    private final PinModel pins;
    private final Supplier<LocalDate> today;
    private final MyGames myGames;
    private final PromptsModel prompts;
    private final BackgroundTask reading;
    private final BackgroundTask reckoning;
    private final BackgroundTask undoing;
    private @Nullable List<GameSummary> games;
    private @Nullable PersonId wanted;

    public PeopleModel(
            RosterModel roster,
            PeopleBin bin,
            PinModel pins,
            Supplier<LocalDate> today,
            MyGames myGames,
            PromptsModel prompts,
            Background background) {
        this.roster = roster;
        this.bin = bin;
        this.pins = pins;
        this.today = today;
        this.myGames = myGames;
        this.prompts = prompts;
        reading = background.task();
        reckoning = background.task();
        undoing = background.task();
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
        reading.run(progress -> StoredMatches.summaries(myGames), this::count, problem -> {
            prompts.warn(WORDS.say("unread", "cause", FaultText.cause(problem)));
            count(List.of());
        });
    }

    @Override
    public void chosen() {
        open(roster.user.get().id());
    }

    /** Out of sight, nothing is worked out, and the way back is the bin. */
    @Override
    public void setInSight(boolean inSight) {
        if (!inSight) {
            reading.cancel();
            games = null;
            lastChange.set(null);
        }
    }

    void show(@Nullable PersonId person) {
        wanted = person;
        reckon();
    }

    void remove(Person person) {
        pins.guard(() -> {
            bin.remove(person);
            lastChange.set(new Undoable(WORDS.say("done.removed", "name", Words.embedded(person.name())), person.id()));
            roster.follow();
        });
    }

    void merge(Person from, Person into) {
        String leaving = Words.embedded(from.name());
        String staying = Words.embedded(into.name());
        prompts.ask(
                WORDS.say("merge.title", "leaving", leaving, "staying", staying),
                WORDS.say("merge.text", "leaving", leaving, "staying", staying, "days", Bin.KEPT_FOR.toDays()),
                null,
                new Action(
                        WORDS,
                        "merge.yes",
                        () -> pins.guard(() -> {
                            bin.merge(from.id(), into.id());
                            lastChange.set(new Undoable(
                                    WORDS.say("done.merged", "leaving", leaving, "staying", staying), from.id()));
                        })));
    }

    void undo() {
        PersonId person = Objects.requireNonNull(lastChange.get()).person;
        undoing.await(
                bin.bringBack(person),
                result -> {
                    if (result instanceof PeopleBin.Return.Back) {
                        lastChange.set(null);
                        roster.follow();
                        show(person);
                    } else {
                        prompts.warn(PeopleText.of(result));
                    }
                },
                null);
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
        LocalDate day = today.get();
        reckoning.run(
                progress -> shown.map(person -> new PersonPage(
                        person,
                        now,
                        Objects.requireNonNull(Results.of(now, played).get(person.id())),
                        Course.standard(),
                        Practice.due(person.learning(), day).size(),
                        Optional.ofNullable(person.learning().practisedOn())
                                .map(last -> Math.max(0, ChronoUnit.DAYS.between(last, day))))),
                reckoned -> {
                    page.set(reckoned.orElse(null));
                    reckoned.ifPresent(shownNow -> roster.award(shownNow.person, shownNow.results.medals()));
                });
    }

    @Override
    public ManualLink manualPage() {
        return ManualLink.to("people");
    }
}
