package org.jadoube.ui.learn.training;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.learn.games.Finding;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardController;
import org.jadoube.ui.board.BoardLayout;
import org.jadoube.ui.board.BoardView;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.NoticeSlot;
import org.jadoube.ui.controls.PageView;

/** The positions behind one finding: a list, and a board that shows the chosen one. */
final class FindingView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("weaknesses");

    private final ListView<Finding.Moment> list = grown(named("moments", new ListView<>()));

    FindingView(WeaknessesModel model, TrainingController actions) {
        Label title = bound(model.opened.map(now -> now.finding().label()).orElse(""), wrapping("", Styles.TITLE_3));
        Label count = bound(model.opened.map(FindingView::count).orElse(""), wrapping("", Styles.TEXT_MUTED));
        Label sentence = bound(model.shown.map(Finding.Moment::sentence).orElse(""), named("moment", wrapping("")));
        list.setPrefHeight(0);
        list.accessibleTextProperty().bind(count.textProperty());
        list.setCellFactory(unused -> new TwoPartCell<>(Finding.Moment::move, Finding.Moment::title));
        list.getSelectionModel()
                .selectedItemProperty()
                .subscribe(moment -> Optional.ofNullable(moment).ifPresent(actions::show));
        model.opened.subscribe(now -> {
            list.getItems().setAll(now == null ? List.of() : now.moments());
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
        });
        HBox header = row(whole(ActionControls.iconButton(actions.closeFinding)), title);
        header.setMinHeight(USE_PREF_SIZE);
        VBox column = styled(
                new VBox(
                        header,
                        count,
                        new NoticeSlot(),
                        list,
                        sentence,
                        new ColumnsPane(
                                6,
                                whole(button(actions.analyse)),
                                whole(button(actions.practiseOpened, Styles.ACCENT)))),
                "teacher");
        getChildren().add(new BoardLayout(new BoardView(model.board, new BoardController(model.board)), column));
    }

    @Override
    public void focus() {
        applyCss();
        list.requestFocus();
    }

    private static String count(WeaknessesModel.Opened opened) {
        int all = opened.finding().spots().size();
        return WORDS.sentence(all > opened.moments().size() ? "moments.some" : "moments")
                .with("count", all)
                .with("shown", opened.moments().size())
                .text();
    }
}
