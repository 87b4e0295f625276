package org.jadoube.ui.people;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.chips;
import static org.jadoube.ui.controls.ActionControls.menuButton;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.emptyPage;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.page;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.PageStyles;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.controls.PageView.Menus;

/** Everyone's faces, and under them one person's page. */
public final class PeopleView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("people");

    private final PeopleController controller;

    public PeopleView(PeopleModel model, PeopleController controller) {
        this.controller = controller;
        PageStyles.add(this, "people/people.css");
        Label change = named("people-change", bound(model.lastChange.map(PeopleModel.Undoable::text), wrapping("")));
        // Undo stands clear of where Remove was, so that a double click cannot press both.
        HBox undo = styled(row(whole(button(controller.undo)), change), "notice", "news");
        FlowPane buttons = flow(
                button(controller.edit),
                showWhile(controller.merge.enabled(), menuButton(controller.merge)),
                button(controller.remove));
        // The focus would otherwise pass to Remove, on the next person's page.
        model.lastChange.subscribe((old, now) -> focus());
        StackPane holder = new StackPane();
        model.page.subscribe(page ->
                holder.getChildren().setAll(page == null ? List.of() : List.of(new PersonView(page, controller))));
        Label name = named(
                "person-name",
                bound(model.page.map(page -> page.person().name()), wrapping("", "page-title", "person-title")));
        name.graphicProperty().bind(model.page.map(page -> new PictureView(Picture.of(page.person()))));
        VBox nobody = emptyPage(Picture.GUEST, wrapping(WORDS.say("none")));
        getChildren()
                .add(page(new VBox(
                        row(
                                grown(chips(controller.people)),
                                whole(button(controller.week)),
                                whole(button(controller.club, Styles.FLAT)),
                                whole(button(controller.bin, Styles.FLAT))),
                        showWhile(controller.undo.enabled(), undo),
                        showWhile(model.roster.portraits.map(List::isEmpty), nobody),
                        showWhile(
                                controller.edit.enabled(), new ColumnsPane(8, name, styled(buttons, "person-buttons"))),
                        holder)));
    }

    @Override
    public void focus() {
        requestFocus();
    }

    @Override
    public ObservableValue<Menus> menus() {
        return new SimpleObjectProperty<>(controller.menus);
    }
}
