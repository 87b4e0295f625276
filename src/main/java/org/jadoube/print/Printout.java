package org.jadoube.print;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jadoube.game.Game;

/** A PDF that is made a game at a time, and held in memory until it is written. For one thread, and slow. */
public final class Printout implements Closeable {
    public static final int MAX_GAMES = 2_000;

    public enum PageKind {
        GAMES,
        WORKSHEET,
        SCORE_SHEET
    }

    private final PdfPages pages;
    private final Layout layout;

    /** The title may be empty. */
    public Printout(PageKind kind, Paper paper, String title) throws IOException {
        pages = new PdfPages(paper);
        pages.document.getDocumentInformation().setTitle(title);
        layout = switch (kind) {
            case GAMES -> new BookLayout(pages);
            case WORKSHEET -> new WorksheetLayout(pages, title);
            case SCORE_SHEET -> new ScoreSheetLayout(pages);
        };
    }

    public void add(Game game) throws IOException {
        layout.add(game);
    }

    /** Atomically, and once only. Returns what the user should know about the pages, if anything. */
    public Optional<String> write(Path file) throws IOException {
        layout.finish();
        return pages.write(file);
    }

    @Override
    public void close() throws IOException {
        pages.close();
    }
}
