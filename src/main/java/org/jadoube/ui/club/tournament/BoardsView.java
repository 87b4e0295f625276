package org.jadoube.ui.club.tournament;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.iconButton;
import static org.jadoube.ui.controls.ActionControls.toggle;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.emptyPage;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.spacer;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jadoube.club.tournament.BoardPairing;
import org.jadoube.club.tournament.BoardResult;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.club.tournament.TournamentText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.PageView;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A round's boards. A result takes one click, or one key on the chosen board, after which the next is chosen. */
final class BoardsView extends VBox implements PageView {
    private static final Words WORDS = TournamentsModel.WORDS;
    private static final List<BoardResult> USUAL =
            List.of(BoardResult.WHITE_WINS, BoardResult.DRAW, BoardResult.BLACK_WINS);

    private final TournamentController controller;
    private final ListView<BoardLine> list = named("boards", grown(new ListView<>()));
    private int drawnRound = -1;

    BoardsView(TournamentModel model, TournamentController controller) {
        super(6);
        this.controller = controller;
        list.setAccessibleText(WORDS.say("tab.pairings"));
        list.setAccessibleHelp(WORDS.say("round.keys"));
        list.setPlaceholder(emptyPage(Picture.TWO_PLAYERS, wrapping(WORDS.say("round.none"))));
        list.setCellFactory(unused -> new LineCell());
        list.addEventFilter(KeyEvent.KEY_TYPED, this::typed);
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        Label keys = wrapping(WORDS.say("round.keys"), Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        getChildren()
                .addAll(
                        showWhile(
                                model.tournament.map(now -> !now.rounds().isEmpty()),
                                row(
                                        whole(iconButton(controller.earlier)),
                                        whole(named(
                                                "round-title",
                                                bound(
                                                        model.round.map(round -> WORDS.sentence("round.title")
                                                                .with("round", round + 1)
                                                                .text()),
                                                        label("", Styles.TEXT_BOLD)))),
                                        whole(iconButton(controller.later)),
                                        keys,
                                        spacer(),
                                        showWhile(
                                                controller.undoRound.enabled(),
                                                whole(button(controller.undoRound, Styles.FLAT))))),
                        list,
                        showWhile(
                                model.why.map(text -> !text.isEmpty()),
                                named("why", bound(model.why, wrapping("", "club-detail")))));
        Observables.watch(() -> draw(model.tournament.get(), model.round.get()), model.tournament, model.round);
    }

    @Override
    public void focus() {
        list.requestFocus();
    }

    private void draw(@Nullable Tournament tournament, int round) {
        List<BoardLine> lines =
                tournament == null || round >= tournament.rounds().size() ? List.of() : BoardLine.of(tournament, round);
        if (round == drawnRound && lines.size() == list.getItems().size()) {
            int chosen = list.getSelectionModel().getSelectedIndex();
            IntStream.range(0, lines.size())
                    .filter(index -> !lines.get(index).equals(list.getItems().get(index)))
                    .forEach(index -> list.getItems().set(index, lines.get(index)));
            list.getSelectionModel().select(chosen);
            return;
        }
        drawnRound = round;
        list.getItems().setAll(lines);
        choose(IntStream.range(0, lines.size())
                .filter(index -> lines.get(index).awaitsResult())
                .findFirst()
                .orElse(0));
    }

    private void choose(int index) {
        list.getSelectionModel().clearAndSelect(index);
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollTo(index);
        }
    }

    private Optional<BoardPairing> chosen() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem()).map(BoardLine::board);
    }

    /** After the last board, none is chosen, so that one key too many changes nothing. */
    private void typed(KeyEvent event) {
        int index = list.getSelectionModel().getSelectedIndex();
        if (!event.isShortcutDown()
                && chosen().filter(board -> controller.typed(event.getCharacter(), board))
                        .isPresent()) {
            event.consume();
            if (index + 1 < list.getItems().size()) {
                choose(index + 1);
            } else {
                list.getSelectionModel().clearSelection();
            }
        }
    }

    private void pressed(KeyEvent event) {
        if (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE) {
            chosen().ifPresent(controller::clear);
        } else if (event.getCode() == KeyCode.W && !event.isShortcutDown()) {
            fire(".why");
        } else if (event.getCode() == KeyCode.ENTER && !event.isShortcutDown()) {
            fire(".line-menu");
        } else if (event.getCode() == KeyCode.ENTER) {
            controller.pair.run();
            event.consume();
        }
    }

    /** Presses one of the chosen line's buttons. */
    private void fire(String selector) {
        list.lookupAll(".list-cell").stream()
                .filter(node -> node instanceof LineCell cell && cell.isSelected() && cell.isVisible())
                .map(cell -> cell.lookup(selector))
                .filter(node -> node != null && node.isVisible())
                .findFirst()
                .ifPresent(node -> ((Button) node).fire());
    }

    private final class LineCell extends ListCell<BoardLine> {
        LineCell() {
            setPrefWidth(0); // A long name is cut short, and needs no scroll bar.
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                list.getSelectionModel().clearAndSelect(getIndex());
                list.requestFocus();
            });
        }

        @Override
        protected void updateItem(@Nullable BoardLine line, boolean empty) {
            boolean same = line != null && line.equals(getItem());
            super.updateItem(line, empty);
            if (!same) {
                setGraphic(line == null ? null : graphic(line));
            }
        }

        private Node graphic(BoardLine line) {
            BoardPairing board = line.board();
            Label black = grown(label(line.black(), "line-name"));
            HBox middle = styled(new HBox(), "line-results");
            Button why = button(board == null ? controller.whyBye() : controller.why(board), Styles.FLAT, "why");
            why.setVisible(line.kind() != BoardLine.Kind.ABSENT);
            Button more = styled(
                    ActionControls.moreButton("line-" + line.player(), WORDS.say("line.more"), () -> menu(line)),
                    "line-menu");
            more.setVisible(line.hasMenu());
            String result = line.note();
            if (board == null) {
                middle.getChildren().add(label(line.note(), Styles.TEXT_MUTED));
            } else {
                USUAL.forEach(usual -> middle.getChildren()
                        .add(named(
                                "board-" + line.number() + "-" + Words.id(usual),
                                toggle(controller.result(board, usual)))));
                result = board.result() == null ? "" : TournamentText.result(board.result());
                if (board.result() != null && !USUAL.contains(board.result())) {
                    middle.getChildren()
                            .set(
                                    1,
                                    label(
                                            board.result().isForfeit() ? WORDS.say("line.forfeit") : result,
                                            "line-unusual"));
                }
                if (!line.note().isEmpty()) {
                    black.setGraphic(styled(new FontIcon(Feather.ALERT_TRIANGLE), Styles.WARNING));
                    black.setTooltip(new Tooltip(line.note()));
                }
            }
            Stream.concat(middle.getChildren().stream(), Stream.of(why, more))
                    .forEach(control -> control.setFocusTraversable(false));
            setAccessibleText(Words.withStops(Stream.of(line.number(), line.white(), line.black(), result)));
            return styled(
                    row(
                            label(line.number(), "line-number"),
                            grown(label(line.white(), "line-name", "line-white")),
                            middle,
                            black,
                            whole(why),
                            whole(more)),
                    "line");
        }

        private List<List<Action>> menu(BoardLine line) {
            return switch (line.kind()) {
                case BOARD -> controller.boardMenu(Objects.requireNonNull(line.board()));
                case BYE -> controller.byeMenu(line.player());
                case ABSENT -> controller.absentMenu(line.player());
            };
        }
    }
}
