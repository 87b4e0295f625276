package org.jadoube.ui.learn;

import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.PageStyles;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.controls.PageView.Menus;
import org.jadoube.ui.controls.PagesView;
import org.jadoube.ui.learn.LearnModel.LearnPage;
import org.jadoube.ui.learn.training.TrainingView;

/** One of Learn's pages: the course, a demonstration, an exercise or the search for puzzles. */
public final class LearnView extends StackPane implements PageView {
    private static final class LoadingView extends Label implements PageView {
        LoadingView() {
            super(Words.of("learn").say("loading"));
        }

        @Override
        public void focus() {
            requestFocus();
        }
    }

    private final PagesView<LearnPage> pages;
    private final LearnController controller;

    public LearnView(LearnModel model, LearnController controller) {
        this.controller = controller;
        getStyleClass().add("learn");
        PageStyles.add(this, "learn/learn.css");
        pages = new PagesView<>(model.page, page -> switch (page) {
            case LOADING -> new LoadingView();
            case COURSE -> new CourseView(model, controller);
            case DEMONSTRATION -> new DemonstrationView(model, controller);

            case TRAINING -> new TrainingView(model.training, controller.training, controller.back);
            case HUNT -> new PuzzleHuntView(model.hunt, controller);
            case EXERCISE -> new ExerciseView(model, controller);
        });
        getChildren().add(pages);
    }

    @Override
    public void focus() {
        pages.focus();
    }

    @Override
    public ObservableValue<Menus> menus() {
        return new SimpleObjectProperty<>(controller.menus);
    }
}
