package org.jadoube.manual;

import java.util.List;

/** One part of a page of the manual, from margin to margin. */
public sealed interface Block {
    /** A link names it by its id. The page's title has level 1. */
    record Heading(int level, String id, String text) implements Block {}

    record Paragraph(List<Span> words) implements Block {}

    /** An item of a list, with its number or its bullet. */
    record ListItem(String marker, List<Span> words) implements Block {}

    /** The first row holds the headings. */
    record Table(List<List<List<Span>>> rows) implements Block {}

    record Code(String text) implements Block {}

    record Figure(String url, String description) implements Block {
        /** Every picture in the manual is of the window at one size. */
        public static final double HEIGHT_BY_WIDTH = 655.0 / 1038;
    }
}
