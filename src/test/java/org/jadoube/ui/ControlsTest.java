package org.jadoube.ui;

import atlantafx.base.theme.PrimerLight;
import com.sun.javafx.tk.Toolkit;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jadoube.ui.controls.Controls;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.BaseRobot;
import org.testfx.service.query.NodeQuery;
import org.testfx.util.WaitForAsyncUtils;

/** Works real controls as TestFX does, but waits for each event to be handled rather than for a fixed time. */
public abstract class ControlsTest extends FxRobot {
    private Point2D lastClick;

    /** Opens what is tested, on the JavaFX thread. */
    protected abstract void start(Stage stage) throws Exception;

    protected void stop() {}

    @BeforeAll
    static void startJavaFx() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
    }

    @BeforeEach
    void open() {
        onFx(() -> {
            start(new Stage());
            return true;
        });
    }

    @AfterEach
    void close() throws Throwable {
        interact(() -> {
            try {
                stop();
            } finally {
                List.copyOf(Window.getWindows()).forEach(Window::hide);
            }
        });
        WaitForAsyncUtils.checkException();
    }

    protected static <T> T onFx(Callable<T> work) {
        try {
            return WaitForAsyncUtils.asyncFx(work).get(30, TimeUnit.SECONDS);
        } catch (InterruptedException | ExecutionException | TimeoutException failure) {
            throw new AssertionError(failure);
        }
    }

    /** Lets queued events run, and lays out every window as the next frame would. */
    protected static void settle() {
        for (int round = 0; round < 3; round++) {
            onFx(() -> {
                List.copyOf(Window.getWindows()).forEach(window -> {
                    window.getScene().getRoot().applyCss();
                    window.getScene().getRoot().layout();
                });
                return true;
            });
        }
    }

    /** Waits for background work to show. */
    protected void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> {
                settle();
                return onFx(condition);
            });
        } catch (TimeoutException never) {
            throw new AssertionError("Never came true", never);
        }
        settle();
    }

    protected void awaitText(String part) {
        await(() -> lookup((Node node) -> node instanceof Labeled label
                        && label.isVisible()
                        && label.getText() != null
                        && label.getText().contains(part))
                .tryQuery()
                .isPresent());
    }

    /** On the JavaFX thread, as background work may change the scene during the search. */
    @Override
    public NodeQuery lookup(String query) {
        return onFx(() -> super.lookup(query));
    }

    @Override
    public <T extends Node> NodeQuery lookup(Predicate<T> matches) {
        return onFx(() -> super.lookup(matches));
    }

    @Override
    public FxRobot interact(Runnable work) {
        onFx(Executors.callable(work));
        settle();
        return this;
    }

    protected void click(String query) {
        drag(query, query, MouseButton.PRIMARY);
    }

    /** The second click falls where the first did, whatever is there by then. */
    protected void doubleClick(String query) {
        click(query);
        robot().pressMouse(MouseButton.PRIMARY);
        robot().releaseMouse(MouseButton.PRIMARY);
        settle();
    }

    protected void choose(String query, int index) {
        ChoiceBox<?> box = (ChoiceBox<?>) visible(query);
        interact(() -> box.getSelectionModel().select(index));
    }

    protected boolean shows(String query) {
        return onFx(() -> inSight(query).tryQuery().isPresent());
    }

    private Node visible(String query) {
        return onFx(() -> inSight(query).<Node>query());
    }

    private NodeQuery inSight(String query) {
        return lookup(query)
                .match((Node node) ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible));
    }

    protected void drag(String from, String to, MouseButton button) {
        settle();
        // A scroll that waits for the next frame would otherwise move the target between aiming and pressing.
        interact(() -> Toolkit.getToolkit().firePulse());
        List<Point2D> points = Stream.of(from, to).map(this::aimAt).toList();
        // Coming from elsewhere keeps two quick clicks on one spot from being a double click.
        if (points.get(0).equals(lastClick)) {
            robot().moveMouse(Point2D.ZERO);
        }
        lastClick = points.get(1);
        robot().moveMouse(points.get(0));
        robot().pressMouse(button);
        robot().moveMouse(points.get(1));
        robot().releaseMouse(button);
        settle();
    }

    @Override
    public FxRobot type(KeyCode... keys) {
        for (KeyCode key : keys) {
            robot().pressKeyboard(key);
            robot().releaseKeyboard(key);
            settle();
        }
        return this;
    }

    @Override
    public FxRobot write(String text) {
        for (String letter : text.codePoints().mapToObj(Character::toString).toList()) {
            robot().typeKeyboard(
                            onFx(() -> Window.getWindows().stream()
                                    .filter(Window::isFocused)
                                    .reduce((under, over) -> over)
                                    .orElseThrow()
                                    .getScene()),
                            KeyCode.UNDEFINED,
                            letter);
        }
        settle();
        return this;
    }

    protected String text(String query) {
        return onFx(() -> inSight(query)
                .<Labeled>tryQuery()
                .orElseGet(lookup(query)::queryLabeled)
                .getText());
    }

    /** Shows one pane in a window of its own. */
    protected static void show(Stage stage, Parent pane, double width) {
        Application.setUserAgentStylesheet(new PrimerLight().getUserAgentStylesheetBSS());
        stage.setScene(new Scene(pane, width, 700));
        stage.getScene().getStylesheets().add(Controls.resource("window.css"));
        stage.sizeToScene();
        stage.show();
    }

    private BaseRobot robot() {
        return robotContext().getBaseRobot();
    }

    private Point2D aimAt(String query) {
        Node node = visible(query);
        interact(() -> Controls.reveal(node));
        Bounds bounds = onFx(() -> {
            Node target = node;
            if (node.getScene() == null) {
                // It has been drawn anew in the meantime, as an engine's line is while the engine thinks.
                Toolkit.getToolkit().firePulse();
                target = inSight(query).query();
            }
            return target.localToScreen(target.getLayoutBounds());
        });
        return new Point2D(bounds.getCenterX(), bounds.getCenterY());
    }
}
