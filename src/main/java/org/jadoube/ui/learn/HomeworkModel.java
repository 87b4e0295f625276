package org.jadoube.ui.learn;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.backup.BackupException;
import org.jadoube.backup.HomeworkFile;
import org.jadoube.backup.Records;
import org.jadoube.backup.ResultsFile;
import org.jadoube.club.Homework;
import org.jadoube.learn.practice.Round;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.DiskText;
import org.jadoube.text.GameText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.PromptsModel.FileRequest;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.ShelfModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.saving.SaveModel;
import org.jspecify.annotations.Nullable;

/** A pupil's side of homework: what awaits whoever is using the program, taking it from a file, and sending the results back. */
public final class HomeworkModel {
    private static final Words WORDS = Words.of("club");

    /** Some homework, and how much of it the user has solved. */
    record Awaiting(String id, Homework homework, int solved) {
        boolean isDone() {
            return solved == homework.tasks().size();
        }
    }

    /** What is still to do comes first, and of that what is due soonest. */
    final ObjectProperty<List<Awaiting>> awaiting = new SimpleObjectProperty<>(List.of());

    private final Records data;
    private final ShelfModel<Homework> shelf;
    private final RosterModel people;
    private final SaveModel saver;
    private final PromptsModel prompts;
    private final Supplier<LocalDate> today;
    private final BackgroundTask working;

    public HomeworkModel(
            Records data,
            ShelfModel<Homework> shelf,
            RosterModel people,
            SaveModel saver,
            PromptsModel prompts,
            Supplier<LocalDate> today,
            Background background) {
        this.data = data;
        this.shelf = shelf;
        this.people = people;
        this.saver = saver;
        this.prompts = prompts;
        this.today = today;
        working = background.task();
        Observables.watch(this::follow, shelf.all, people.roster);
    }

    /** Reads the folder again, and then goes on. */
    void reload(Runnable then) {
        shelf.reload(() -> {
            follow();
            then.run();
        });
    }

    void deal(Awaiting chosen, Consumer<Round.OfHomework> begin) {
        people.roster
                .get()
                .user()
                .ifPresent(pupil -> working.run(progress -> chosen.homework.round(chosen.id, pupil), round -> {
                    if (round.drills().isEmpty()) {
                        prompts.warn(WORDS.say("learn.unplayable"));
                    } else {
                        begin.accept(round);
                    }
                }));
    }

    void chooseFile() {
        prompts.fileRequest.set(FileRequest.forOne(WORDS.say("learn.choose"), FileKind.HOMEWORK, null, "", this::open));
    }

    void open(Path file) {
        String name = String.valueOf(file.getFileName());
        working.run(
                progress -> HomeworkFile.read(file, progress),
                read -> askWhose(name, read),
                problem -> prompts.warn(BackupException.explain(name, problem)));
    }

    /** The record is read once every answer so far has reached it. */
    void saveResults(Awaiting chosen) {
        PersonId id = people.user.get().id();
        working.run(
                progress -> {
                    data.folder().saves().flushDataFolder().join();
                    return data.people().roster().find(id);
                },
                found -> found.ifPresent(pupil -> saver.export(
                        FileKind.RESULTS,
                        null,
                        pupil.name() + " - " + chosen.homework.title(),
                        ResultsFile.of(pupil),
                        file -> WORDS.sentence("learn.results-saved")
                                .with("file", file)
                                .text())));
    }

    private void askWhose(String name, HomeworkFile read) {
        Roster roster = people.roster.get();
        if (read.findsItsGroup(roster)) {
            take(name, read, null);
        } else if (roster.people().size() == 1) {
            take(name, read, roster.people().get(0).id());
        } else if (roster.people().isEmpty()) {
            prompts.warn(WORDS.say("learn.nobody"));
        } else {
            prompts.pick.set(new PromptsModel.Pick(
                    WORDS.say("learn.whose"),
                    roster.people().stream()
                            .sorted(Comparator.comparing(person -> !person.id().equals(roster.chosen())))
                            .map(person -> new Action(
                                            "whose." + person.id().text(),
                                            person.name(),
                                            () -> take(name, read, person.id()))
                                    .picture(Picture.of(person)))
                            .toList()));
        }
    }

    private void take(String name, HomeworkFile read, @Nullable PersonId pupil) {
        working.run(
                progress -> {
                    read.joinTo(data, pupil);
                    return true;
                },
                joined -> {
                    if (pupil != null) {
                        people.choose(pupil);
                    }
                    shelf.follow();
                    Homework homework = read.homework();
                    if (homework.hasLapsed(today.get()) || pupil == null) {
                        prompts.tell(WORDS.sentence(homework.hasLapsed(today.get()) ? "learn.lapsed" : "learn.added")
                                .with("title", Words.embedded(homework.title()))
                                .with("group", Words.embedded(homework.group()))
                                .with("date", GameText.date(homework.due()))
                                .text());
                    }
                },
                problem -> prompts.warn(
                        Words.of("backup").say("unfinished", "file", name, "cause", DiskText.cause(problem))));
    }

    private void follow() {
        LocalDate day = today.get();
        List<Awaiting> now = people.roster.get().user().stream()
                .flatMap(pupil -> shelf.all.get().entrySet().stream()
                        .filter(set -> set.getValue().awaits(set.getKey(), pupil, day))
                        .map(set -> new Awaiting(
                                set.getKey(), set.getValue(), set.getValue().solved(set.getKey(), pupil))))
                .sorted(Comparator.comparing(Awaiting::isDone).thenComparing(each -> each.homework.due()))
                .toList();
        if (!now.equals(awaiting.get())) {
            awaiting.set(now);
        }
    }
}
