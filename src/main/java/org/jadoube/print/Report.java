package org.jadoube.print;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jadoube.library.Document;
import org.jadoube.task.Progress;

/** A title, and under it some headed paragraphs. */
public record Report(String title, List<Section> sections) implements Document {
    public record Section(String heading, List<String> paragraphs) {}

    @Override
    public Optional<String> writeTo(Path target, Progress progress) throws IOException {
        try (PdfPages pages = new PdfPages(Paper.local())) {
            pages.document.getDocumentInformation().setTitle(title);
            TwoColumns columns = new TwoColumns(pages, new Diagrams(pages, Diagrams.Colours.PRINT));
            columns.newPage(title);
            for (Section section : sections) {
                List<Block> blocks = new ArrayList<>(
                        List.of(Block.Paragraph.heading(section.heading, Typeface.BOLD, 12, Block.Alignment.LEFT)));
                section.paragraphs.forEach(text -> blocks.add(Block.Paragraph.plain(text, 10)));
                columns.addSection(16, blocks);
            }
            return pages.write(target);
        }
    }
}
