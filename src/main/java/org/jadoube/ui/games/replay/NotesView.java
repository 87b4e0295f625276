package org.jadoube.ui.games.replay;

import static org.jadoube.ui.controls.ActionControls.iconButton;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.limited;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.showIf;
import static org.jadoube.ui.controls.Controls.styled;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jadoube.game.Game;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.text.MoveText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.Controls;

/** The editor for what is written about one move: its glyphs, its comment, and what may be done with its line. */
final class NotesView extends VBox {
    private static final Words WORDS = Words.of("games");
    /** A text area lays out all of its text at once, which for more than this holds the window up. */
    private static final int LONGEST_COMMENT = 20_000;

    private final TextArea comment = named("comment", limited(LONGEST_COMMENT, new TextArea()));
    private final TextField lead = named("comment-before", limited(LONGEST_COMMENT, new TextField()));
    private boolean showing;

    NotesView(ReplayModel model, ReplayController controller) {
        super(2);
        getStyleClass().add("notes");
        FlowPane glyphs = styled(flow(), "glyphs");
        for (int glyph : GameEditor.MOVE_GLYPHS) {
            ToggleButton button = ActionControls.toggle(controller.edits.glyph(glyph, MoveText.glyph(glyph)));
            button.setAccessibleText(WORDS.say("glyph." + glyph));
            button.setTooltip(new Tooltip(button.getAccessibleText()));
            glyphs.getChildren().add(button);
        }

        MenuButton verdict = named("verdict", new MenuButton(MoveText.glyph(16)));
        verdict.setAccessibleText(WORDS.say("glyph.verdict"));
        verdict.getItems()
                .addAll(ActionControls.menuItems(List.of(
                        controller.edits.namedGlyphs(GameEditor.POSITION_GLYPHS),
                        List.of(controller.edits.removeGlyphs))));
        verdict.disableProperty().bind(model.state.map(state -> state.path().depth() == 0));
        glyphs.getChildren()
                .addAll(verdict, iconButton(controller.edits.promote), iconButton(controller.edits.deleteMoves));

        comment.setWrapText(true);
        comment.setPrefRowCount(2);
        comment.setMinHeight(USE_PREF_SIZE);
        Controls.leaveOnTab(comment);
        comment.accessibleTextProperty().bind(comment.promptTextProperty());
        lead.setAccessibleText(WORDS.say("comment.before"));
        lead.setPromptText(WORDS.say("comment.before"));
        report(comment, controller.edits::typeComment);
        report(lead, controller.edits::typeCommentBefore);
        getChildren().addAll(glyphs, lead, grown(comment));
        disableProperty().bind(model.state.map(state -> !state.editable()));
        Observables.watch(
                () -> {
                    if (model.annotating.get() && !model.state.get().typed()) {
                        show(model.game.shown.get());
                    }
                },
                model.game.shown,
                model.state,
                model.annotating);
    }

    void focus() {
        comment.requestFocus();
        comment.end();
    }

    private void report(TextInputControl field, Consumer<String> typed) {
        field.textProperty().subscribe((old, text) -> {
            if (!showing) {
                typed.accept(text);
            }
        });
    }

    private void show(Game.At at) {
        var node = at.game().node(at.path());
        comment.setPromptText(
                at.path().depth() == 0
                        ? WORDS.say("comment.game")
                        : WORDS.say(
                                "comment.move", "move", MoveText.line(node.positionBefore(), List.of(node.move()))));
        showing = true;
        fill(comment, node.annotations().proseAsWritten());
        fill(lead, String.join(" ", node.annotations().before()).replace('\n', ' '));
        showing = false;
        showIf(!node.annotations().before().isEmpty(), lead);
    }

    private static void fill(TextInputControl field, String text) {
        boolean tooLong = text.length() > LONGEST_COMMENT;
        field.setEditable(!tooLong);
        field.setText(tooLong ? WORDS.say("comment.too-long", "most", LONGEST_COMMENT) : text);
    }
}
