package org.jadoube.ui.learn;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.Node;
import org.jadoube.learn.course.ChapterTest;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.learn.course.Lesson;
import org.jadoube.learn.course.Stop;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.board.BoardModel;
import org.jadoube.ui.board.VignetteArt;
import org.jadoube.ui.controls.Controls;

/**
 * How a lesson or a test is shown, on the map and in the list.
 *
 * @param said how far the learner has got, in words
 * @param stars for a lesson that is finished or not yet begun; else -1, as the words say it better
 */
record StopLook(Node picture, String name, String said, int stars, boolean begun, boolean passed) {
    private static final Words WORDS = Words.of("learn");

    static StopLook of(Stop stop, CourseProgress progress, BoardModel like) {
        if (stop instanceof Stop.AtTest at) {
            ChapterTest test = new ChapterTest(at.chapter());
            Optional<Integer> best = test.best(progress.learner());
            return new StopLook(
                    new PictureView(Picture.FLAG),
                    WORDS.say("test"),
                    best.map(score -> WORDS.say("course.count", "done", score, "total", ChapterTest.QUESTIONS))
                            .orElse(WORDS.say("test.questions", "count", ChapterTest.QUESTIONS)),
                    -1,
                    best.isPresent(),
                    test.isPassedBy(progress.learner()));
        }
        Lesson lesson = ((Stop.AtLesson) stop).lesson();
        CourseProgress.Standing standing = progress.standing(lesson);
        String said = switch (standing) {
            case STARTED ->
                WORDS.say(
                        "course.count",
                        "done",
                        progress.solved(lesson),
                        "total",
                        lesson.exercises().size());
            case KNOWN -> WORDS.say("course.known");
            case NEW, SHAKY, MASTERED -> WORDS.say("stars", "stars", progress.stars(lesson));
        };
        boolean inWords = standing == CourseProgress.Standing.STARTED || standing == CourseProgress.Standing.KNOWN;
        return new StopLook(
                VignetteArt.draw(like, lesson.picture()),
                lesson.title(),
                said,
                inWords ? -1 : progress.stars(lesson),
                standing != CourseProgress.Standing.NEW,
                progress.isPassed(lesson));
    }

    Node earned() {
        return stars < 0
                ? Controls.whole(Controls.label(said, Styles.TEXT_SMALL, Styles.TEXT_MUTED))
                : LearnControls.stars(stars);
    }
}
