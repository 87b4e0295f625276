package org.jadoube.ui.games;

import static org.jadoube.ui.games.GamesPlace.WORDS;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jadoube.coach.Review;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.game.Tags;
import org.jadoube.game.opening.Opening;
import org.jadoube.game.opening.Openings;
import org.jadoube.pgn.file.Repair;
import org.jadoube.rules.Move;
import org.jadoube.text.Explanation;
import org.jadoube.ui.analysis.EnginesModel;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Controls;
import org.jadoube.ui.common.Desk;
import org.jadoube.ui.games.ToolsController.Tool;
import org.jadoube.ui.moves.GameController;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The page with the board: one game of the file, to replay and annotate. */
final class ReplayPageController implements EditController.Host {
    /** What the page asks of the place. */
    record Links(
            Action list,
            Action previous,
            Action next,
            Action find,
            Action save,
            BooleanSupplier busy,
            Consumer<GameModel> edited,
            Consumer<Review> reviewed) {}

    private final Links links;
    private final GameController board;
    private final EditController editor;
    private final ToolsController tools;
    private final RemarksController remarks;
    private final Action nextFault = new Action(WORDS, "games.next-fault", this::goToNextFault)
            .icon(Feather.ALERT_TRIANGLE)
            .shortcut("F8");
    private final Label place = Controls.label("", Styles.TEXT_MUTED);
    private final Label occasion = Controls.label("", Styles.TEXT_BOLD);
    private final Label opening = Controls.label("", Styles.TEXT_MUTED);
    private final Button faultButton = nextFault.iconButton();
    private @Nullable GameModel game;
    private @Nullable Game surveyed;
    private List<NodePath> faults = List.of();

    ReplayPageController(Desk desk, EnginesModel engines, Links links) {
        this.links = links;
        board = new GameController(desk);
        editor = new EditController(desk, this);
        tools = new ToolsController(board, editor, engines, this::go, () -> refresh(false));
        tools.onReviewed(links.reviewed());
        remarks = new RemarksController(board, editor, nextFault);
        board.onNavigate(this::go);
        board.onMove(this::play);
        board.gate(this::mayAttempt);
        board.board().onDraw(editor::draw);
        board.view().addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        place.setId("game-place");
        opening.setId("game-opening");
        faultButton.getStyleClass().add(Styles.DANGER);
        Button list = links.list.button(Styles.FLAT);
        list.setMinWidth(Region.USE_PREF_SIZE);
        Button save = links.save.iconButton();
        HBox top = strip(list, Controls.spacer(), links.previous.iconButton(), place, links.next.iconButton());
        VBox titles = new VBox(occasion, opening);
        titles.setMinWidth(0);
        titles.setPrefWidth(0);
        HBox.setHgrow(titles, Priority.ALWAYS);
        board.view()
                .header()
                .addAll(
                        top,
                        strip(
                                titles,
                                faultButton,
                                editor.undo().iconButton(),
                                editor.tags().iconButton(),
                                links.find.iconButton(),
                                save));
        refresh(false);
    }

    private static HBox strip(javafx.scene.Node... nodes) {
        HBox strip = new HBox(nodes);
        strip.getStyleClass().add("game-strip");
        return strip;
    }

    Region view() {
        return board.view();
    }

    List<List<MenuItem>> editMenu() {
        return editor.menu(tools.action(Tool.ANNOTATE));
    }

    List<List<MenuItem>> viewMenu() {
        List<MenuItem> own = List.of(
                tools.action(Tool.ANALYSE).menuItem(), tools.action(Tool.REVIEW).menuItem(), nextFault.menuItem());
        return Stream.concat(board.viewMenu().stream(), Stream.of(own)).toList();
    }

    /** With null, the page is out of sight. */
    void show(@Nullable GameModel shown) {
        board.stopAutoplay();
        game = shown;
        refresh(false);
    }

    void showPlace(String text) {
        place.setText(text);
    }

    void focus() {
        board.focus();
    }

    private void go(NodePath path) {
        if (game != null) {
            game.go(path);
            refresh(false);
        }
    }

    private void play(Move move) {
        int known = game == null
                ? -1
                : game.node().children().stream()
                        .map(org.jadoube.game.Node::move)
                        .toList()
                        .indexOf(move);
        if (game != null && known >= 0) {
            go(game.path().child(known));
        } else {
            editor.play(List.of(move));
        }
    }

    private boolean mayAttempt() {
        Controls.showIf(true, board.view().message());
        return game != null && game.isPlayable();
    }

    private void goToNextFault() {
        if (game != null) {
            go(faults.get((faults.indexOf(game.path()) + 1) % faults.size()));
        }
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE && event.getTarget() instanceof TextArea) {
            focus();
        } else if (event.getTarget() instanceof TextInputControl && !event.isConsumed()) {
            // Text fields have an undo of their own, which would hide the game's.
            for (Action action : List.of(editor.undo(), editor.redo(), links.previous, links.next)) {
                if (action.shortcut().orElseThrow().match(event)) {
                    event.consume();
                    action.run();
                }
            }
        }
    }

    @Override
    public Optional<GameModel> toEdit() {
        if (game != null && (!game.isEditable() || links.busy.getAsBoolean())) {
            refresh(false);
            Controls.showIf(true, board.view().message());
            board.refuse(Explanation.of(WORDS.say(game.isEditable() ? "edit.busy" : "edit.too-large")));
            return Optional.empty();
        }
        return Optional.ofNullable(game);
    }

    @Override
    public void edited(GameModel changed, boolean typed) {
        links.edited.accept(changed);
        refresh(typed);
    }

    private void refresh(boolean typed) {
        GameModel shown = game;
        editor.show(shown);
        tools.show(shown, typed);
        if (shown == null) {
            nextFault.enabled().set(false);
            return;
        }
        if (!shown.game().equals(surveyed)) {
            surveyed = shown.game();
            faults = Repair.places(shown.game());
            occasion.setText(occasion(shown.game().tags()));
        }
        nextFault.enabled().set(!faults.isEmpty());
        Controls.showIf(!faults.isEmpty(), faultButton);
        opening.setText(Openings.of(shown.node().history()).map(Opening::name).orElse(""));
        board.show(shown.at());
        boolean urgent = remarks.say(shown);
        Controls.showIf(urgent || !tools.isOpen(), board.view().message());
    }

    private static String occasion(Tags tags) {
        Optional<String> year = tags.known("Date").map(date -> date.replaceFirst("^(\\d{4})\\D.*", "$1"));
        String text = Stream.of(tags.known("Event").or(() -> tags.known("Site")), year)
                .flatMap(Optional::stream)
                .collect(Collectors.joining(", "));
        return text.isEmpty() ? WORDS.say("game.untitled") : text.substring(0, Math.min(text.length(), 200));
    }

    void review() {
        tools.open(Tool.REVIEW);
    }

    void close() {
        board.stopAutoplay();
        tools.close();
        remarks.close();
    }
}
