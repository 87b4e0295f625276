package org.jadoube.club;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.learn.course.Lesson;
import org.jadoube.learn.practice.TaskResult;
import org.jadoube.people.Person;
import org.jadoube.people.Roster;
import org.jadoube.text.GameText;
import org.jadoube.text.MoveText;
import org.jadoube.text.Table;
import org.jadoube.text.Table.Cell;
import org.jadoube.text.Table.Column;
import org.jadoube.text.Table.Mark;
import org.jadoube.text.Words;

/** How a class is getting on, as tables. They read the lessons, so they are for the worker. */
public final class ClassTables {
    private static final Words WORDS = Words.of("club");
    private static final int HOMEWORK_SHOWN = 3;
    private static final int TOPICS_ALWAYS_SHOWN = 6;

    /** In a homework's table, the positions come after so many columns. */
    public static final int LEADING_COLUMNS = 2;

    private ClassTables() {}

    /**
     * A row for each pupil, and a column for each topic as far as anybody has come.
     *
     * @param group what they are called together, or nothing if they are everyone
     * @param homework by id, the newest first
     */
    public static Table byTopic(List<Person> pupils, String group, Map<String, Homework> homework, LocalDate today) {
        List<Course.Chapter> topics = topicsReached(pupils);
        List<Map.Entry<String, Homework>> latest = homework.entrySet().stream()
                .filter(set -> pupils.stream().anyMatch(pupil -> set.getValue().isFor(set.getKey(), pupil)))
                .limit(HOMEWORK_SHOWN)
                .toList();
        List<Column> columns = new ArrayList<>(List.of(
                Column.ofWords(WORDS.say("column.name")),
                Column.ofWords(WORDS.say("column.group")),
                Column.ofWords(WORDS.say("column.stuck"))));
        latest.forEach(set -> columns.add(new Column(
                WORDS.sentence("column.homework")
                        .with("title", set.getValue().title())
                        .with("count", set.getValue().tasks().size())
                        .text(),
                Column.Kind.NARROW)));
        topics.forEach(topic -> columns.add(new Column(
                WORDS.sentence("column.topic")
                        .with("title", topic.title())
                        .with("count", topic.lessons().size())
                        .text(),
                Column.Kind.NARROW)));
        List<List<Cell>> rows = new ArrayList<>();
        for (Person pupil : pupils) {
            CourseProgress progress = new CourseProgress(pupil.learning());
            List<Lesson> stuck = stuckOn(pupil, progress);
            List<Cell> row = new ArrayList<>(List.of(
                    Cell.of(pupil.name()),
                    Cell.of(Pupils.groupOf(pupil)),
                    new Cell(
                            stuck.stream().limit(2).map(Lesson::title).collect(Collectors.joining("; ")),
                            stuck.isEmpty() ? Mark.NONE : Mark.TROUBLE,
                            stuckText(pupil, stuck))));
            latest.forEach(set -> row.add(homeworkCell(set.getKey(), set.getValue(), pupil)));
            topics.forEach(topic -> row.add(topicCell(
                    pupil,
                    progress,
                    topic,
                    stuck.stream().filter(topic.lessons()::contains).toList())));
            rows.add(row);
        }
        return new Table(
                group.isEmpty() ? WORDS.say("everyone") : group,
                WORDS.sentence("class.key").with("date", GameText.date(today)).text(),
                columns,
                rows);
    }

    /** A row for each pupil who was given some homework, and a column for each of its positions. */
    public static Table results(String id, Homework homework, Roster roster) {
        List<Person> pupils = roster.people().stream()
                .filter(person -> homework.isFor(id, person) || homework.solved(id, person) > 0)
                .toList();
        List<List<TaskResult>> results =
                pupils.stream().map(pupil -> homework.results(id, pupil)).toList();
        List<Column> columns = new ArrayList<>(
                List.of(Column.ofWords(WORDS.say("column.name")), Column.ofValues(WORDS.say("column.solved"))));
        List<Cell> clean = new ArrayList<>(List.of(summary(WORDS.say("row.clean")), summary("")));
        List<Cell> wrong = new ArrayList<>(List.of(summary(WORDS.say("row.wrong")), summary("")));
        for (int task = 0; task < homework.tasks().size(); task++) {
            int index = task;
            List<TaskResult> all = results.stream().map(row -> row.get(index)).toList();
            long right = all.stream()
                    .filter(result -> result.solved() && !result.missed())
                    .count();
            columns.add(Column.ofValues(Integer.toString(task + 1)));
            clean.add(new Cell(
                    Long.toString(right),
                    Mark.SUMMARY,
                    WORDS.sentence("task.clean")
                            .with("number", task + 1)
                            .with("count", right)
                            .text()));
            wrong.add(commonestWrongMove(task, all));
        }
        List<List<Cell>> rows = new ArrayList<>(List.of(clean, wrong));
        for (int place = 0; place < pupils.size(); place++) {
            Person pupil = pupils.get(place);
            List<Cell> row = new ArrayList<>(List.of(Cell.of(pupil.name()), homeworkCell(id, homework, pupil)));
            for (int task = 0; task < homework.tasks().size(); task++) {
                row.add(taskCell(pupil, task, results.get(place).get(task)));
            }
            rows.add(row);
        }
        return new Table(homework.title(), Words.sentences(about(homework), WORDS.say("homework.key")), columns, rows);
    }

    /** Whom some homework is for, and when it is due. */
    public static String about(Homework homework) {
        return WORDS.sentence(homework.group().isEmpty() ? "homework.about" : "homework.about.group")
                .with("count", homework.tasks().size())
                .with("group", Words.embedded(homework.group()))
                .with("date", GameText.date(homework.due()))
                .text();
    }

    /** What goes wrong again and again in a lesson, and then what was finished poorly or keeps going wrong in games. */
    private static List<Lesson> stuckOn(Person pupil, CourseProgress progress) {
        Course course = Course.standard();
        return Stream.concat(
                        progress.hardLessons(course, pupil.journal().total()).stream(),
                        course.lessons().stream()
                                .filter(lesson -> lesson.smallGame().isEmpty()
                                        && progress.standing(lesson) == CourseProgress.Standing.SHAKY))
                .distinct()
                .toList();
    }

    private static List<Course.Chapter> topicsReached(List<Person> pupils) {
        List<Course.Chapter> all = Course.standard().chapters();
        List<CourseProgress> records = pupils.stream()
                .map(pupil -> new CourseProgress(pupil.learning()))
                .toList();
        int reached = all.size();
        while (reached > TOPICS_ALWAYS_SHOWN
                && all.get(reached - 1).lessons().stream()
                        .allMatch(lesson -> records.stream()
                                .allMatch(record -> record.standing(lesson) == CourseProgress.Standing.NEW))) {
            reached--;
        }
        return all.subList(0, reached);
    }

    private static String stuckText(Person pupil, List<Lesson> stuck) {
        return stuck.isEmpty()
                ? ""
                : WORDS.sentence("class.stuck")
                        .with("name", Words.embedded(pupil.name()))
                        .with(
                                "lessons",
                                Words.list(stuck.stream()
                                        .map(lesson -> Words.of("learn").say("quoted", "title", lesson.title()))
                                        .toList()))
                        .asWritten();
    }

    private static Cell topicCell(Person pupil, CourseProgress progress, Course.Chapter topic, List<Lesson> stuck) {
        int finished = progress.finished(topic.lessons());
        boolean begun =
                topic.lessons().stream().anyMatch(lesson -> progress.standing(lesson) != CourseProgress.Standing.NEW);
        String detail = Words.sentences(
                WORDS.sentence("class.topic")
                        .with("name", Words.embedded(pupil.name()))
                        .with("finished", finished)
                        .with("count", topic.lessons().size())
                        .with("title", topic.title())
                        .asWritten(),
                stuckText(pupil, stuck));
        if (!stuck.isEmpty()) {
            return new Cell(finished + " !", Mark.TROUBLE, detail);
        }
        return begun
                ? new Cell(
                        Integer.toString(finished), finished == topic.lessons().size() ? Mark.DONE : Mark.BEGUN, detail)
                : new Cell("", Mark.NONE, detail);
    }

    private static Cell homeworkCell(String id, Homework homework, Person pupil) {
        List<TaskResult> results = homework.results(id, pupil);
        long solved = results.stream().filter(TaskResult::solved).count();
        if (solved == 0 && !homework.isFor(id, pupil)) {
            return Cell.of("");
        }
        String detail = WORDS.sentence("class.homework")
                .with("name", Words.embedded(pupil.name()))
                .with("solved", solved)
                .with("count", results.size())
                .with(
                        "clean",
                        results.stream()
                                .filter(result -> result.solved() && !result.missed())
                                .count())
                .with("title", Words.embedded(homework.title()))
                .asWritten();
        Mark mark = solved == 0 ? Mark.NONE : Mark.BEGUN;
        return new Cell(Long.toString(solved), solved == results.size() ? Mark.DONE : mark, detail);
    }

    private static Cell taskCell(Person pupil, int task, TaskResult result) {
        Function<String, String> say = key -> WORDS.sentence(key)
                .with("name", Words.embedded(pupil.name()))
                .with("number", task + 1)
                .with("count", result.wrongMoves().size())
                .with(
                        "moves",
                        Words.list(result.wrongMoves().stream()
                                .map(MoveText::letters)
                                .sorted()
                                .toList()))
                .asWritten();
        if (!result.missed()) {
            return result.solved()
                    ? new Cell("✓", Mark.DONE, say.apply("task.right"))
                    : new Cell("", Mark.NONE, say.apply("task.untried"));
        }
        return result.solved()
                ? new Cell("(✓)", Mark.BEGUN, say.apply("task.helped"))
                : new Cell("✗", Mark.TROUBLE, say.apply("task.unsolved"));
    }

    /** Each pupil counts once for each wrong move that they played. */
    private static Cell commonestWrongMove(int task, List<TaskResult> results) {
        Map<String, Long> counts = results.stream()
                .flatMap(result -> result.wrongMoves().stream())
                .map(MoveText::letters)
                .collect(Collectors.groupingBy(move -> move, TreeMap::new, Collectors.counting()));
        long most = counts.values().stream().max(Long::compare).orElse(0L);
        List<String> moves = counts.keySet().stream()
                .filter(move -> counts.getOrDefault(move, 0L) == most)
                .toList();
        return new Cell(
                moves.isEmpty() ? "" : moves.get(0),
                Mark.SUMMARY,
                WORDS.sentence("task.wrong")
                        .with("number", task + 1)
                        .with("count", most)
                        .with("different", moves.size())
                        .with("moves", Words.list(moves))
                        .text());
    }

    private static Cell summary(String text) {
        return new Cell(text, Mark.SUMMARY, "");
    }
}
