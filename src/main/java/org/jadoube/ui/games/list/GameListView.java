package org.jadoube.ui.games.list;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.chips;
import static org.jadoube.ui.controls.ActionControls.menuButton;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.catchTyping;
import static org.jadoube.ui.controls.Controls.emptyPage;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.spacer;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.CustomTextField;
import org.controlsfx.control.textfield.TextFields;
import org.jadoube.library.Ability;
import org.jadoube.library.search.GameQuery;
import org.jadoube.library.search.Listing;
import org.jadoube.text.SearchText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.FillingScrollPane;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.games.tabs.FileController;
import org.jadoube.ui.games.tabs.OtherFilesView;
import org.jadoube.ui.games.tabs.TabModel;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The page with the table: the filter above it, and below it what can be done with the games. */
public final class GameListView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("games");

    private final GameListModel list;
    private final CustomTextField filter =
            named("games-filter", grown((CustomTextField) TextFields.createClearableTextField()));
    private final GameTableView table;

    /** The four actions lead to other pages. */
    public GameListView(
            GameListModel list,
            GameListController controller,
            FileController file,
            Action search,
            Action explore,
            Action addGame,
            Action addPosition) {
        this.list = list;
        table = grown(new GameTableView(list, controller));
        list.query
                .map(GameQuery::isUnfiltered)
                .subscribe(whole -> table.setPlaceholder(
                        emptyPage(whole ? Picture.NO_GAMES : Picture.NO_MATCH, bound(list.whyEmpty, wrapping("")))));
        table.addEventFilter(KeyEvent.KEY_TYPED, event -> catchTyping(event, filter));
        filter.setPromptText(WORDS.say("filter.prompt"));
        filter.setAccessibleText(WORDS.say("filter.prompt"));
        filter.setLeft(new FontIcon(Feather.SEARCH));
        filter.textProperty().bindBidirectional(list.filter);
        filter.addEventFilter(KeyEvent.KEY_PRESSED, this::keyInFilter);
        list.filterRequests.subscribe((old, now) -> {
            filter.requestFocus();
            filter.selectAll();
        });
        // A restart finds the game that was last open a moment after it has shown the table.
        list.tabs.shown.map(TabModel.State::game).subscribe((old, game) -> {
            if (old == null && table.isFocused()) {
                focus();
            }
        });
        ObservableValue<String> summary = list.query.map(SearchText::summary);
        HBox asked = styled(
                row(
                        named("games-summary", grown(bound(summary, wrapping("")))),
                        spacer(),
                        whole(button(controller.showAll, Styles.SMALL))),
                "search-bar");
        Label count = named("games-count", bound(list.listing.map(GameListView::count), label("", Styles.TEXT_MUTED)));
        ObservableValue<Boolean> any = controller.replay.enabled();
        getChildren()
                .add(new FillingScrollPane(styled(
                        new VBox(
                                showWhile(
                                        list.tabs.shown.map(
                                                state -> state.tab().collection.knowsPlayers()),
                                        chips(controller.people)),
                                flow(
                                        styled(filter, "games-filter"),
                                        button(search),
                                        button(explore),
                                        button(controller.solve),
                                        count),
                                showWhile(summary.map(text -> !text.isEmpty()), asked),
                                table,
                                flow(
                                        whileEnabled(controller.play, Styles.ACCENT),
                                        whileEnabled(controller.replay, Styles.ACCENT),
                                        whileEnabled(controller.resume),
                                        showWhile(any, menuButton(controller.onSelected)),
                                        showWhile(any, menuButton(controller.onShown)),
                                        button(addGame),
                                        showWhile(file.has(Ability.ADD_POSITIONS), button(addPosition)),
                                        showWhile(file.has(Ability.UNDO), button(controller.undo)),
                                        showWhile(file.has(Ability.SAVE), button(file.save))),
                                showWhile(
                                        list.tabs.shown.map(state -> state.tab().equals(list.tabs.home())),
                                        new OtherFilesView(list.tabs, file))),
                        "page",
                        "list-page")));
    }

    @Override
    public void focus() {
        if (table.getScene() == null) {
            applyCss(); // Until the scroll pane has its skin, the table is not in the scene.
        }
        table.focusAt(list.listing.get().placeOf(list.tabs.current().wanted()));
    }

    private static Button whileEnabled(Action action, String... styleClasses) {
        return showWhile(action.enabled(), button(action, styleClasses));
    }

    private static String count(Listing shown) {
        return WORDS.say(
                shown.size() == shown.total() ? "count.all" : "count.some",
                "shown",
                shown.size(),
                "total",
                shown.total());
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
