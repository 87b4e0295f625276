package org.jadoube.ui.games.tabs;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.menuButton;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.Zoom;

/** The row of open files, and the ways to open or begin another. Its height never changes, so neither does the board's. */
public final class TabsView extends HBox {
    private static final double HEIGHT = 36;

    /** Only its headings are used: the pages below serve every tab. */
    private final TabPane headings = named("games-tabs", grown(new TabPane()));

    private final Map<TabModel, Tab> made = new HashMap<>();
    private final FileController controller;
    private boolean showing;

    public TabsView(TabsModel model, FileController controller, Runnable focusPage) {
        this.controller = controller;
        getStyleClass().add("file-tabs");
        headings.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        headings.setMinWidth(0);
        headings.setPrefWidth(0);
        headings.setFocusTraversable(false);
        headings.focusedProperty().subscribe((old, focused) -> {
            if (focused) {
                Platform.runLater(focusPage);
            }
        });
        headings.getSelectionModel().selectedItemProperty().subscribe((old, tab) -> {
            if (!showing && tab != null) {
                controller.select((TabModel) tab.getUserData());
            }
        });
        getChildren()
                .addAll(
                        headings,
                        showWhile(
                                controller.encoding.enabled(),
                                whole(styled(menuButton(controller.encoding), Styles.FLAT))),
                        whole(button(controller.choose, Styles.FLAT)),
                        whole(button(controller.begin, Styles.FLAT)),
                        whole(button(controller.bin, Styles.FLAT)));
        model.faces.subscribe(this::show);
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        return getScene() == null
                ? HEIGHT
                : Math.ceil(HEIGHT * Zoom.of(getScene().getWidth(), getScene().getHeight()).factor);
    }

    @Override
    protected void layoutChildren() {
        headings.setTabMinHeight(getHeight() - 1);
        headings.setTabMaxHeight(getHeight() - 1);
        super.layoutChildren();
    }

    private void show(List<TabsModel.TabFace> faces) {
        showing = true;
        made.keySet().retainAll(faces.stream().map(TabsModel.TabFace::tab).toList());
        headings.getTabs().retainAll(made.values());
        for (TabsModel.TabFace face : faces) {
            Tab tab = made.computeIfAbsent(face.tab(), this::add);
            String name = face.name().length() > 32
                    ? face.name().substring(0, face.name().offsetByCodePoints(30, -1)) + "…"
                    : face.name();
            tab.setText(face.edited() ? Words.of("games").say("tab.edited", "name", name) : name);
            tab.setClosable(face.closable());
            tab.setTooltip(
                    face.place() == null ? null : new Tooltip(face.place().toString()));
            if (face.current()) {
                headings.getSelectionModel().select(tab);
            }
        }
        showing = false;
    }

    private Tab add(TabModel model) {
        Tab tab = new Tab();
        tab.setUserData(model);
        tab.setOnCloseRequest(event -> {
            event.consume();
            controller.close(model);
        });
        headings.getTabs().add(tab);
        return tab;
    }
}
