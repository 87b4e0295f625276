package org.jadoube.share;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.text.StringEscapeUtils;

/** HTML or SVG that is safe to put in a page. Text becomes markup only by being escaped. */
final class Markup {
    private final String source;

    private Markup(String source) {
        this.source = source;
    }

    static Markup text(String text) {
        return new Markup(StringEscapeUtils.escapeXml10(text));
    }

    /** One of the program's own files, which stands beside this class. */
    static Markup resource(String name) throws IOException {
        return new Markup(IOUtils.resourceToString("/org/jadoube/share/" + name, StandardCharsets.UTF_8)
                .replace("\r\n", "\n"));
    }

    static Markup all(List<Markup> parts) {
        return new Markup(parts.stream().map(Markup::toString).collect(Collectors.joining()));
    }

    /** Fills each %s of a template with a value. Any value that is not markup already is escaped. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation is in a library that only the linter has.
    static Markup of(String template, Object... values) {
        return new Markup(String.format(
                Locale.ROOT,
                template,
                Stream.of(values)
                        .map(value -> value instanceof Markup ? value : text(value.toString()))
                        .toArray()));
    }

    @Override
    public String toString() {
        return source;
    }
}
