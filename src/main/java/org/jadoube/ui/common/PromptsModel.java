package org.jadoube.ui.common;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;

/** All that the window tells or asks the user about the program, rather than about a game. */
public final class PromptsModel {
    private static final int MAX_WARNINGS = 2;

    /** A later notice on the same topic takes its place. */
    public record Notice(String text, List<Action> actions, Object topic) {}

    /**
     * Cancel is always offered, or OK where there are no choices.
     *
     * @param preferred what Enter chooses; with none, Enter cancels
     * @param progress shown as a bar, while the question is about waiting
     */
    public record Question(
            String heading,
            String text,
            List<Action> choices,
            @Nullable Action preferred,
            @Nullable ObservableValue<Number> progress) {}

    public enum FileKind {
        PGN,
        PNG,
        PDF,
        HTML,
        GIF,
        ZIP,
        CSV,
        TRF,
        HOMEWORK,
        /** Several of these can be opened at once. */
        RESULTS,
        PROGRAM;

        /** Whether a file's name has this kind's ending. */
        public boolean ends(Path file) {
            return file.toString().toLowerCase(Locale.ROOT).endsWith("." + Words.id(this));
        }
    }

    /** With a name it is a file to save, and with none a file to open. */
    public record FileRequest(
            String title, FileKind kind, @Nullable Path folder, String name, Consumer<List<Path>> chosen) {
        public static FileRequest forOne(
                String title, FileKind kind, @Nullable Path folder, String name, Consumer<Path> chosen) {
            return new FileRequest(title, kind, folder, name, files -> chosen.accept(files.get(0)));
        }
    }

    /** One of many things is to be picked from a list that can be searched. */
    public record Pick(String title, List<Action> choices) {}

    public final ObjectProperty<@Nullable Pick> pick = new SimpleObjectProperty<>();

    /** The latest news, which shows for a few seconds. */
    public final ObjectProperty<@Nullable Notice> news = new SimpleObjectProperty<>();

    public final ObservableList<Notice> warnings = FXCollections.observableArrayList();
    public final ObservableList<Question> questions = FXCollections.observableArrayList();
    public final ObjectProperty<@Nullable FileRequest> fileRequest = new SimpleObjectProperty<>();

    public void tell(String text, Action... actions) {
        news.set(null);
        news.set(new Notice(text, List.of(actions), text));
    }

    public void warn(String text, Action... actions) {
        warnAbout(text, text, actions);
    }

    /** A warning stays until it is dismissed. */
    public void warnAbout(Object topic, String text, Action... actions) {
        dismiss(topic);
        warnings.add(new Notice(text, List.of(actions), topic));
        warnings.remove(0, Math.max(0, warnings.size() - MAX_WARNINGS));
    }

    public void dismiss(Object topic) {
        warnings.removeIf(notice -> notice.topic.equals(topic));
    }

    public void ask(String heading, String text, @Nullable Action preferred, Action... choices) {
        // A double click must not ask twice.
        if (questions.stream().noneMatch(open -> open.heading.equals(heading) && open.text.equals(text))) {
            questions.add(new Question(heading, text, List.of(choices), preferred, null));
        }
    }

    /** With no choice, the question was cancelled. */
    public void answer(Question question, @Nullable Action choice) {
        if (questions.remove(question) && choice != null) {
            choice.run();
        }
    }

    /** With no choice, the list was closed. */
    public void picked(@Nullable Action choice) {
        pick.set(null);
        if (choice != null) {
            choice.run();
        }
    }

    /** With no file, the chooser was cancelled. */
    public void answer(FileRequest request, List<Path> files) {
        fileRequest.set(null);
        if (!files.isEmpty()) {
            request.chosen.accept(files);
        }
    }
}
