package org.jadoube.ui.shell;

import java.time.Duration;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.NestedTableColumnHeader;
import javafx.scene.control.skin.ProgressBarSkin;
import javafx.scene.control.skin.ScrollBarSkin;
import javafx.scene.control.skin.ScrollPaneSkin;
import javafx.scene.control.skin.TableCellSkin;
import javafx.scene.control.skin.TableHeaderRow;
import javafx.scene.control.skin.TableRowSkin;
import javafx.scene.control.skin.TableViewSkin;
import javafx.scene.control.skin.VirtualFlow;
import org.jadoube.art.Sheet;
import org.jadoube.game.opening.EcoCodes;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.Placement;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.text.AdviceText;
import org.jadoube.text.Words;
import org.jadoube.ui.games.GamesModel;
import org.jadoube.ui.games.GamesView;
import org.jadoube.ui.games.tabs.TabsModel;
import org.jadoube.ui.learn.LearnModel;
import org.jadoube.ui.learn.LearnView;
import org.jadoube.ui.play.NewGameController;
import org.jadoube.ui.play.NewGameModel;
import org.jadoube.ui.play.NewGameView;

/** Loads what the first game, lesson and file will need. Slow, and nothing depends on its having run. */
final class Warmup {
    /** Until then, both cores belong to the first frame and the first move. */
    static final Duration AFTER = Duration.ofMillis(500);

    private Warmup() {}

    static void run() {
        var unused = EcoCodes.of(History.from(Position.standard()));
        AdviceText.prepare();
        Course.standard();
        Placement.standard();
        Words.of("games");
        Sheet.FRIENDS.prepare();
        link(LearnView.class, LearnModel.class, NewGameView.class, NewGameModel.class, NewGameController.class);
        link(
                GamesView.class,
                GamesModel.class,
                TabsModel.class,
                TableView.class,
                TableColumn.class,
                TableRow.class,
                TableCell.class);
        link(TableViewSkin.class, TableRowSkin.class, TableCellSkin.class, VirtualFlow.class, TableHeaderRow.class);
        link(NestedTableColumnHeader.class, ScrollBarSkin.class, ScrollPaneSkin.class, ProgressBarSkin.class);
    }

    /** Loads and verifies classes, but leaves their initialising to the JavaFX thread. */
    private static void link(Class<?>... classes) {
        for (Class<?> outer : classes) {
            for (Class<?> each = outer; each != null && each.getClassLoader() != null; each = each.getSuperclass()) {
                for (Class<?> member : each.getNestMembers()) {
                    var unused = member.getDeclaredFields();
                }
            }
        }
    }
}
