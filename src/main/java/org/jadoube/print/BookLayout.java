package org.jadoube.print;

import java.io.IOException;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.game.Game;
import org.jadoube.game.Tags;
import org.jadoube.game.opening.Opening;
import org.jadoube.game.opening.Openings;
import org.jadoube.text.Words;

/** Annotated games, one after another, each under its players, occasion and opening. */
final class BookLayout implements Layout {
    private final TwoColumns columns;

    BookLayout(PdfPages pages) {
        columns = new TwoColumns(pages, new Diagrams(pages));
    }

    @Override
    public void add(Game game) throws IOException {
        Tags tags = game.tags();
        columns.beginSection(16, 6, GameBlocks.startsWithDiagram(game));
        heading(
                Typeface.BOLD,
                " – ",
                Stream.of("White", "Black")
                        .map(side -> tags.known(side)
                                .map(name -> name
                                        + tags.known(side + "Elo")
                                                .map(rating -> " (" + rating + ")")
                                                .orElse(""))));
        heading(
                Typeface.TEXT,
                ", ",
                Stream.of(
                        tags.known("Event"),
                        tags.known("Site"),
                        tags.known("Date").map(date -> date.replace(".??", ""))));
        heading(
                Typeface.TEXT,
                "",
                Stream.of(tags.known("Opening")
                        .or(() -> Openings.of(game.last().history()).map(Opening::name))));
        heading(
                Typeface.TEXT,
                "",
                Stream.of(tags.known("Annotator").map(name -> Words.of("print").say("annotator", name))));
        columns.beginSection(4, 0, false);
        for (Block block : GameBlocks.illustrated(game)) {
            columns.add(block);
        }
    }

    private void heading(Typeface face, String between, Stream<Optional<String>> parts) throws IOException {
        columns.add(new Block.Paragraph(
                Block.SetWord.of(parts.flatMap(Optional::stream).collect(Collectors.joining(between)), face), 0, true));
    }
}
