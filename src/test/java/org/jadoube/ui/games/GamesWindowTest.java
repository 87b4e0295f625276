package org.jadoube.ui.games;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.text.Text;
import org.jadoube.ui.WindowTest;
import org.jadoube.ui.games.tree.TreeModel;
import org.junit.jupiter.api.io.TempDir;

/** The window with a file of games in it. */
abstract class GamesWindowTest extends WindowTest {
    static final String ANDERSSEN = "[White \"Anderssen\"]\n[Result \"1-0\"]\n\n1.e4   e5 2.f4 1-0\n\n";
    static final String FAULTY = "[White \"Müller\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 4. Bxc6 dxc6 *\n\n";
    static final String BIRD = "[White \"Bird\"]\n\n1. f4 d5 ; his own\n*\n";

    @TempDir
    Path folder;

    Path club() throws IOException {
        Path file = Files.writeString(folder.resolve("club.pgn"), ANDERSSEN + FAULTY + BIRD);
        interact(() -> window.open(file));
        await(() -> lookup("#games-count").tryQuery().isPresent()
                && text("#games-count").equals("3 games"));
        return file;
    }

    List<String> column(String name) {
        TableView<?> table = lookup("#games-table").queryTableView();
        TableColumn<?, ?> column = table.getColumns().stream()
                .filter(each -> each.getId().equals("column-" + name))
                .findFirst()
                .orElseThrow();
        return IntStream.range(0, table.getItems().size())
                .mapToObj(row -> String.valueOf(column.getCellData(row)))
                .toList();
    }

    void awaitGame(String place) {
        await(() -> lookup("#game-place").tryQuery().isPresent()
                && text("#game-place").equals(place));
    }

    void saveAndWait() {
        menu("games-save");
        awaitText("Saved club.pgn");
        await(() -> !lookup("#games-solve").query().isDisabled());
    }

    /** A file of one game opens on the board. */
    Path openGame(String pgn) throws IOException {
        Path file = Files.writeString(folder.resolve("club.pgn"), pgn);
        interact(() -> window.open(file));
        awaitGame("1 of 1");
        return file;
    }

    List<String> tabs() {
        return onFx(() -> lookup("#games-tabs").queryAs(TabPane.class).getTabs().stream()
                .map(tab -> tab.getText())
                .toList());
    }

    List<String> treeMoves() {
        return lookup("#tree-moves").<TreeModel.TreeMove>queryListView().getItems().stream()
                .map(move -> move.san() + " " + move.branch().games())
                .toList();
    }

    /** The words that lie wholly within the panel. */
    String notationInView() {
        settle();
        return onFx(() -> {
            var panel = lookup(".moves").query();
            Bounds view = panel.localToScene(panel.getLayoutBounds());
            return from(panel)
                    .lookup((javafx.scene.Node node) ->
                            node instanceof Text && view.contains(node.localToScene(node.getLayoutBounds())))
                    .queryAllAs(Text.class)
                    .stream()
                    .map(Text::getText)
                    .collect(Collectors.joining(" "));
        });
    }
}
