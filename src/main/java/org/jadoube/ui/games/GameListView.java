package org.jadoube.ui.games;

import static org.jadoube.ui.common.ActionControls.button;
import static org.jadoube.ui.common.Controls.bound;
import static org.jadoube.ui.common.Controls.catchTyping;
import static org.jadoube.ui.common.Controls.emptyPage;
import static org.jadoube.ui.common.Controls.flow;
import static org.jadoube.ui.common.Controls.grown;
import static org.jadoube.ui.common.Controls.label;
import static org.jadoube.ui.common.Controls.named;
import static org.jadoube.ui.common.Controls.row;
import static org.jadoube.ui.common.Controls.showWhile;
import static org.jadoube.ui.common.Controls.spacer;
import static org.jadoube.ui.common.Controls.styled;
import static org.jadoube.ui.common.Controls.whole;
import static org.jadoube.ui.common.Controls.wrapping;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.CustomTextField;
import org.controlsfx.control.textfield.TextFields;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.PageView;
import org.jadoube.ui.games.GameListModel.Listing;
import org.jadoube.ui.games.GamesModel.GamesState;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The page with the table: the file's name, the filter, and the games. */
final class GameListView extends VBox implements PageView {
    private static final Words WORDS = Words.of("games");

    private final GamesModel model;
    private final CustomTextField filter =
            named("games-filter", grown((CustomTextField) TextFields.createClearableTextField()));
    private final GameTableView table;

    GameListView(GamesModel model, GamesController controller) {
        this.model = model;
        GameListModel list = model.list;
        table = grown(new GameTableView(list, controller));
        table.setPlaceholder(emptyPage(
                Picture.NO_MATCH,
                bound(
                        Observables.derive(
                                () -> WORDS.say(
                                        list.selecting.get()
                                                        || model.state.get().finding()
                                                ? "table.looking"
                                                : "table.empty"),
                                list.selecting,
                                model.state),
                        wrapping(""))));
        table.addEventFilter(KeyEvent.KEY_TYPED, event -> catchTyping(event, filter));
        filter.setPromptText(WORDS.say("filter.prompt"));
        filter.setAccessibleText(WORDS.say("filter.prompt"));
        filter.setLeft(new FontIcon(Feather.SEARCH));
        filter.textProperty().bindBidirectional(list.filter);
        filter.addEventFilter(KeyEvent.KEY_PRESSED, this::keyInFilter);
        model.filterRequests.subscribe((old, now) -> {
            filter.requestFocus();
            filter.selectAll();
        });

        Label title = bound(model.state.map(GamesState::name), label("", "page-title"));
        Label count =
                named("games-count", whole(bound(list.listing.map(GameListView::count), label("", Styles.TEXT_MUTED))));
        Action replay = new Action(
                        WORDS,
                        "games.replay",
                        () -> controller.openPlace(table.getSelectionModel().getSelectedIndex()))
                .icon(Feather.PLAY)
                .when(list.listing.map(shown -> shown.size() > 0));
        HBox search = styled(
                row(
                        new FontIcon(Feather.CROSSHAIR),
                        wrapping(WORDS.say("find.showing")),
                        spacer(),
                        whole(button(controller.showAll, Styles.SMALL))),
                "search-bar");
        getStyleClass().add("page");
        getChildren()
                .addAll(
                        flow(
                                button(controller.toMine, Styles.FLAT),
                                styled(title, "file-title"),
                                count,
                                button(controller.choose),
                                button(controller.save)),
                        row(filter, whole(button(replay, Styles.ACCENT))),
                        showWhile(list.listing.map(shown -> shown.rows().sought() != null), search),
                        table);
    }

    @Override
    public void focus() {
        table.focusAt(model.state.get().place());
    }

    private static String count(Listing shown) {
        int all = shown.rows().count();
        String games = WORDS.say(shown.size() == all ? "count.all" : "count.some", shown.size(), all);
        return shown.rows().edited().isEmpty() ? games : WORDS.say("count.unsaved", games);
    }

    private void keyInFilter(KeyEvent event) {
        switch (event.getCode()) {
            case DOWN, ENTER -> table.focusAt(0);
            case ESCAPE -> filter.clear();
            default -> {
                return;
            }
        }
        event.consume();
    }
}
