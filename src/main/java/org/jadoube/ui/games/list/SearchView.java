package org.jadoube.ui.games.list;

import static org.jadoube.ui.controls.Controls.checkBox;
import static org.jadoube.ui.controls.Controls.choice;
import static org.jadoube.ui.controls.Controls.field;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.TextField;
import org.jadoube.library.search.GameSearch;
import org.jadoube.library.search.KnownNames;
import org.jadoube.text.Words;

/** The dialog that searches by field. */
public final class SearchView extends FieldsView {
    private static final Words WORDS = Words.of("games");

    public SearchView(SearchModel model, GameListController controller) {
        super(
                WORDS.say("search.title"),
                new ButtonType(WORDS.say("search.go"), ButtonBar.ButtonData.OK_DONE),
                button -> controller.closeSearch(model, button));
        getDialogPane().getStyleClass().add("search-form");
        addNames(model, GameSearch.SearchField.PLAYER, model.list.players);
        addRow(
                WORDS.say("search.seat"),
                choice(
                        "search-seat",
                        List.of(GameSearch.PlayerColour.values()),
                        seat -> WORDS.name("seat", seat),
                        model.seat));
        addRow(
                WORDS.say("search.verdict"),
                choice(
                        "search-verdict",
                        List.of(GameSearch.Verdict.values()),
                        verdict -> WORDS.name("verdict", verdict),
                        model.verdict));
        addRow(WORDS.say("search.dates"), range("date", model.from, model.until));
        addRow(WORDS.say("search.ratings"), range("rating", model.least, model.most));
        addNames(model, GameSearch.SearchField.EVENT, model.list.events);
        for (GameSearch.SearchField field : List.of(GameSearch.SearchField.OPENING, GameSearch.SearchField.COMMENTS)) {
            addRow(
                    WORDS.name("search", field),
                    field("search-" + Words.id(field), WORDS.name("search", field), model.words(field)));
        }
        addBelow(
                model.position == null
                        ? wrapping(WORDS.say("search.no-position"), Styles.TEXT_MUTED, Styles.TEXT_SMALL)
                        : checkBox("search-position", WORDS.say("search.position"), model.atPosition));
    }

    private void addNames(SearchModel model, GameSearch.SearchField field, ObservableValue<KnownNames> names) {
        addRow(
                WORDS.name("search", field),
                new CompletingField(
                        "search-" + Words.id(field), WORDS.name("search", field), model.words(field), names));
    }

    private Node range(String kind, SearchModel.Bound from, SearchModel.Bound to) {
        return row(bound(kind, "from", from), whole(label("–")), bound(kind, "to", to));
    }

    private TextField bound(String kind, String end, SearchModel.Bound bound) {
        String prompt = WORDS.say("search." + kind + "." + end);
        TextField field = grown(field("search-" + kind + "-" + end, prompt, bound.text()));
        field.setPromptText(prompt);
        field.setPrefColumnCount(6);
        return checked(field, bound.problem());
    }
}
