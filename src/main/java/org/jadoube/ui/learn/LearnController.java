package org.jadoube.ui.learn;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import org.jadoube.learn.Answer;
import org.jadoube.learn.Lesson;
import org.jadoube.rules.Role;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.PageView.Menus;
import org.jadoube.ui.learn.ExerciseModel.ExerciseState;
import org.jadoube.ui.learn.LearnModel.LearnPage;
import org.kordamp.ikonli.feather.Feather;

/** Turns what the learner does into changes of page and of the attempt in hand. */
public final class LearnController {
    private static final Words WORDS = Words.of("learn");

    final Action hint;
    final Action retry;
    final Action next;
    final Action back;
    final Action practise;
    final Action progress;
    final Action play;

    final Menus menus;
    private final LearnModel model;

    public LearnController(LearnModel model, Navigator navigator) {
        this.model = model;
        ObservableValue<ExerciseState> shown =
                model.page.flatMap(page -> page == LearnPage.EXERCISE ? model.exercise.state : null);
        hint = new Action(WORDS, "hint", model.exercise::hint)
                .when(shown.map(now -> !now.isSolved()))
                .icon(Feather.HELP_CIRCLE)
                .shortcut("Shortcut+I");
        retry = new Action(WORDS, "retry", model.exercise::retry)
                .when(shown.map(now -> true))
                .icon(Feather.ROTATE_CCW)
                .shortcut("Shortcut+R");
        next = new Action(WORDS, "next", model::next)
                .when(shown.map(ExerciseState::isSolved))
                .icon(Feather.ARROW_RIGHT)
                .shortcut("Page Down")
                .text(shown.map(now -> model.exercise.following(now) >= 0
                                ? "next"
                                : model.lessonAfter(now).isEmpty() ? "finish" : "next-lesson")
                        .orElse("next")
                        .map(WORDS::say));
        back = unless(LearnPage.COURSE, "back", model::leave)
                .icon(Feather.ARROW_LEFT)
                .shortcut("Shortcut+W");
        practise = unless(LearnPage.LOADING, "practice.title", model::practise).shortcut("Shortcut+T");
        progress = new Action(
                        WORDS,
                        "progress",
                        () -> Optional.ofNullable(model.people.user.get().id()).ifPresent(navigator::showPerson))
                .when(model.people.user.map(who -> who.id() != null))
                .icon(Feather.BAR_CHART_2)
                .shortcut("Shortcut+P");
        play = new Action(WORDS, "play", navigator::playComputer).icon(Feather.PLAY);

        menus = new Menus(List.of(List.of(hint, retry, next), List.of(back, practise, progress)), List.of(), List.of());
    }

    void open(Lesson lesson) {
        model.open(lesson);
    }

    void openFreeBoard(Role role) {
        model.openFreeBoard(role);
    }

    void answer(Answer answer) {
        model.exercise.answer(answer);
    }

    void jumpTo(int index) {
        model.exercise.jumpTo(index);
    }

    private Action unless(LearnPage open, String key, Runnable work) {
        return new Action(WORDS, key, work).when(model.page.map(page -> page != open && page != LearnPage.LOADING));
    }
}
