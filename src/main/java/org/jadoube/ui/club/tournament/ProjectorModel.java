package org.jadoube.ui.club.tournament;

import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.Table;
import org.jadoube.ui.club.tournament.TournamentModel.Tab;
import org.jspecify.annotations.Nullable;

/** The pairings or the standings on the whole screen. A long list is cut into pages, which turn by themselves. */
final class ProjectorModel {
    private static final int ROWS_A_PAGE = 48;
    private static final Duration TURN = Duration.ofSeconds(15);

    /** The page that is showing, or null while it is being worked out. */
    final ObjectProperty<@Nullable Table> page = new SimpleObjectProperty<>();

    final BooleanProperty showsPairings = new SimpleBooleanProperty();

    private final TournamentModel open;
    private final BackgroundTask making;
    private final BackgroundTask turning;
    private List<Table> pages = List.of();
    private int index;

    ProjectorModel(TournamentModel open, Background background) {
        this.open = open;
        making = background.task();
        turning = background.task();
    }

    void setShowing(boolean showing) {
        making.cancel();
        turning.cancel();
        page.set(null);
        if (showing) {
            show(open.tab.get() == Tab.PAIRINGS || open.tab.get() == Tab.PLAYERS);
        }
    }

    void show(boolean pairings) {
        showsPairings.set(pairings && !open.now().rounds().isEmpty());
        Supplier<Table> table = open.standings.tableOf(showsPairings.get() ? Tab.PAIRINGS : Tab.STANDINGS);
        int columns = showsPairings.get() ? 4 : 3;
        making.run(progress -> table.get().narrowed(columns).pages(ROWS_A_PAGE), made -> {
            pages = made;
            index = 0;
            turn(0);
        });
    }

    void turn(int step) {
        if (!pages.isEmpty()) {
            index = Math.floorMod(index + step, pages.size());
            page.set(pages.get(index));
        }
        if (pages.size() > 1) {
            turning.after(TURN, () -> turn(1));
        } else {
            turning.cancel();
        }
    }
}
