package org.jadoube.ui.learn.training;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.page;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.art.Sheet;
import org.jadoube.learn.ending.EndingKind;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.PageView;

/** The endings to choose from, the easiest first, each with the user's best. */
final class EndingsView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("endings");

    private final List<Button> tiles;

    EndingsView(RosterModel people, TrainingController actions) {
        tiles = Stream.of(EndingKind.values())
                .map(kind -> tile(kind, people, actions))
                .toList();
        getChildren()
                .add(page(new VBox(wrapping(WORDS.say("intro")), new ColumnsPane(10, tiles.toArray(Node[]::new)))));
    }

    @Override
    public void focus() {
        applyCss(); // Until the scroll pane has its skin, the buttons are not in the scene.
        tiles.get(0).requestFocus();
    }

    private static Button tile(EndingKind kind, RosterModel people, TrainingController actions) {
        Button tile = whole(button(actions.train(kind), "ending"));
        tile.textProperty()
                .bind(people.learning.map(learner -> (kind.title() + "\n"
                                + WORDS.sentence("best")
                                        .with("count", kind.best(learner))
                                        .text())
                        .strip()));
        Node[] pieces = Stream.concat(pieces(Side.WHITE, kind.ours()), pieces(Side.BLACK, kind.theirs()))
                .toArray(Node[]::new);
        tile.setGraphic(styled(new HBox(pieces), "pieces"));
        return tile;
    }

    /** A king is drawn only where he is alone. */
    private static Stream<Node> pieces(Side side, List<Role> roles) {
        return (roles.isEmpty() ? List.of(Role.KING) : roles)
                .stream().map(role -> new PictureView(Picture.of(Sheet.STAUNTON, new Piece(side, role))));
    }
}
