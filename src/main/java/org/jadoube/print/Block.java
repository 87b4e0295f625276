package org.jadoube.print;

import java.util.List;
import java.util.stream.Stream;
import org.jadoube.game.Shape;
import org.jadoube.rules.Position;

/** A part of a column. */
sealed interface Block {
    /** Text that is never broken, unless it is wider than the column. */
    record SetWord(String text, Typeface face) {
        static List<SetWord> of(String text, Typeface face) {
            return Stream.of(text.split("[\\h\\v]+", -1))
                    .filter(word -> !word.isEmpty())
                    .map(word -> new SetWord(word, face))
                    .toList();
        }
    }

    /** Centred text is a heading. The indent counts steps. */
    record Paragraph(List<SetWord> words, int indent, boolean centred) implements Block {}

    record Diagram(Position position, List<Shape> shapes) implements Block {}
}
