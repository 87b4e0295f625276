package org.jadoube.ui.shell;

import static org.jadoube.ui.common.ActionControls.button;
import static org.jadoube.ui.common.Controls.resource;
import static org.jadoube.ui.common.Controls.spacer;
import static org.jadoube.ui.common.Controls.styled;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.Image;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardView;
import org.jadoube.ui.common.ActionControls;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.PageView;
import org.jadoube.ui.common.PagesView;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.moves.MoveField;
import org.jadoube.ui.shell.WindowModel.Panel;
import org.jadoube.ui.shell.WindowModel.Place;
import org.jadoube.ui.shell.WindowModel.Screen;
import org.kordamp.ikonli.feather.Feather;

/** The one window: a menu bar, a rail of places, and the screen that is showing. */
final class WindowView extends BorderPane {
    private static final Words WORDS = Words.of("shell");
    private static final double TEXT_PIXELS = 14;

    private final WindowController controller;
    private final PagesView<Screen> pages;
    private final MenuBar bar;
    private final Map<PageView, List<List<MenuItem>>> menus = new HashMap<>();

    /** A panel is made with the keys that work just now, and what each does. */
    WindowView(
            Stage stage,
            WindowModel model,
            WindowController controller,
            Function<Screen, Node> screens,
            BiFunction<Panel, Map<String, String>, Node> panels) {
        this.controller = controller;
        // Before the first control is made, or JavaFX loads its own theme first.
        model.settings
                .property(SettingsModel.THEME)
                .subscribe(theme -> Application.setUserAgentStylesheet(
                        (theme == SettingsModel.Theme.DARK ? new PrimerDark() : new PrimerLight())
                                .getUserAgentStylesheetBSS()));
        styleProperty()
                .bind(model.settings
                        .property(SettingsModel.TEXT_PERCENT)
                        .map(percent -> "-fx-font-size: " + TEXT_PIXELS * percent / 100 + "px;"));
        Scene scene = new Scene(this);
        scene.getStylesheets().addAll(resource("window.css"), resource("board.css"));
        stage.setScene(scene);
        stage.setTitle(WORDS.say("title"));
        stage.getIcons().add(new Image(resource("icon.png")));

        bar = new MenuBar();
        bar.setUseSystemMenuBar(true);
        for (String name : List.of("game", "edit", "view", "help")) {
            bar.getMenus().add(new Menu(WORDS.say("menu." + name)));
        }
        pages = new PagesView<>(model.screen, screens);
        setTop(bar);
        setLeft(rail());
        setCenter(new NoticesView(model.prompts, controller, pages));
        new DialogsView(stage, model, controller, panel -> panels.apply(panel, keys()));

        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() || event.getDragboard().hasString()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            controller.take(event.getDragboard());
            event.setDropCompleted(true);
        });
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::shortcut);
        scene.setOnKeyPressed(controller::key);
        place(stage);
        // The menus are filled once the board is up, as nobody can open one sooner.
        stage.setOnShown(event -> {
            pages.focus();
            Platform.runLater(() -> model.screen.subscribe(screen -> fillMenus()));
        });
        stage.setOnCloseRequest(event -> {
            event.consume();
            controller.quit();
        });
        controller.storage.ended.subscribe((old, ended) -> stage.close());
    }

    private VBox rail() {
        VBox rail = styled(new VBox(), "rail");
        List<Feather> icons = List.of(Feather.PLAY_CIRCLE, Feather.FOLDER, Feather.BOOK_OPEN);
        for (Place place : Place.values()) {
            ToggleButton button = ActionControls.toggle(controller.place(place).icon(icons.get(place.ordinal())));
            button.addEventHandler(ActionEvent.ACTION, event -> pages.focus());
            rail.getChildren().add(button);
        }
        rail.getChildren()
                .addAll(
                        spacer(),
                        button(controller.myGames("rail.my-games").icon(Feather.ARCHIVE)),
                        button(controller.panel("rail.settings", Panel.SETTINGS).icon(Feather.SETTINGS)));
        return rail;
    }

    private void place(Stage stage) {
        Rectangle2D bounds = controller.placement.bounds(
                javafx.stage.Screen.getPrimary().getVisualBounds(),
                javafx.stage.Screen.getScreens().stream()
                        .map(monitor -> monitor.getVisualBounds())
                        .toList());
        stage.setMinWidth(Math.min(PlacementModel.MIN_WIDTH, bounds.getWidth()));
        stage.setMinHeight(Math.min(PlacementModel.MIN_HEIGHT, bounds.getHeight()));
        stage.setX(bounds.getMinX());
        stage.setY(bounds.getMinY());
        stage.setWidth(bounds.getWidth());
        stage.setHeight(bounds.getHeight());
        stage.setMaximized(controller.placement.isMaximised());
        Observables.watch(
                () -> controller.moved(
                        stage.isMaximized() || stage.isIconified() || stage.isFullScreen()
                                ? null
                                : new Rectangle2D(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight()),
                        stage.isMaximized()),
                stage.xProperty(),
                stage.yProperty(),
                stage.widthProperty(),
                stage.heightProperty(),
                stage.maximizedProperty());
    }

    private void fillMenus() {
        List<List<MenuItem>> items = menus.computeIfAbsent(
                pages.shown(),
                page -> controller
                        .menus(
                                page.menus(),
                                () -> board().ifPresent(Node::requestFocus),
                                () -> board().map(board -> board.picture(WindowController.PICTURE_PIXELS)))
                        .stream()
                        .map(ActionControls::menuItems)
                        .toList());
        // All at once, or a key that moves to an earlier menu is unregistered when the later one is cleared.
        bar.getMenus().forEach(menu -> menu.getItems().clear());
        IntStream.range(0, items.size())
                .forEach(menu -> bar.getMenus().get(menu).getItems().addAll(items.get(menu)));
    }

    private Stream<MenuItem> itemsWithKeys() {
        return bar.getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> item.getAccelerator() != null);
    }

    /** Read from the menus, so that Help's list cannot fall out of date. */
    private Map<String, String> keys() {
        Map<String, String> keys = new LinkedHashMap<>();
        itemsWithKeys()
                .forEach(item -> keys.put(
                        item.getAccelerator().getDisplayText(), item.getText().replace("…", "")));
        return keys;
    }

    /** The move field nearly always has the focus, but undo, copy and paste there are meant for the game. */
    private void shortcut(KeyEvent event) {
        if (event.getTarget() instanceof MoveField && event.isShortcutDown()) {
            itemsWithKeys()
                    .filter(item -> !item.isDisable() && item.getAccelerator().match(event))
                    .findFirst()
                    .ifPresent(item -> {
                        event.consume();
                        item.fire();
                    });
        }
    }

    private Optional<BoardView> board() {
        return pages.lookupAll(".board").stream()
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .map(BoardView.class::cast)
                .findFirst();
    }
}
