package org.jadoube.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class ManualTest {
    private static List<String> pages() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("docs", "manual"))) {
            return files.map(file -> file.getFileName().toString().replace(".md", ""))
                    .toList();
        }
    }

    private static Stream<Span> words(Block block) {
        if (block instanceof Block.Table table) {
            return table.rows().stream().flatMap(List::stream).flatMap(List::stream);
        }
        if (block instanceof Block.ListItem item) {
            return item.words().stream();
        }
        return block instanceof Block.Paragraph paragraph ? paragraph.words().stream() : Stream.empty();
    }

    private static List<ManualLink> links(String page) throws IOException {
        return Manual.read(page).stream()
                .flatMap(ManualTest::words)
                .map(Span::link)
                .filter(Objects::nonNull)
                .toList();
    }

    @Test
    void everyLinkLeadsToAHeadingThatIsThere() throws IOException {
        Set<ManualLink> places = new HashSet<>();
        List<ManualLink> links = new ArrayList<>();
        for (String page : pages()) {
            places.add(ManualLink.to(page));
            for (Block block : Manual.read(page)) {
                if (block instanceof Block.Heading heading) {
                    places.add(new ManualLink(page, heading.id()));
                }
            }
            links.addAll(links(page));
        }
        assertThat(links)
                .isNotEmpty()
                .filteredOn(link -> !places.contains(link))
                .isEmpty();
    }

    @Test
    void theContentsListEveryOtherPage() throws IOException {
        assertThat(Stream.concat(Stream.of(ManualLink.CONTENTS), links(ManualLink.CONTENTS.page()).stream())
                        .map(ManualLink::page))
                .containsAll(pages());
    }

    @Test
    void everyPictureIsInTheJarAndHasTheShapeThatHelpKeepsRoomFor() throws IOException {
        List<Block.Figure> figures = new ArrayList<>();
        for (String page : pages()) {
            Manual.read(page).stream()
                    .filter(Block.Figure.class::isInstance)
                    .map(Block.Figure.class::cast)
                    .forEach(figures::add);
        }
        assertThat(figures).isNotEmpty().allSatisfy(figure -> {
            BufferedImage image = ImageIO.read(URI.create(figure.url()).toURL());
            assertThat((double) image.getHeight() / image.getWidth())
                    .as(figure.url())
                    .isCloseTo(Block.Figure.HEIGHT_BY_WIDTH, within(0.01));
            assertThat(figure.description()).isNotBlank();
        });
    }

    @Test
    void boldWordsCodeAndNumberedStepsKeepTheirLook() throws IOException {
        List<Block> page = Manual.read("games");
        assertThat(page.stream().flatMap(ManualTest::words))
                .contains(new Span("My games", Span.Look.BOLD, null), new Span("1-0", Span.Look.CODE, null));
        assertThat(page.stream().filter(Block.ListItem.class::isInstance).map(item -> ((Block.ListItem) item).marker()))
                .containsSequence("1.", "2.", "3.");
    }
}
