package org.jadoube.ui.people;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.learn.course.Lesson;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.RosterController;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.people.PeopleModel.PersonPage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What can be done with the people, and from one person's page. */
public final class PeopleController {
    private static final Words WORDS = Words.of("people");

    final ObservableValue<List<Action>> people;
    final Action edit;
    final Action merge;
    final Action remove;
    final Action bin;
    final Action week;
    final Action club;
    final Action undo;
    final Action games;
    final Action practise;
    final Action weakSpots;
    final Action puzzles;
    final PageView.Menus menus;

    private final PeopleModel model;
    private final Navigator navigator;

    public PeopleController(PeopleModel model, RosterController roster, Navigator navigator) {
        this.model = model;
        this.navigator = navigator;
        ObservableValue<Optional<PersonId>> shown =
                model.page.map(page -> Optional.of(page.person().id()));
        // Whoever has just been added is the one who is about to play or learn.
        Action add = roster.add("people", id -> {
            model.roster.choose(id);
            model.show(id);
        });
        week = new Action("people.week", Words.of("week").say("open"), navigator::showWeek).icon(Feather.CALENDAR);
        club = new Action("people.club", Words.of("club").say("open"), navigator::showClub).icon(Feather.AWARD);
        people = roster.people("people", shown, model::show, add);
        edit = onPerson("edit", navigator::editPerson).icon(Feather.EDIT_2);
        remove = onPerson("remove", model::remove).icon(Feather.USER_MINUS);
        merge = Action.submenu(
                        WORDS,
                        "merge",
                        model.page.map(page -> merges(page, roster)).orElse(List.of()))
                .icon(Feather.GIT_MERGE);
        bin = new Action(WORDS, "people.bin", navigator::showBin).icon(Feather.TRASH_2);
        undo = new Action(WORDS, "undo", model::undo)
                .when(model.lastChange.isNotNull())
                .icon(Feather.CORNER_UP_LEFT)
                .shortcut("Shortcut+Z");
        games = onPerson("games", person -> navigator.showGamesOf(person.id())).icon(Feather.FOLDER);
        practise = onPerson("practise", person -> learnAs(person, navigator::practise))
                .icon(Feather.REPEAT);
        weakSpots = onPerson("weak-spots", person -> learnAs(person, navigator::showWeakSpots))
                .icon(Feather.BAR_CHART_2);
        puzzles = onPerson("puzzles", person -> solve(person, null)).icon(Feather.TARGET);
        menus = new PageView.Menus(
                List.of(List.of(week, club)), List.of(List.of(undo), List.of(add, edit, merge, remove)), List.of());
    }

    void open(Person person, Lesson lesson) {
        learnAs(person, () -> navigator.openLesson(lesson.id()));
    }

    void solve(Person person, @Nullable MotifKind motif) {
        learnAs(person, () -> navigator.solvePuzzles(motif));
    }

    /** The stars belong to the person whose page it is. */
    private void learnAs(Person person, Runnable begin) {
        model.roster.choose(person.id());
        begin.run();
    }

    private List<Action> merges(PersonPage page, RosterController roster) {
        List<RosterModel.Portrait> others = model.roster.portraits.get().stream()
                .filter(other -> !page.person().id().equals(other.id()))
                .toList();
        return roster.faces(
                        "merge",
                        others,
                        new SimpleObjectProperty<>(Optional.empty()),
                        id -> page.roster().find(id).ifPresent(other -> model.merge(page.person(), other)))
                .toList();
    }

    private Action onPerson(String key, Consumer<Person> work) {
        return new Action(
                        "person." + key,
                        WORDS.say(key),
                        () -> work.accept(model.page.get().person()))
                .when(model.page.isNotNull());
    }
}
