package org.jadoube.ui.shell;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.iconButton;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.spacer;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;

import java.util.List;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import javafx.stage.PopupWindow;
import org.jadoube.text.Words;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.Controls;

/** The rail: the places, Settings, the switch for reading aloud, and who is using the program. */
final class RailView extends VBox {
    /** A family's faces stand ready for one click. A club's are in the list. */
    private static final int MAX_FACES = 4;

    /** A rail that is fewer ems of its text high than this has no room for icons above its words. */
    private static final double ROOMY_EMS = 32;

    private static final double PLACE_EMS = 6;

    /** {@code refocus} gives the keyboard back to the page. */
    RailView(RosterModel people, ObservableValue<Boolean> club, WindowController controller, Runnable refocus) {
        getStyleClass().add("rail");
        for (Screen place : Screen.places()) {
            Node button = whole(ActionControls.toggle(controller.place(place)));
            getChildren().add(place == Screen.CLUB ? Controls.showWhile(club, button) : button);
        }
        addEventHandler(ActionEvent.ACTION, event -> refocus.run());

        ColumnsPane others = styled(new ColumnsPane(0), "other-people");
        Observables.watch(
                () -> {
                    List<RosterModel.Portrait> rest = people.portraits.get().stream()
                            .filter(who ->
                                    !Objects.equals(who.id(), people.user.get().id()))
                            .toList();
                    others.getChildren()
                            .setAll(rest.stream()
                                    .limit(rest.size() > MAX_FACES || club.getValue() ? 0 : MAX_FACES)
                                    .map(who -> iconButton(controller.people.become("become", who)))
                                    .toList());
                },
                people.portraits,
                people.user,
                club);

        Button user = named("user", styled(new Button(), "user-button"));
        user.setMnemonicParsing(false);
        people.user.subscribe(who -> {
            user.setText(who.name());
            user.setGraphic(new PictureView(who.picture()));
            user.setAccessibleText(Words.of("people").say("using", "name", who.name()));
        });
        user.setOnAction(event -> {
            ContextMenu list = new ContextMenu(
                    ActionControls.menuItems(controller.people.userMenu()).toArray(MenuItem[]::new));
            Bounds button = user.localToScreen(user.getLayoutBounds());
            list.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_BOTTOM_LEFT);
            list.show(this, button.getMaxX(), button.getMaxY());
        });
        getChildren()
                .addAll(
                        whole(ActionControls.toggle(controller.readAloudSwitch(), "rail-switch")),
                        spacer(),
                        others,
                        user);
        setMinHeight(0);
        Observables.watch(
                () -> pseudoClassStateChanged(
                        PseudoClass.getPseudoClass("crowded"),
                        getHeight()
                                < (ROOMY_EMS + (club.getValue() ? PLACE_EMS : 0))
                                        * user.getFont().getSize()),
                club,
                heightProperty(),
                user.fontProperty());
    }
}
