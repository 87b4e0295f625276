package org.jadoube.manual;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Reads a page of docs/manual. It knows only the kinds of Markdown that those pages use, and refuses any other. */
public final class Manual {
    private static final String FOLDER = "/org/jadoube/docs/";
    private static final Pattern INSIDE = Pattern.compile("(?:([\\w-]+)\\.md)?(?:#(.+))?");

    private final String page;

    private Manual(String page) {
        this.page = page;
    }

    /** Reads a page by its name. It blocks. */
    public static List<Block> read(String page) throws IOException {
        String markdown = IOUtils.resourceToString(FOLDER + "manual/" + page + ".md", StandardCharsets.UTF_8);
        Node document = Parser.builder()
                .extensions(List.of(TablesExtension.create()))
                .build()
                .parse(markdown);
        return children(document).flatMap(new Manual(page)::blocks).toList();
    }

    private Stream<Block> blocks(Node node) {
        if (node instanceof Heading heading) {
            String text = plain(heading);
            String id = text.toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N} -]", "")
                    .replace(' ', '-');
            return Stream.of(new Block.Heading(heading.getLevel(), id, text));
        } else if (node.getFirstChild() instanceof Image image) {
            String name = FOLDER + image.getDestination().replaceFirst("^\\.\\./", "");
            return Stream.of(new Block.Figure(
                    Objects.requireNonNull(Manual.class.getResource(name), name).toExternalForm(), plain(image)));
        } else if (node instanceof Paragraph) {
            return Stream.of(new Block.Paragraph(words(node)));
        } else if (node instanceof BulletList || node instanceof OrderedList) {
            List<Node> items = children(node).toList();
            return IntStream.range(0, items.size())
                    .mapToObj(index -> new Block.ListItem(
                            node instanceof BulletList ? "•" : (index + 1) + ".", words(items.get(index))));
        } else if (node instanceof TableBlock) {
            return Stream.of(new Block.Table(children(node)
                    .flatMap(Manual::children)
                    .map(row -> children(row).map(this::words).toList())
                    .toList()));
        } else if (node instanceof FencedCodeBlock code) {
            return Stream.of(new Block.Code(code.getLiteral().stripTrailing()));
        }
        throw unknown(node);
    }

    private String plain(Node node) {
        return words(node).stream().map(Span::text).collect(Collectors.joining());
    }

    private List<Span> words(Node parent) {
        return children(parent).flatMap(child -> spans(child, Span.Look.PLAIN)).toList();
    }

    private Stream<Span> spans(Node node, Span.Look look) {
        if (node instanceof Text text) {
            return Stream.of(new Span(text.getLiteral(), look, null));
        } else if (node instanceof SoftLineBreak) {
            return Stream.of(new Span(" ", look, null));
        } else if (node instanceof Code code) {
            return Stream.of(new Span(code.getLiteral(), Span.Look.CODE, null));
        } else if (node instanceof Link link) {
            return Stream.of(new Span(plain(link), look, place(link.getDestination())));
        } else if (node instanceof StrongEmphasis || node instanceof Paragraph) {
            return children(node).flatMap(child -> spans(child, node instanceof Paragraph ? look : Span.Look.BOLD));
        }
        throw unknown(node);
    }

    /** The pages for developers are not in the jar, so a link to one is shown as plain words. */
    private @Nullable ManualLink place(String destination) {
        Matcher inside = INSIDE.matcher(destination);
        return inside.matches()
                ? new ManualLink(
                        Objects.requireNonNullElse(inside.group(1), page),
                        Objects.requireNonNullElse(inside.group(2), ""))
                : null;
    }

    private IllegalStateException unknown(Node node) {
        return new IllegalStateException("Help cannot show the " + node + " in " + page + ".md");
    }

    private static Stream<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }
}
