package org.jadoube.print;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jadoube.game.Game;
import org.jadoube.library.Document;

/** A PDF that is made a game at a time, and held in memory until it is written. For one thread, and slow. */
public final class Printout implements Closeable {
    public static final int MAX_GAMES = 2_000;

    private static final String PDF_SIGNATURE = "%PDF-";

    private final PdfPages pages;
    private final Layout layout;

    public Printout(PrintOptions options) throws IOException {
        pages = new PdfPages(options.paper());
        pages.document.getDocumentInformation().setTitle(options.title());
        layout = switch (options.kind()) {
            case GAMES -> new BookLayout(pages, options);
            case WORKSHEET -> new WorksheetLayout(pages, options);
            case SCORE_SHEET -> new ScoreSheetLayout(pages, options.title());
        };
    }

    /** Pages of some games, for the library to write. */
    public static Document.OfGames of(PrintOptions options) {
        return (count, games) -> (target, progress) -> {
            try (Printout printout = new Printout(options)) {
                for (int done = 0; done < count; done++) {
                    progress.reached(done, count);
                    progress.stopIfCancelled();
                    printout.add(games.apply(done));
                }
                return printout.write(target);
            }
        };
    }

    public void add(Game game) throws IOException {
        layout.add(game);
    }

    /** Writes the pages atomically, and once only. Returns what the user should know about the pages, if anything. */
    public Optional<String> write(Path file) throws IOException {
        layout.finish();
        return pages.write(file);
    }

    int pagesSoFar() {
        return pages.document.getNumberOfPages();
    }

    /** Finishes the pages in memory, in place of writing them. */
    byte[] bytes() throws IOException {
        layout.finish();
        return pages.bytes();
    }

    /** Whether a file holds something that is no PDF, which pages must not replace unasked. */
    public static boolean isOtherKind(Path file) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) == 0) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return !new String(in.readNBytes(PDF_SIGNATURE.length()), US_ASCII).equals(PDF_SIGNATURE);
        }
    }

    @Override
    public void close() throws IOException {
        pages.close();
    }
}
