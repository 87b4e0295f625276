package org.jadoube.ui.games.print;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.learn.practice.GameSource;
import org.jadoube.print.Paper;
import org.jadoube.print.Preview;
import org.jadoube.print.PrintOptions;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.FaultText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jspecify.annotations.Nullable;

/** The choices for pages that are about to be printed, and a preview that follows them. */
public final class PrintModel {
    private static final Words WORDS = Words.of("print");

    /** The preview waits this long after a change, so that typing a title does not make one for each letter. */
    private static final Duration SETTLING = Duration.ofMillis(150);

    private static final int SMALLEST_PAGE = 200;

    record Shown(Preview preview, int index, Preview.Page page) {}

    final ObjectProperty<PrintOptions.PageKind> kind;
    final StringProperty title;
    final ObjectProperty<Paper> paper;
    final ObjectProperty<Integer> perPage;
    final ObjectProperty<PrintOptions.Pieces> pieces;
    final ObjectProperty<PrintOptions.Bottom> bottom;
    final ObjectProperty<@Nullable Shown> shown = new SimpleObjectProperty<>();
    final StringProperty status = new SimpleStringProperty("");

    private int pixels = SMALLEST_PAGE;
    private final GameSource games;
    private final BackgroundTask previewing;
    private final Consumer<Optional<PrintOptions>> closed;

    PrintModel(PrintOptions first, GameSource games, Background background, Consumer<Optional<PrintOptions>> closed) {
        this.games = games;
        this.closed = closed;
        kind = new SimpleObjectProperty<>(first.kind());
        title = new SimpleStringProperty(first.title());
        paper = new SimpleObjectProperty<>(first.paper());
        perPage = new SimpleObjectProperty<>(first.perPage());
        pieces = new SimpleObjectProperty<>(first.pieces());
        bottom = new SimpleObjectProperty<>(first.bottom());
        previewing = background.task();
        Observables.watch(this::refresh, kind, title, paper, perPage, pieces, bottom);
        refresh();
    }

    /** With no games, only a blank score sheet can be printed. */
    List<PrintOptions.PageKind> kinds() {
        return games.count() == 0
                ? List.of(PrintOptions.PageKind.SCORE_SHEET)
                : List.of(PrintOptions.PageKind.values());
    }

    void close(boolean accepted) {
        previewing.cancel();
        closed.accept(accepted ? Optional.of(options()) : Optional.empty());
    }

    /** Pages are drawn as many pixels high as they are shown, which keeps them sharp. */
    void fitTo(double height) {
        pixels = Math.max(SMALLEST_PAGE, (int) height);
        refresh();
    }

    boolean canTurn(int by) {
        Shown now = shown.get();
        return now != null && now.index + by >= 0 && now.index + by < now.preview.pages();
    }

    void turn(int by) {
        Shown now = shown.get();
        // A preview that is on its way must not give way to a page of the old one.
        if (now != null && canTurn(by) && !previewing.isRunning()) {
            int height = pixels;
            previewing.run(progress -> page(now.preview, now.index + by, height), this::show, this::fail);
        }
    }

    private PrintOptions options() {
        return new PrintOptions(
                kind.get(), title.get().strip(), paper.get(), perPage.get(), pieces.get(), bottom.get());
    }

    private void refresh() {
        PrintOptions options = options();
        int height = pixels;
        int index = Optional.ofNullable(shown.get()).map(Shown::index).orElse(0);
        status.set(WORDS.say("preview.working"));
        previewing.after(
                SETTLING,
                () -> previewing.run(
                        progress -> page(Preview.of(options, games.count(), games.reader(), progress), index, height),
                        this::show,
                        this::fail));
    }

    private static Shown page(Preview preview, int wanted, int height) throws IOException {
        int index = Math.min(wanted, preview.pages() - 1);
        return new Shown(preview, index, preview.page(index, height));
    }

    private void show(Shown made) {
        shown.set(made);
        status.set(WORDS.say(
                made.preview.isWhole() ? "preview.page" : "preview.first-pages",
                "page",
                made.index + 1,
                "pages",
                made.preview.pages()));
    }

    private void fail(Throwable cause) {
        shown.set(null);
        status.set(WORDS.say("preview.failed", "cause", FaultText.cause(cause)));
    }
}
