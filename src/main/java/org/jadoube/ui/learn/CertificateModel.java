package org.jadoube.ui.learn;

import java.time.LocalDate;
import java.util.List;
import org.jadoube.learn.course.Course;
import org.jadoube.people.LearnerRecord;
import org.jadoube.print.Certificate;
import org.jadoube.print.Paper;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.RosterModel.Portrait;
import org.jadoube.ui.saving.SaveModel;

/** Saves the certificate of whoever has finished the course. */
public final class CertificateModel {
    private final SaveModel saver;

    public CertificateModel(SaveModel saver) {
        this.saver = saver;
    }

    /** Guest's has a line to write a name on. */
    void save(Portrait who, LearnerRecord learner, LocalDate day) {
        Course course = Course.standard().only(Course.CourseStage.FIRST);
        var certificate = Certificate.ofCourse(
                who.id() == null ? "" : who.name(),
                day,
                course.lessons().size(),
                learner.totalStars(),
                course.chapters().stream().map(Course.Chapter::title).toList());
        saver.export(
                FileKind.PDF,
                null,
                Words.of("print").say("certificate"),
                Certificate.pages(List.of(certificate), Paper.local()));
    }
}
