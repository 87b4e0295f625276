package org.jadoube.ui.learn.training;

import java.nio.file.Path;
import java.util.random.RandomGenerator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.ending.Tablebase;
import org.jadoube.learn.ending.EndingKind;
import org.jadoube.learn.practice.Round;
import org.jspecify.annotations.Nullable;

/** Which of the improver's pages is open. */
public final class TrainingModel {
    enum Tab {
        GAMES,
        OPENINGS,
        ENDINGS
    }

    public final OpeningsModel openings;

    final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.GAMES);
    final OwnGamesModel own;
    final WeaknessesModel weaknesses;
    final ImportModel importing;

    private final Tablebase tables;
    private final RandomGenerator random;

    public TrainingModel(
            OwnGamesModel own,
            WeaknessesModel weaknesses,
            ImportModel importing,
            OpeningsModel openings,
            Tablebase tables,
            RandomGenerator random) {
        this.own = own;
        this.weaknesses = weaknesses;
        this.importing = importing;
        this.openings = openings;
        this.tables = tables;
        this.random = random;
        importing.additions.subscribe((old, now) -> weaknesses.review());
    }

    /** Reads the openings again, as they may have been edited meanwhile, and the games too if they are to be shown. */
    public void refresh(boolean shown) {
        openings.reload();
        if (shown) {
            own.reload(() -> {});
        }
    }

    /** Turns to the user's games. If a file is given, its games are first made theirs. */
    public void showGames(@Nullable Path file) {
        weaknesses.close();
        tab.set(Tab.GAMES);
        if (file != null) {
            importing.open(file);
        }
    }

    Round endings(EndingKind kind, Runnable onLeave) {
        return new Round.OfEndings(kind, tables, random.nextLong(), onLeave);
    }
}
