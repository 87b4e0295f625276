package org.jadoube.ui.shell;

import static org.jadoube.ui.controls.Controls.resource;
import static org.jadoube.ui.controls.Controls.reveal;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.MenuItem;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import javafx.util.Subscription;
import org.jadoube.rules.Side;
import org.jadoube.store.OperatingSystem;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Typefaces;
import org.jadoube.ui.board.BoardView;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.NoticeSlot;
import org.jadoube.ui.controls.PageStyles;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.controls.PagesView;
import org.jadoube.ui.controls.Zoom;
import org.jadoube.ui.shell.WindowModel.Panel;

/** The one window: a menu bar, a rail of places, and the screen that is showing. */
final class WindowView extends BorderPane {
    private static final Words WORDS = Words.of("shell");
    private static final double TEXT_PIXELS = 14;
    private static final int PROJECTOR_PERCENT = 130;

    private final WindowController controller;
    private final PagesView<Screen> pages;
    private final MenusView bar;
    private final Map<PageView.Menus, List<List<MenuItem>>> menus = new HashMap<>();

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
        Typefaces.loadWindowFont();
        Rectangle2D bounds = stage.isShowing()
                ? new Rectangle2D(
                        0, 0, stage.getScene().getWidth(), stage.getScene().getHeight())
                : place(stage);
        controller.hold(follow(stage));
        // With its size known and its styles in place before any node joins it, each node is styled and laid out once.
        Scene scene = new Scene(new Group(), bounds.getWidth(), bounds.getHeight());
        scene.getStylesheets().addAll(resource("window.css"), resource("board.css"));
        stage.setTitle(WORDS.say("title"));

        bar = new MenusView(scene, OperatingSystem.local());
        NoticeSlot notices = NoticeSlot.home(scene, new NoticesView(model, controller));
        BorderPane centre = new BorderPane(null, null, null, styled(notices, "notices-home"), null);
        centre.setMinSize(0, 0);
        setCenter(centre);
        getChildren().add(new PageStyles(scene));
        pages = new PagesView<>(model.screen, screens);
        pages.prepareAhead(List.of(Screen.NEW_GAME, Screen.GAMES, Screen.LEARN, Screen.SETUP));
        centre.setCenter(pages);
        ObservableValue<Boolean> windowed = model.settings.projecting.map(on -> !on);
        setTop(showWhile(windowed, bar));
        setLeft(showWhile(
                windowed,
                new RailView(model.roster, model.settings.property(SettingsModel.CLUB), controller, pages::focus)));
        Observables.watch(
                () -> scale(Zoom.of(scene.getWidth(), scene.getHeight()), model.settings),
                scene.widthProperty(),
                scene.heightProperty(),
                model.settings.projecting,
                model.settings.property(SettingsModel.TEXT_PERCENT));
        stage.setFullScreenExitHint("");
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        model.settings.projecting.subscribe((old, on) -> stage.setFullScreen(on));
        controller.hold(stage.fullScreenProperty().subscribe((old, on) -> controller.project(on)));
        // A scroll pane does not follow the keyboard's focus by itself.
        scene.focusOwnerProperty().subscribe(focused -> {
            if (focused != null && focused.isFocusVisible()) {
                reveal(focused);
            }
        });
        new DialogsView(stage, model, controller, panel -> panels.apply(panel, bar.keys()));

        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() || event.getDragboard().hasString()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            controller.take(event.getDragboard());
            event.setDropCompleted(true);
        });

        scene.setOnKeyPressed(controller::key);
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, new DoubleClickGuard());
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> controller.noteActivity());
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> controller.noteActivity());
        model.settings.projecting.set(stage.isFullScreen());
        scene.setRoot(this);
        Scene earlier = stage.getScene();
        stage.setScene(scene);
        if (earlier != null) {
            // Work that an earlier window began may still end, and must not restyle what nobody sees.
            earlier.setRoot(new Group());
        }

        if (stage.isShowing()) {
            finish(stage);
        } else {
            stage.setOnShown(event -> {
                stage.setOnShown(null);
                finish(stage);
            });
        }
        stage.setOnCloseRequest(event -> {
            event.consume();
            controller.quit();
        });
        controller.storage.ended.subscribe((old, ended) -> stage.close());
    }

    /** Does one short step of making the pages that have not been opened yet, and returns whether there was one. */
    boolean prepareNextPage() {
        return pages.prepareNext();
    }

    /** The menus and the icon follow once the board is up. */
    private void finish(Stage stage) {
        pages.focus();
        Platform.runLater(() -> {
            pages.shown().flatMap(PageView::menus).subscribe(this::fillMenus);
            Image icon = new Image(resource("icon.png"), true);
            icon.progressProperty().subscribe(share -> {
                if (share.doubleValue() == 1) {
                    stage.getIcons().setAll(icon);
                }
            });
        });
    }

    private void scale(Zoom zoom, SettingsModel settings) {
        int percent =
                Math.max(settings.get(SettingsModel.TEXT_PERCENT), settings.projecting.get() ? PROJECTOR_PERCENT : 0);
        String style = "-fx-font-size: " + TEXT_PIXELS * zoom.factor * percent / 100 + "px;";
        if (!style.equals(getStyle())) {
            setStyle(style);
            getStyleClass()
                    .setAll(
                            "root",
                            "zoom-" + Words.id(zoom),
                            settings.largeText().getValue() ? "large-text" : "usual-text");
            bar.scale(zoom);
        }
    }

    private Rectangle2D place(Stage stage) {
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
        return bounds;
    }

    private Subscription follow(Stage stage) {
        return Observables.watch(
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

    private void fillMenus(PageView.Menus shown) {
        List<List<MenuItem>> items = menus.computeIfAbsent(
                shown,
                own -> controller
                        .menus(
                                own,
                                () -> board().ifPresent(Node::requestFocus),
                                WindowView::copy,
                                () -> board().map(board -> board.picture(WindowController.PICTURE_PIXELS)),
                                () -> board().map(BoardView::bottom).orElse(Side.WHITE))
                        .stream()
                        .map(bar::items)
                        .toList());
        bar.fill(items);
    }

    private static void copy(int[] pixels) {
        int side = WindowController.PICTURE_PIXELS;
        WritableImage image = new WritableImage(side, side);
        image.getPixelWriter().setPixels(0, 0, side, side, PixelFormat.getIntArgbInstance(), pixels, 0, side);
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
    }

    private Optional<BoardView> board() {
        return pages.lookupAll(".board").stream()
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .map(BoardView.class::cast)
                .findFirst();
    }
}
