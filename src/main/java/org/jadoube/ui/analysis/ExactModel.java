package org.jadoube.ui.analysis;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.coach.ExactSearch;
import org.jadoube.ending.Ending;
import org.jadoube.ending.ExactResult;
import org.jadoube.ending.Tablebase;
import org.jadoube.engine.Analysis;
import org.jadoube.rules.Position;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.ExactText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** The exact result of the position that is being analysed, where it has few enough men. */
public final class ExactModel {
    private static final Words WORDS = Words.of("endings");

    /** The result, or how far its tables have been built; null for any other position. */
    final ObjectProperty<@Nullable String> status = new SimpleObjectProperty<>();

    private final Tablebase tables;
    private final BackgroundTask building;
    private final BackgroundTask asking;
    /** The ending whose tables are ready, or are being built. Stepping through its moves does not start that again. */
    private @Nullable Ending prepared;

    private Runnable whenBuilt = () -> {};

    public ExactModel(Tablebase tables, Background background) {
        this.tables = tables;
        building = background.task(this::showProgress);
        asking = background.task();
    }

    /** The listener hears the best lines of the position, unless it is null or beyond the tables. */
    void show(@Nullable Position position, Consumer<Analysis> found) {
        asking.cancel();
        status.set(null);
        if (position == null || !tables.covers(position)) {
            building.cancel();
            prepared = null;
            return;
        }
        whenBuilt = () -> ask(position, found);
        Ending ending = Ending.of(position);
        if (!ending.equals(prepared)) {
            prepared = ending;
            building.run(
                    progress -> {
                        tables.prepare(ending, progress);
                        return true;
                    },
                    built -> whenBuilt.run());
        } else if (!building.isRunning()) {
            whenBuilt.run();
        }
    }

    private void ask(Position position, Consumer<Analysis> found) {
        record Answer(Analysis lines, ExactResult result) {}
        var search = new ExactSearch(tables);
        status.set(null);
        asking.run(
                progress -> Optional.of(position)
                        .filter(search::knows)
                        .map(known -> new Answer(search.analyse(known, AnalysisModel.LINES), tables.result(known))),
                answer -> answer.filter(any -> !any.lines.lines().isEmpty()).ifPresent(exact -> {
                    status.set(ExactText.brief(position, exact.result));
                    found.accept(exact.lines);
                }));
    }

    private void showProgress() {
        if (building.isRunning() && building.share() > 0) {
            status.set(WORDS.sentence("preparing.share")
                    .with("share", building.share())
                    .text());
        }
    }
}
