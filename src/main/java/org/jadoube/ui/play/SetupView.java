package org.jadoube.ui.play;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.choice;
import static org.jadoube.ui.controls.Controls.field;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.scrolling;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardLayout;
import org.jadoube.ui.board.BoardView;
import org.jadoube.ui.board.PaletteView;
import org.jadoube.ui.common.MessageView;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.NoticeSlot;
import org.jadoube.ui.controls.PageView;

/** The position editor: a palette, the rights, a live FEN and a list of what is wrong. */
public final class SetupView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("play");

    public SetupView(SetupModel model, SetupController controller) {

        BoardView board = new BoardView(model.board, controller.board);
        ColumnsPane rights = new ColumnsPane(8);
        for (Square corner : List.of(Square.H1, Square.A1, Square.H8, Square.A8)) {
            CheckBox box = named("castle-" + corner, new CheckBox(WORDS.say("setup.castle." + corner)));
            box.setOnAction(event -> controller.toggleRight(corner));
            model.setup.subscribe(setup -> box.setSelected(model.hasRight(corner)));
            rights.getChildren().add(box);
        }
        VBox controls = new VBox(
                8,
                new PaletteView(board, model.board.settings, model.chosen, controller::choose),
                wrapping(WORDS.say("setup.help"), Styles.TEXT_MUTED, Styles.TEXT_SMALL),
                new ColumnsPane(6, button(controller.clear), button(controller.reset)),
                choice("setup-turn", List.of(Side.values()), side -> WORDS.say("setup.turn", "side", side), model.turn),
                rights,
                choice(
                        "setup-en-passant",
                        IntStream.range(SetupModel.NO_FILE, 8).boxed().toList(),
                        file -> file < 0
                                ? WORDS.say("setup.no-en-passant")
                                : WORDS.say("setup.en-passant", "file", (char) ('a' + file)),
                        model.enPassantFile),
                new MessageView(model.verdict));
        controls.setPadding(new Insets(2));
        HBox fen = row(
                whole(new Label(WORDS.say("setup.fen"))), grown(field("setup-fen", WORDS.say("setup.fen"), model.fen)));
        styled(fen, "fen-strip");
        Button add = button(controller.add);
        add.setMaxWidth(Double.MAX_VALUE);
        add.setWrapText(true);
        add.setMinHeight(USE_PREF_SIZE);
        VBox column = new VBox(
                8,
                new NoticeSlot(),
                grown(scrolling(controls)),
                showWhile(model.file.map(name -> !name.isEmpty()), add),
                new ColumnsPane(
                        6,
                        button(controller.cancel),
                        button(controller.analyse),
                        button(controller.play, Styles.ACCENT)));
        getChildren().add(new BoardLayout(label(WORDS.say("setup.title"), "heading"), board, fen, column));
    }

    @Override
    public void focus() {
        requestFocus();
    }
}
