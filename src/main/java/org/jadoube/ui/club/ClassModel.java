package org.jadoube.ui.club;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.club.ClassTables;
import org.jadoube.club.Homework;
import org.jadoube.club.Pupils;
import org.jadoube.club.Spreadsheet;
import org.jadoube.people.Person;
import org.jadoube.people.Roster;
import org.jadoube.print.Paper;
import org.jadoube.print.TablePages;
import org.jadoube.store.Bin;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.Table;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.ShelfModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.saving.SaveModel;
import org.jspecify.annotations.Nullable;

/** The grid of pupils by topic, and what can be done with the pupils who are chosen in it. */
final class ClassModel {
    private static final Words WORDS = ClubModel.WORDS;

    /** Whose grid is showing, or nothing for everyone's. */
    final StringProperty group = new SimpleStringProperty("");

    final ObjectProperty<List<String>> groups = new SimpleObjectProperty<>(List.of());

    /** Null until it has been worked out. */
    final ObjectProperty<@Nullable Table> table = new SimpleObjectProperty<>();

    final ObjectProperty<List<Person>> chosen = new SimpleObjectProperty<>(List.of());

    /** The group to move the chosen pupils to, as it is typed. */
    final StringProperty newGroup = new SimpleStringProperty("");

    private final ClubModel.Services services;
    private final ShelfModel<Homework> homework;
    private final BackgroundTask making;
    private List<Person> listed = List.of();
    private boolean inSight;

    ClassModel(ClubModel.Services services, ShelfModel<Homework> homework) {
        this.services = services;
        this.homework = homework;
        making = services.background().task();
        Observables.watch(this::make, services.roster().roster, homework.all, group);
    }

    void setInSight(boolean seen) {
        inSight = seen;
        make();
    }

    void choose(List<Integer> rows) {
        chosen.set(rows.stream()
                .filter(row -> row >= 0 && row < listed.size())
                .map(listed::get)
                .toList());
    }

    void move() {
        List<Person> moved = chosen.get();
        String name = Pupils.move(moved, newGroup.get(), services.data().people());
        services.roster().follow();
        services.prompts()
                .tell(
                        WORDS.sentence(name.isEmpty() ? "moved.out" : "moved")
                                .with("count", moved.size())
                                .with("name", Words.embedded(moved.get(0).name()))
                                .with("group", Words.embedded(name))
                                .asWritten(),
                        new Action(
                                WORDS,
                                "undo",
                                () -> moved.forEach(pupil -> Pupils.move(
                                        List.of(pupil),
                                        Pupils.groupOf(pupil),
                                        services.data().people()))));
    }

    void remove() {
        List<Person> leaving = chosen.get();
        Function<String, String> say = key -> WORDS.sentence(key)
                .with("count", leaving.size())
                .with("name", Words.embedded(leaving.get(0).name()))
                .with("days", Bin.KEPT_FOR.toDays())
                .asWritten();
        services.prompts()
                .ask(
                        say.apply("remove.title"),
                        say.apply("remove.text"),
                        null,
                        new Action(
                                WORDS,
                                "remove.yes",
                                () -> services.pins().guard(() -> {
                                    leaving.forEach(services.peopleBin()::remove);
                                    services.roster().follow();
                                    services.prompts()
                                            .tell(
                                                    say.apply("removed"),
                                                    new Action(
                                                            WORDS,
                                                            "undo",
                                                            () -> leaving.forEach(pupil -> services.background()
                                                                    .task()
                                                                    .await(
                                                                            services.peopleBin()
                                                                                    .bringBack(pupil.id()),
                                                                            back -> {},
                                                                            null))));
                                })));
    }

    void print() {
        export(Objects.requireNonNull(table.get()), FileKind.PDF, services.saver());
    }

    void saveSpreadsheet() {
        export(Objects.requireNonNull(table.get()), FileKind.CSV, services.saver());
    }

    static void export(Table table, FileKind kind, SaveModel saver) {
        saver.export(
                kind,
                null,
                table.title(),
                kind == FileKind.PDF ? new TablePages(table, Paper.local()) : new Spreadsheet(table));
    }

    private void make() {
        making.cancel();
        if (!inSight) {
            return;
        }
        Roster roster = services.roster().recorded();
        List<String> known = Pupils.groups(roster);
        if (!known.equals(groups.get())) {
            groups.set(known);
        }
        if (!group.get().isEmpty() && !known.contains(group.get())) {
            group.set("");
            return;
        }
        String name = group.get();
        List<Person> pupils = Pupils.in(name, roster);
        Map<String, Homework> set = homework.all.get();
        LocalDate day = services.today().get();
        making.run(progress -> ClassTables.byTopic(pupils, name, set, day), made -> {
            listed = pupils;
            table.set(made);
        });
    }
}
