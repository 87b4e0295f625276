package org.jadoube.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Role;
import org.jadoube.rules.Setup;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.PieceText;

/** The random things that the {@link Monkey} does, on the JavaFX thread. It knows only what is on the screen. */
final class MonkeyHands {
    private static final List<String> WORDS = List.of(
            "e4",
            "e5",
            "Nf3",
            "Nc6",
            "O-O",
            "Ke9",
            "exd5",
            "e8=Q",
            "--",
            "0",
            "5",
            "999999999999",
            "-1",
            "Zoë \"{0}\" }",
            "♞",
            " ",
            "x".repeat(90));
    private static final List<String> CLIPPINGS = List.of(
            "[White \"A\"]\n\n1. e4 {Good} e5 (1... c5 2. Nf3) 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n\n1. d4 -- 2. c4 Ke3 *",
            "1. f3 e5 2. g4 *",
            "7k/P7/8/8/8/8/7p/K7 w - - 98 90",
            "8/8/8/8/8/8/8/R7 w - - 0 1",
            "not chess");
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.HOME,
            KeyCode.END,
            KeyCode.TAB,
            KeyCode.SPACE,
            KeyCode.ENTER,
            KeyCode.ESCAPE,
            KeyCode.DELETE,
            KeyCode.BACK_SPACE);

    private final Random random;
    private final Robot robot = new Robot();

    MonkeyHands(long seed) {
        random = new Random(seed);
    }

    /** Does one thing, and says what. */
    String act(Stage main) {
        Window top = topWindow();
        // Random options could make a real engine write files or take all memory.
        if (top != main && (top.getScene().lookup(".engines-pane") != null || random.nextInt(10) == 0)) {
            top.hide();
            return "close a window";
        }
        int roll = random.nextInt(100);
        if (roll < 30 && top == main && !pieces(main).isEmpty()) {
            return move(main);
        } else if (roll < 62) {
            return clickControl(top);
        } else if (roll < 70 && top == main && !menuItems(main).isEmpty()) {
            return chooseFromMenu(main);
        } else if (roll < 80) {
            return drag(
                    anywhere(top),
                    random.nextBoolean() ? anywhere(top) : null,
                    random.nextInt(4) == 0 ? MouseButton.SECONDARY : MouseButton.PRIMARY);
        } else if (roll < 90) {
            return type(top, any(WORDS));
        }
        return press(top, any(KEYS));
    }

    static Window topWindow() {
        return Window.getWindows().stream()
                .filter(window -> !(window instanceof Tooltip))
                .reduce((under, over) -> over)
                .orElseThrow();
    }

    /** The board as a screen reader hears it; empty if none is showing. */
    static Map<Square, Piece> pieces(Stage stage) {
        Map<Square, Piece> pieces = new TreeMap<>();
        for (Node node : visible(stage)) {
            Square.parse(String.valueOf(node.getId()))
                    .ifPresent(square -> pieceCalled(String.valueOf(node.getAccessibleText()))
                            .ifPresent(piece -> pieces.put(square, piece)));
        }
        return pieces;
    }

    /** The names of our views, and the titles of dialogs, that are showing. */
    static Stream<String> views() {
        return Window.getWindows().stream()
                .flatMap(window -> visible(window).stream())
                .map(node -> node instanceof DialogPane && node.getScene().getWindow() instanceof Stage dialog
                        ? dialog.getTitle()
                        : node.getClass().getName())
                .filter(name -> !name.contains(".") || name.matches("org\\.jadoube.*View"))
                .map(name -> name.replaceFirst(".*\\.", ""))
                .distinct();
    }

    static List<MenuItem> menuItems(Stage stage) {
        return ((MenuBar) stage.getScene().lookup(".menu-bar"))
                .getMenus().stream()
                        .flatMap(menu -> menu.getItems().stream())
                        .flatMap(item -> item instanceof Menu inner ? inner.getItems().stream() : Stream.of(item))
                        .filter(item -> item.getId() != null && !item.isDisable())
                        .toList();
    }

    private static Optional<Piece> pieceCalled(String spoken) {
        return List.of(Side.values()).stream()
                .flatMap(side -> List.of(Role.values()).stream().map(role -> new Piece(side, role)))
                .filter(piece -> spoken.startsWith(PieceText.piece(piece)))
                .findFirst();
    }

    /** A move that would be legal for one side or the other, so that games and lessons get somewhere. */
    private String move(Stage stage) {
        Setup setup = Setup.EMPTY.withTurn(any(List.of(Side.values())));
        for (var entry : pieces(stage).entrySet()) {
            setup = setup.withPiece(entry.getKey(), entry.getValue());
        }
        boolean playable =
                setup.faults().stream().allMatch(fault -> fault.kind().waivable());
        List<Move> moves = playable ? setup.toLoosePosition().legalMoves() : List.of();
        Move move =
                moves.isEmpty() ? new Move(any(List.of(Square.values())), any(List.of(Square.values()))) : any(moves);
        Point2D from = centre(stage, move.from());
        Point2D to = centre(stage, move.to());
        if (random.nextBoolean()) {
            drag(from, to, MouseButton.PRIMARY);
        } else {
            drag(from, null, MouseButton.PRIMARY);
            drag(to, null, MouseButton.PRIMARY);
        }
        return "move " + move.from() + move.to();
    }

    private String clickControl(Window window) {
        List<Node> controls = visible(window).stream()
                .filter(node -> !node.isDisabled() && !node.getStyleClass().contains("menu"))
                .filter(node -> node instanceof ButtonBase
                        || node instanceof ChoiceBox
                        || node instanceof TextInputControl
                        || node instanceof Slider
                        || (node instanceof Cell<?> cell && !cell.isEmpty())
                        || node.getStyleClass().contains("menu-item"))
                .toList();
        if (controls.isEmpty()) {
            return press(window, KeyCode.ESCAPE);
        }
        Node control = any(controls);
        drag(centre(control), null, MouseButton.PRIMARY);
        return "click " + control;
    }

    private String chooseFromMenu(Stage stage) {
        MenuItem item = any(menuItems(stage));
        if (item.getId().equals("menu-paste") || random.nextInt(8) == 0) {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, any(CLIPPINGS)));
            item = menuItems(stage).stream()
                    .filter(each -> each.getId().equals("menu-paste"))
                    .findFirst()
                    .orElse(item);
        }
        if (item instanceof CheckMenuItem check) {
            check.setSelected(!check.isSelected());
        }
        item.fire();
        return item.getId();
    }

    /** With nowhere to go, a click. */
    private String drag(Point2D from, Point2D to, MouseButton button) {
        robot.mouseMove(from);
        robot.mousePress(button);
        if (to != null) {
            robot.mouseMove(from.midpoint(to));
            robot.mouseMove(to);
        }
        robot.mouseRelease(button);
        return button + " from " + from + " to " + to;
    }

    private String type(Window window, String word) {
        word.chars()
                .forEach(letter -> send(
                        window,
                        new KeyEvent(
                                KeyEvent.KEY_TYPED,
                                Character.toString(letter),
                                "",
                                KeyCode.UNDEFINED,
                                false,
                                false,
                                false,
                                false)));
        return "type " + word + (random.nextBoolean() ? ", " + press(window, KeyCode.ENTER) : "");
    }

    private static String press(Window window, KeyCode key) {
        send(window, new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
        send(window, new KeyEvent(KeyEvent.KEY_RELEASED, "", "", key, false, false, false, false));
        return "press " + key;
    }

    private static void send(Window window, KeyEvent event) {
        Node focused = window.getScene().getFocusOwner();
        // A control that has just been removed keeps the focus until the next frame, which is far off here.
        Event.fireEvent(focused == null || focused.getScene() == null ? window.getScene() : focused, event);
    }

    private Point2D anywhere(Window window) {
        return new Point2D(
                window.getX() + random.nextDouble() * window.getWidth(),
                window.getY() + random.nextDouble() * window.getHeight());
    }

    private static Point2D centre(Stage stage, Square square) {
        return centre(visible(stage).stream()
                .filter(node -> square.toString().equals(node.getId()))
                .findFirst()
                .orElseThrow());
    }

    private static Point2D centre(Node node) {
        Bounds bounds = node.localToScreen(node.getLayoutBounds());
        return new Point2D(bounds.getCenterX(), bounds.getCenterY());
    }

    private static List<Node> visible(Window window) {
        List<Node> nodes = new ArrayList<>(List.of(window.getScene().getRoot()));
        for (int i = 0; i < nodes.size(); i++) {
            if (nodes.get(i) instanceof Parent parent) {
                parent.getChildrenUnmodifiable().stream()
                        .filter(Node::isVisible)
                        .forEach(nodes::add);
            }
        }
        return nodes;
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
