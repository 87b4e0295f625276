package org.jadoube.ui.games;

import static org.jadoube.ui.games.GamesPlace.WORDS;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.CustomTextField;
import org.controlsfx.control.textfield.TextFields;
import org.jadoube.pgn.file.GameColumn;
import org.jadoube.pgn.file.GameQuery;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Controls;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The page with the table: the file's name, the filter, and the games. */
final class ListController {
    private final Label title = Controls.label("", "page-title");
    private final Label count = Controls.label("", Styles.TEXT_MUTED);
    private final Label nothing = Controls.label("", Styles.TEXT_MUTED);
    private final CustomTextField filter = (CustomTextField) TextFields.createClearableTextField();
    private final Action showAll = new Action(WORDS, "games.show-all", this::showAll).icon(Feather.X);
    private final HBox search = Controls.row(
            new FontIcon(Feather.CROSSHAIR),
            Controls.label(WORDS.say("find.showing")),
            Controls.spacer(),
            showAll.button(Styles.SMALL));
    private final GameTableView table;
    private final VBox view;
    private final Action openChosen;
    private @Nullable FileModel file;
    private int digits;

    /** {@code open} hears a game's index in the file. */
    ListController(IntConsumer open, Action choose, Action save) {
        IntConsumer openPlace = place -> {
            if (file != null && place < file.rows().size()) {
                open.accept(file.rows().indexAt(place));
            }
        };
        table = new GameTableView(openPlace, this::sort);
        table.setPlaceholder(nothing);
        openChosen = new Action(
                        WORDS,
                        "games.replay",
                        () -> openPlace.accept(
                                Math.max(0, table.getSelectionModel().getSelectedIndex())))
                .icon(Feather.PLAY);
        count.setId("games-count");
        count.setMinWidth(Region.USE_PREF_SIZE);
        filter.setId("games-filter");
        filter.setPromptText(WORDS.say("filter.prompt"));
        filter.setAccessibleText(WORDS.say("filter.prompt"));
        filter.setLeft(new FontIcon(Feather.SEARCH));
        filter.textProperty()
                .addListener((property, old, text) ->
                        ask(query -> new GameQuery(text.strip(), query.column(), query.descending())));
        filter.addEventFilter(KeyEvent.KEY_PRESSED, this::keyInFilter);
        table.addEventFilter(KeyEvent.KEY_TYPED, this::typedInTable);
        search.getStyleClass().add("search-bar");
        HBox.setHgrow(filter, Priority.ALWAYS);
        VBox.setVgrow(table, Priority.ALWAYS);
        List<Button> buttons = List.of(choose.button(), save.button(), openChosen.button(Styles.ACCENT));
        buttons.forEach(button -> button.setMinWidth(Region.USE_PREF_SIZE));
        HBox heading = Controls.row(title, count, Controls.spacer(), buttons.get(0), buttons.get(1));
        view = new VBox(heading, Controls.row(filter, buttons.get(2)), search, table);
        view.getStyleClass().add("page");
    }

    Region view() {
        return view;
    }

    /** Starts afresh, on another file. */
    void reset() {
        file = null;
        filter.clear();
        table.getSortOrder().clear();
        table.getSelectionModel().clearSelection();
        table.scrollTo(0);
    }

    void show(FileModel shown, String name) {
        file = shown;
        int rows = shown.rows().size();
        title.setText(name);
        String games =
                rows == shown.size() ? WORDS.say("count.all", rows) : WORDS.say("count.some", rows, shown.size());
        count.setText(shown.edits().isEmpty() ? games : WORDS.say("count.unsaved", games));
        boolean looking =
                shown.tasks().has(TasksModel.Kind.FIND) || shown.rows().isSelecting();
        nothing.setText(WORDS.say(looking ? "table.looking" : "table.empty"));
        Controls.showIf(shown.sought().isPresent(), search);
        openChosen.enabled().set(rows > 0);
        table.show(shown);
        int needed = Integer.toString(shown.size()).length();
        if (needed != digits) {
            digits = needed;
            table.fitColumns();
        }
    }

    /** Puts the focus on the table, at a game if that is in it. */
    void focus(int index) {
        int place = file == null || index < 0 ? -1 : file.rows().placeOf(index);
        if (!table.getItems().isEmpty()) {
            table.choose(Math.max(0, place));
        }
        table.requestFocus();
    }

    void clearFilter() {
        filter.clear();
    }

    void focusFilter() {
        filter.requestFocus();
        filter.selectAll();
    }

    private void sort(GameColumn column, boolean descending) {
        ask(query -> new GameQuery(query.filter(), column, descending));
    }

    private void ask(UnaryOperator<GameQuery> change) {
        GameQuery asked = file == null ? null : change.apply(file.rows().query());
        if (file != null && asked != null && !asked.equals(file.rows().query())) {
            file.rows().ask(asked);
            table.getSelectionModel().clearSelection();
            table.scrollTo(0);
        }
    }

    private void showAll() {
        if (file != null) {
            file.find(null);
        }
    }

    private void keyInFilter(KeyEvent event) {
        switch (event.getCode()) {
            case DOWN, ENTER -> focus(-1);
            case ESCAPE -> filter.clear();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void typedInTable(KeyEvent event) {
        String typed = event.getCharacter();
        if (!typed.isEmpty()
                && Character.isLetterOrDigit(typed.charAt(0))
                && !event.isShortcutDown()
                && !event.isAltDown()) {
            filter.requestFocus();
            filter.setText(typed);
            filter.end();
            event.consume();
        }
    }
}
