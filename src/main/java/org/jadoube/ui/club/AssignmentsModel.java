package org.jadoube.ui.club;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.backup.HomeworkFile;
import org.jadoube.club.ClassTables;
import org.jadoube.club.Homework;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.learn.practice.Drill;
import org.jadoube.people.Roster;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.GameText;
import org.jadoube.text.Table;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.common.ShelfModel;
import org.jspecify.annotations.Nullable;

/** The homework that has been set, and how the pupils have done at the one that is chosen. */
final class AssignmentsModel {
    private static final Words WORDS = ClubModel.WORDS;

    /** The results of some homework, and each of its positions that this release can show. */
    record Marked(Table table, List<Optional<Exercise>> exercises) {}

    final ShelfModel<Homework> shelf;

    /** The id of the homework that is showing, or nothing if there is none. */
    final ObjectProperty<String> chosen = new SimpleObjectProperty<>("");

    final ObjectProperty<@Nullable Marked> marked = new SimpleObjectProperty<>();
    final SettingsModel settings;

    private final ClubModel.Services services;
    private final BackgroundTask marking;
    private boolean inSight;

    AssignmentsModel(ClubModel.Services services, ShelfModel<Homework> shelf) {
        this.services = services;
        this.shelf = shelf;
        settings = services.settings();
        marking = services.background().task();
        Observables.watch(this::mark, shelf.all, chosen, services.roster().roster);
    }

    void setInSight(boolean seen) {
        inSight = seen;
        mark();
    }

    void show(String id) {
        chosen.set(id);
    }

    String titleOf(String id) {
        Homework homework = shelf.all.get().get(id);
        return homework == null
                ? ""
                : WORDS.sentence("homework.choice")
                        .with("title", homework.title())
                        .with("date", GameText.date(homework.due()))
                        .asWritten();
    }

    void send() {
        Homework homework = now();
        services.saver()
                .export(
                        FileKind.HOMEWORK,
                        null,
                        homework.title(),
                        HomeworkFile.of(services.data().club(), chosen.get(), homework),
                        file -> WORDS.sentence("homework.sent")
                                .with("file", file)
                                .text());
    }

    void export(FileKind kind) {
        ClassModel.export(Objects.requireNonNull(marked.get()).table, kind, services.saver());
    }

    void delete() {
        String id = chosen.get();
        shelf.delete(id, () -> show(id));
    }

    private Homework now() {
        return Objects.requireNonNull(shelf.all.get().get(chosen.get()));
    }

    private void mark() {
        marking.cancel();
        String id = Objects.toString(chosen.get(), "");
        Homework homework = shelf.all.get().get(id);
        if (homework == null) {
            marked.set(null);
            shelf.all.get().keySet().stream().findFirst().ifPresent(chosen::set);
        } else if (inSight) {
            Roster roster = services.roster().recorded();
            marking.run(
                    progress -> new Marked(
                            ClassTables.results(id, homework, roster),
                            homework.tasks().stream()
                                    .map(task -> task.drill().map(Drill::exercise))
                                    .toList()),
                    marked::set);
        }
    }
}
