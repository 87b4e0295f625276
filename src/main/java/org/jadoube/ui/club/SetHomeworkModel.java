package org.jadoube.ui.club;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jadoube.club.Homework;
import org.jadoube.club.HomeworkTask;
import org.jadoube.club.Pupils;
import org.jadoube.club.Worksheet;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.Lesson;
import org.jadoube.people.Names;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Job;
import org.jadoube.text.FaultText;
import org.jadoube.text.MotifText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.PromptsModel.FileRequest;
import org.jspecify.annotations.Nullable;

/** The form on which homework is set: for whom, by when, and what. */
final class SetHomeworkModel {
    private static final Words WORDS = ClubModel.WORDS;
    private static final int USUAL_DAYS = 7;
    private static final int USUAL_PUZZLES = 8;
    private static final int MAX_FAULTS = 2;

    enum Source {
        LESSONS,
        PUZZLES,
        FILE
    }

    enum Difficulty {
        BEGINNER(500),
        EASY(800),
        MIDDLING(1100),
        HARD(1500);

        private final int rating;

        Difficulty(int rating) {
            this.rating = rating;
        }
    }

    /**
     * The tasks as the form stands.
     *
     * @param title for homework that is given no other
     * @param remark what the teacher should know about them, or nothing
     */
    private record Draft(List<HomeworkTask> tasks, String title, String remark) {
        static final Draft NONE = new Draft(List.of(), "", "");
    }

    final StringProperty title = new SimpleStringProperty("");
    final ObjectProperty<String> group = new SimpleObjectProperty<>("");
    final ObjectProperty<LocalDate> due;
    final ObjectProperty<Source> source = new SimpleObjectProperty<>(Source.LESSONS);

    /** The lessons that can be set, once they have been read. A small game has no one answer, and so cannot. */
    final ObjectProperty<List<Lesson>> lessons = new SimpleObjectProperty<>(List.of());

    final ObjectProperty<List<Lesson>> ticked = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<Optional<MotifKind>> motif = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Difficulty> level = new SimpleObjectProperty<>(Difficulty.EASY);
    final ObjectProperty<Integer> puzzles = new SimpleObjectProperty<>(USUAL_PUZZLES);
    final ObjectProperty<@Nullable Path> file = new SimpleObjectProperty<>();
    final StringProperty first = new SimpleStringProperty("1");
    final ObjectProperty<Integer> positions = new SimpleObjectProperty<>(12);
    final ObservableValue<List<String>> groups;
    final ObservableValue<String> usualTitle;

    /** What the homework comes to, or what it still needs. */
    final ObservableValue<String> summary;

    final ObservableValue<Boolean> ready;

    /** Null while it is being worked out. */
    private final ObjectProperty<@Nullable Draft> draft = new SimpleObjectProperty<>(Draft.NONE);

    private final ClubModel.Services services;
    private final Consumer<Homework> set;
    private final BackgroundTask drafting;

    SetHomeworkModel(ClubModel.Services services, Consumer<Homework> set) {
        this.services = services;
        this.set = set;
        drafting = services.background().task();
        due = new SimpleObjectProperty<>(services.today().get());
        groups = services.roster()
                .roster
                .map(roster -> Stream.concat(Stream.of(""), Pupils.groups(roster).stream())
                        .toList());
        usualTitle = draft.map(Draft::title).orElse("");
        summary = Observables.derive(this::summarise, draft, due);
        ready = Observables.derive(
                () -> draft.get() != null
                        && !draft.get().tasks.isEmpty()
                        && draft.get().tasks.size() <= Homework.MAX_TASKS
                        && !isPast(),
                draft,
                due);
        Observables.watch(this::redraft, source, ticked, motif, level, puzzles, file, first, positions);
    }

    void begin(String usualGroup) {
        title.set("");
        group.set(usualGroup);
        due.set(services.today().get().plusDays(USUAL_DAYS));
        ticked.set(List.of());
        redraft();
        services.background()
                .task()
                .run(
                        progress -> Course.standard().lessons().stream()
                                .filter(lesson -> lesson.smallGame().isEmpty())
                                .toList(),
                        lessons::set);
    }

    void tick(Lesson lesson, boolean wanted) {
        ticked.set(lessons.get().stream()
                .filter(each -> each.equals(lesson) ? wanted : ticked.get().contains(each))
                .toList());
    }

    String chapterOf(Lesson lesson) {
        return Course.standard().chapterOf(lesson).title();
    }

    void chooseFile() {
        services.prompts()
                .fileRequest
                .set(FileRequest.forOne(WORDS.say("set.choose"), FileKind.PGN, null, "", chosen -> {
                    first.set("1");
                    file.set(chosen);
                    redraft();
                }));
    }

    void save() {
        Draft made = Objects.requireNonNull(draft.get());
        String typed = Names.tidy(title.get());
        draft.set(Draft.NONE);
        set.accept(new Homework(
                typed.isEmpty() ? StringUtils.abbreviate(made.title, Homework.LONGEST_TITLE) : typed,
                group.get(),
                due.get(),
                made.tasks,
                false));
    }

    private boolean isPast() {
        return due.get() == null || due.get().isBefore(services.today().get());
    }

    private String summarise() {
        Draft made = draft.get();
        if (made == null) {
            return WORDS.say("set.working");
        } else if (isPast()) {
            return WORDS.say("set.past");
        } else if (made.tasks.size() > Homework.MAX_TASKS) {
            return WORDS.sentence("set.too-many")
                    .with("count", made.tasks.size())
                    .with("most", Homework.MAX_TASKS)
                    .text();
        }
        return Words.sentences(
                made.tasks.isEmpty()
                        ? ""
                        : WORDS.sentence("set.count")
                                .with("count", made.tasks.size())
                                .text(),
                made.remark);
    }

    private void redraft() {
        Job<Draft> job = switch (source.get()) {
            case LESSONS -> ofLessons(ticked.get());
            case PUZZLES ->
                ofPuzzles(
                        motif.get().orElse(null),
                        level.get(),
                        puzzles.get(),
                        new Random(services.random().nextLong()));
            case FILE -> ofFile(file.get(), NumberUtils.toInt(first.get().strip()), positions.get());
        };
        String name = file.get() == null ? "" : String.valueOf(file.get().getFileName());
        draft.set(null);
        drafting.run(
                job,
                draft::set,
                problem -> draft.set(new Draft(
                        List.of(),
                        "",
                        Words.of("backup").say("unread", "file", name, "cause", FaultText.cause(problem)))));
    }

    private static Job<Draft> ofLessons(List<Lesson> chosen) {
        return progress -> new Draft(
                HomeworkTask.ofLessons(chosen),
                Words.list(chosen.stream().map(Lesson::title).toList()),
                chosen.isEmpty() ? WORDS.say("set.no-lesson") : "");
    }

    private static Job<Draft> ofPuzzles(@Nullable MotifKind kind, Difficulty level, int count, Random random) {
        return progress -> new Draft(
                HomeworkTask.ofPuzzles(kind, level.rating, count, random),
                kind == null ? WORDS.say("source.puzzles") : MotifText.name(kind),
                "");
    }

    private static Job<Draft> ofFile(@Nullable Path file, int first, int count) {
        return progress -> {
            if (file == null || first < 1 || first > Integer.MAX_VALUE - count) {
                return new Draft(List.of(), "", WORDS.say(file == null ? "set.no-file" : "set.bad-first"));
            }
            Worksheet sheet = Worksheet.read(file, first, count, progress);
            String extent = "";
            if (sheet.games() >= first + count) {
                extent = WORDS.sentence("set.goes-on")
                        .with("last", first + count - 1)
                        .text();
            } else if (sheet.games() < first) {
                extent = WORDS.sentence("set.too-short")
                        .with("games", sheet.games())
                        .text();
            }
            int more = sheet.leftOut().size() - MAX_FAULTS;
            return new Draft(
                    sheet.tasks(),
                    FilenameUtils.getBaseName(file.toString()),
                    Words.sentences(
                            extent,
                            String.join(
                                    " ",
                                    sheet.leftOut().stream().limit(MAX_FAULTS).toList()),
                            more > 0
                                    ? WORDS.sentence("set.more-left-out")
                                            .with("count", more)
                                            .text()
                                    : ""));
        };
    }
}
