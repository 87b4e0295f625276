package org.jadoube.learn.course;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.coach.Advice.Habit;
import org.jadoube.coach.Audience;
import org.jadoube.coach.Audience.MoveStyle;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.learn.Syllabus;
import org.jadoube.people.Card;
import org.jadoube.people.Count;
import org.jadoube.people.Earned;
import org.jadoube.people.LearnerRecord;

/** A learner's record, read against the lessons. */
public record CourseProgress(LearnerRecord learner) {
    /** One slip in a game is an accident. */
    private static final int LAPSES_THAT_COUNT = 2;

    /** So many exercises of one lesson gone wrong are more than slips of the hand. */
    private static final int MISSES_THAT_COUNT = 3;

    /** Marks somebody who has chosen to train under Improve, and so is no beginner even if they skipped the course. */
    public static final String IMPROVER = "improver";

    private static final String FIRST_ON_CHECK = "check";

    public enum Standing {
        NEW,
        STARTED,
        /** Not finished, but passed in the placement. */
        KNOWN,
        /** Finished, but with one star, or with a rule that keeps going wrong in play. */
        SHAKY,
        MASTERED
    }

    public int solved(Lesson lesson) {
        return (int) starsOf(lesson).filter(earned -> earned > 0).count();
    }

    public boolean hasFinished(Lesson lesson) {
        return learner.earned().lessons().contains(lesson.id())
                || solved(lesson) == lesson.exercises().size();
    }

    /** Whether the first course has been passed, though it may have grown since. */
    public boolean hasCertificate(Course course) {
        return learner.earned().certificate() || hasPassed(course.only(Course.CourseStage.FIRST));
    }

    /** The record with a note of all that is finished now, so that it stays finished when the course grows. */
    public LearnerRecord withEarned(Course course) {
        return learner.withEarned(new Earned(
                course.lessons().stream()
                        .filter(this::hasFinished)
                        .map(Lesson::id)
                        .collect(Collectors.toSet()),
                hasCertificate(course),
                Map.of()));
    }

    /** The average over a finished lesson's solved exercises, rounded to the nearest star; 0 until it is finished. */
    public int stars(Lesson lesson) {
        return hasFinished(lesson)
                ? (int) Math.round(
                        starsOf(lesson).filter(earned -> earned > 0).average().orElse(0))
                : 0;
    }

    public Standing standing(Lesson lesson) {
        if (!hasFinished(lesson)) {
            return isPassed(lesson) ? Standing.KNOWN : solved(lesson) == 0 ? Standing.NEW : Standing.STARTED;
        }
        boolean slipping = learner.card(new Card.LessonTopic(lesson.id()))
                .filter(card -> card.lapses() >= LAPSES_THAT_COUNT)
                .isPresent();
        return stars(lesson) < 2 || slipping ? Standing.SHAKY : Standing.MASTERED;
    }

    /** The lessons that keep going wrong and are not yet mastered, the hardest first. The counts are from a journal. */
    public List<Lesson> hardLessons(Course course, Map<String, Integer> counts) {
        Map<String, Integer> misses = Count.MISSED.details(counts);
        return course.lessons().stream()
                .filter(lesson -> misses.getOrDefault(lesson.id(), 0) >= MISSES_THAT_COUNT
                        && lesson.smallGame().isEmpty()
                        && standing(lesson) != Standing.MASTERED)
                .sorted(Comparator.comparing(lesson -> -misses.getOrDefault(lesson.id(), 0)))
                .toList();
    }

    public Optional<Lesson> nextLesson(Course course) {
        return course.lessons().stream().filter(lesson -> !isPassed(lesson)).findFirst();
    }

    /** The first lesson still to pass after this one, or failing that before it. */
    public Optional<Lesson> nextLesson(Course course, Lesson done) {
        return course.lessons().stream()
                .dropWhile(lesson -> !lesson.id().equals(done.id()))
                .skip(1)
                .filter(lesson -> !isPassed(lesson))
                .findFirst()
                .or(() -> nextLesson(course).filter(lesson -> !lesson.id().equals(done.id())));
    }

    /** The next lesson; or the test of the chapter before it, if that has just been worked through. */
    public Optional<Stop> nextStop(Course course) {
        Optional<Lesson> next = nextLesson(course);
        List<Course.Chapter> chapters = course.chapters();
        int before =
                next.map(lesson -> chapters.indexOf(course.chapterOf(lesson))).orElse(chapters.size()) - 1;
        boolean testDue = before >= 0
                && awaitsTest(chapters.get(before))
                && next.map(course::chapterOf).stream()
                        .flatMap(chapter -> chapter.lessons().stream())
                        .allMatch(lesson -> standing(lesson) == Standing.NEW);
        return testDue ? Optional.of(new Stop.AtTest(chapters.get(before))) : next.map(Stop.AtLesson::new);
    }

    /** Where to go from a lesson or a test that has just been done, within its own course. */
    public Optional<Stop> stopAfter(Course course, Stop done) {
        if (done instanceof Stop.AtLesson at) {
            Course.Chapter chapter = course.chapterOf(at.lesson());
            return awaitsTest(chapter)
                    ? Optional.of(new Stop.AtTest(chapter))
                    : nextLesson(course.around(at.lesson()), at.lesson()).map(Stop.AtLesson::new);
        }
        List<Lesson> lessons = ((Stop.AtTest) done).chapter().lessons();
        Lesson last = lessons.get(lessons.size() - 1);
        return lessons.stream()
                .filter(lesson -> !isPassed(lesson))
                .findFirst()
                .or(() -> nextLesson(course.around(last), last))
                .map(Stop.AtLesson::new);
    }

    private boolean awaitsTest(Course.Chapter chapter) {
        return isPassed(chapter)
                && chapter.lessons().stream().anyMatch(this::hasFinished)
                && new ChapterTest(chapter).best(learner).isEmpty();
    }

    /** Whether they have begun the course, have yet to meet anything from check onwards, and are no improver. */
    public boolean isBeginner(Course course) {
        return !isNewcomer()
                && learner.earned().best(IMPROVER) == 0
                && course.lessons().stream()
                        .dropWhile(lesson -> !lesson.id().equals(FIRST_ON_CHECK))
                        .allMatch(lesson -> standing(lesson) == Standing.NEW);
    }

    /** Whether a lesson may be suggested. A beginner is spared those that they have not met. */
    public boolean isWithinReach(Course course, Lesson lesson) {
        return standing(lesson) != Standing.NEW || !isBeginner(course);
    }

    /** Why a lesson is worth doing now, and how often its rule has gone wrong in play. */
    public record Suggestion(Lesson lesson, Standing standing, int slips) {}

    /** What goes wrong in games, most often first; then what is shaky; then what is next. */
    public List<Suggestion> suggestions(Course course) {
        return course.lessons().stream()
                .map(lesson -> new Suggestion(
                        lesson,
                        standing(lesson),
                        learner.card(new Card.LessonTopic(lesson.id()))
                                .filter(card -> !card.isSettled() && isWithinReach(course, lesson))
                                .map(Card::times)
                                .orElse(0)))
                .filter(each -> each.slips > 0
                        || each.standing == Standing.SHAKY
                        || nextLesson(course).equals(Optional.of(each.lesson)))
                .sorted(Comparator.comparing((Suggestion each) -> -each.slips)
                        .thenComparing(each -> each.standing != Standing.SHAKY))
                .toList();
    }

    /** The first few of those, of which the next lesson is always one. */
    public List<Suggestion> suggestions(Course course, int most) {
        List<Suggestion> all = suggestions(course);
        Optional<Lesson> next = nextLesson(course);
        List<Suggestion> few = new ArrayList<>(all.subList(0, Math.min(most, all.size())));
        all.stream()
                .skip(most)
                .filter(each -> next.equals(Optional.of(each.lesson)))
                .forEach(each -> few.set(most - 1, each));
        return few;
    }

    public boolean hasPassed(Course course) {
        return nextLesson(course).isEmpty();
    }

    public int finished(List<Lesson> lessons) {
        return (int) lessons.stream().filter(this::isPassed).count();
    }

    /** Finished, or known from the placement. */
    public boolean isPassed(Lesson lesson) {
        return hasFinished(lesson) || learner.known().contains(lesson.id());
    }

    public boolean isPassed(Course.Chapter chapter) {
        return chapter.lessons().stream().allMatch(this::isPassed);
    }

    /** Has neither solved an exercise nor shown that they know any. */
    public boolean isNewcomer() {
        return learner.stars().isEmpty() && learner.known().isEmpty();
    }

    /** How the coach talks to this person: simply and in words at first, and only of ideas whose lessons are passed. */
    public Audience audience() {
        return new Audience(
                isPassed(Syllabus.FULL_ADVICE) ? Audience.Detail.FULL : Audience.Detail.SIMPLE,
                Syllabus.NOTATION.stream().allMatch(this::isPassed) ? MoveStyle.NOTATION : MoveStyle.WORDS,
                Stream.of(Habit.values())
                        .filter(habit -> Syllabus.lessonOn(habit.id())
                                .filter(this::isPassed)
                                .isPresent())
                        .collect(Collectors.toSet()),
                Stream.of(MotifKind.values())
                        .filter(motif -> isPassed(Syllabus.lessonOn(motif)))
                        .collect(Collectors.toSet()));
    }

    private boolean isPassed(String lesson) {
        return !isNewcomer()
                && Course.standard().lesson(lesson).filter(this::isPassed).isPresent();
    }

    /** The first unsolved exercise, or the first of all in a finished lesson. */
    public int nextExercise(Lesson lesson) {
        return Math.max(0, starsOf(lesson).boxed().toList().indexOf(0));
    }

    private IntStream starsOf(Lesson lesson) {
        return IntStream.range(0, lesson.exercises().size()).map(exercise -> learner.stars(lesson.id(), exercise));
    }
}
