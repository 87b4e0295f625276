package org.jadoube.print;

import java.util.List;
import java.util.stream.Stream;
import org.jadoube.game.Shape;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;

/** A part of a column. */
sealed interface Block {
    /** Text between two spaces. Only a word of prose may be hyphenated. */
    record Word(String text, Typeface face, boolean hyphenated) {
        static List<Word> of(String text, Typeface face, boolean hyphenated) {
            return Stream.of(text.split("[\\h\\v]+", -1))
                    .filter(word -> !word.isEmpty())
                    .map(word -> new Word(word, face, hyphenated))
                    .toList();
        }
    }

    enum Alignment {
        JUSTIFIED,
        LEFT,
        CENTRED
    }

    /**
     * Words that are broken into lines.
     *
     * @param indent in points
     * @param leadsOn whether it introduces the next block, and so must not end a column
     */
    record Paragraph(List<Word> words, float points, float indent, Alignment alignment, boolean leadsOn)
            implements Block {
        static final float BODY = 9.2f;

        static Paragraph heading(String text, Typeface face, float points, Alignment alignment) {
            return new Paragraph(Word.of(text, face, false), points, 0, alignment, true);
        }

        /** Ordinary type that is neither justified nor hyphenated. */
        static Paragraph plain(String text, float points) {
            return new Paragraph(Word.of(text, Typeface.TEXT, false), points, 0, Alignment.LEFT, false);
        }

        boolean isHeading() {
            return leadsOn && alignment != Alignment.JUSTIFIED;
        }

        float leading() {
            return 1.37f * points;
        }
    }

    record Diagram(Position position, List<Shape> shapes, Side bottom, String caption) implements Block {}
}
