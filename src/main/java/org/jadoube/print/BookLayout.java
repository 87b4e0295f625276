package org.jadoube.print;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.game.Game;
import org.jadoube.game.Tags;
import org.jadoube.rules.Side;
import org.jadoube.text.GameText;
import org.jadoube.text.Words;

/** Annotated games, one after another, each under its players, occasion and opening. */
final class BookLayout implements Layout {
    private final TwoColumns columns;
    private final PrintOptions options;

    BookLayout(PdfPages pages, PrintOptions options) throws IOException {
        this.options = options;
        columns = new TwoColumns(pages, new Diagrams(pages, Diagrams.Colours.PRINT));
        columns.newPage(options.title());
    }

    @Override
    public void add(Game game) throws IOException {
        Tags tags = game.tags();
        String players = Stream.of(Side.values())
                .flatMap(side -> GameText.player(tags, side).stream())
                .map(Words::embedded)
                .collect(Collectors.joining(" – "));
        String occasion = Stream.of(
                        tags.known("Event"),
                        tags.known("Site"),
                        tags.known("Date").map(GameText::date))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(", "));
        List<Block> blocks = new ArrayList<>();
        String name = players.isEmpty() ? tags.known("ChapterName").orElse(occasion) : players;
        blocks.add(Block.Paragraph.heading(name, Typeface.BOLD, 10.2f, Block.Alignment.CENTRED));
        for (String detail :
                List.of(name.equals(occasion) ? "" : occasion, GameText.opening(game), GameText.annotator(tags))) {
            blocks.add(Block.Paragraph.heading(detail, Typeface.TEXT, 8.4f, Block.Alignment.CENTRED));
        }
        blocks.removeIf(block -> ((Block.Paragraph) block).words().isEmpty());
        blocks.addAll(new GameBlocks(game, options, options.bottom().of(game, Side.WHITE)).illustrated());
        columns.addSection(16, blocks);
    }
}
