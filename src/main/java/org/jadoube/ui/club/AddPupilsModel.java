package org.jadoube.ui.club;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.club.ClassList;
import org.jadoube.club.TextFile;
import org.jadoube.people.Roster;
import org.jadoube.pgn.input.EncodingGuess;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.DiskText;
import org.jadoube.text.Table;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.PromptsModel.FileRequest;
import org.jspecify.annotations.Nullable;

/** A list of names that is being typed, pasted or read from a file, and what is understood of it. */
final class AddPupilsModel {
    private static final Words WORDS = ClubModel.WORDS;
    private static final int MAX_ENCODINGS = 4;

    /** A file that is not Unicode, and some of the ways in which its names could be read. */
    record Doubt(Path file, List<EncodingGuess.Preview> readings, Charset chosen) {}

    final StringProperty text = new SimpleStringProperty("");

    /** The group of those whose line names none. */
    final StringProperty group = new SimpleStringProperty("");

    final ObjectProperty<ClassList.@Nullable Layout> layout = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable Doubt> doubt = new SimpleObjectProperty<>();
    final ObjectProperty<ClassList> understood = new SimpleObjectProperty<>(new ClassList(List.of()));
    final ObjectProperty<@Nullable Table> preview = new SimpleObjectProperty<>();

    /** True from a change of the text until it has been read again, and while people are being added. */
    final BooleanProperty busy = new SimpleBooleanProperty();

    private final ClubModel.Services services;
    private final Runnable leave;
    private final BackgroundTask reading;
    private final BackgroundTask opening;

    AddPupilsModel(ClubModel.Services services, Runnable leave) {
        this.services = services;
        this.leave = leave;
        reading = services.background().task();
        opening = services.background().task();
        Observables.watch(this::understand, text, group, layout);
    }

    void append(String pasted) {
        text.set(text.get().isBlank() ? pasted : text.get().stripTrailing() + "\n" + pasted);
    }

    void chooseFile() {
        services.prompts()
                .fileRequest
                .set(FileRequest.forOne(WORDS.say("add.choose"), FileKind.CSV, null, "", file -> read(file, null)));
    }

    /** Reads a list from a file, in the chosen encoding or with null in the one that is detected. */
    void read(Path file, @Nullable Charset chosen) {
        opening.run(
                progress -> TextFile.read(file, chosen),
                read -> {
                    EncodingGuess guess = read.guess();
                    Doubt before = doubt.get();
                    if (chosen != null && before != null) {
                        doubt.set(new Doubt(file, before.readings, chosen));
                    } else {
                        layout.set(null);
                        doubt.set(
                                guess == null
                                        ? null
                                        : new Doubt(
                                                file,
                                                guess.previews().stream()
                                                        .limit(MAX_ENCODINGS)
                                                        .toList(),
                                                guess.taken()));
                    }
                    text.set(read.text().replaceAll("\\R", "\n"));
                },
                problem -> services.prompts()
                        .warn(Words.of("backup")
                                .say("unread", "file", file.getFileName(), "cause", DiskText.cause(problem))));
    }

    void add() {
        ClassList list = understood.get();
        busy.set(true);
        services.prompts().dismiss(ClassList.class);
        services.background().task().run(progress -> list.addTo(services.data().people()), added -> {
            services.roster().follow();
            services.prompts()
                    .tell(Words.of("club")
                            .sentence("list.added")
                            .with("added", added)
                            .with(
                                    "known",
                                    list.with(ClassList.Status.ALREADY_HERE).size())
                            .text());
            list.faults().stream()
                    .findFirst()
                    .ifPresent(line -> services.prompts()
                            .warnAbout(
                                    ClassList.class,
                                    WORDS.sentence("add.left-out")
                                            .with("count", list.faults().size())
                                            .with("line", Integer.toString(line.number()))
                                            .with("text", Words.embedded(line.name()))
                                            .text()));
            cancel();
        });
    }

    void cancel() {
        text.set("");
        layout.set(null);
        doubt.set(null);
        leave.run();
    }

    private void understand() {
        String typed = text.get();
        String usual = group.get();
        ClassList.Layout chosen = layout.get();
        Roster roster = services.roster().recorded();
        busy.set(true);
        reading.run(
                progress -> {
                    ClassList list = ClassList.read(typed, chosen, usual, roster);
                    return Map.entry(list, list.preview());
                },
                read -> {
                    understood.set(read.getKey());
                    preview.set(read.getValue());
                    busy.set(false);
                });
    }
}
