package org.jadoube.engine.opponent;

import java.util.Arrays;
import java.util.Objects;

/**
 * What there is to notice in a position and then in each of its moves, as rows of the model. Each kind of feature has a
 * block of rows, and the blocks follow each other in the order in which they are added.
 */
final class FeatureList {
    /** Ends the position's features, and each move's. */
    static final char END = 0x7FFF;

    /** Marks what only a player who looks at attacks and defences would notice. */
    static final char TACTICAL = 0x8000;

    private char[] rows = new char[4_096];
    private int size;
    private int block;
    private int mark;

    void clear() {
        size = 0;
    }

    /** Starts a position's or a move's features, at its first row. */
    void begin(int firstRow) {
        block = firstRow;
        mark = 0;
    }

    void beginTactical() {
        mark = TACTICAL;
    }

    /** A whole block of which one value holds, or none if it is negative. */
    void add(int value, int values) {
        if (value >= 0) {
            also(Objects.checkIndex(value, values));
        }
        close(values);
    }

    /** One of several values that hold in the block that is open. */
    void also(int value) {
        append(block + value | mark);
    }

    void close(int values) {
        block += values;
    }

    /** Returns the first row that was not used. */
    int end() {
        append(END);
        return block;
    }

    char[] toArray() {
        return Arrays.copyOf(rows, size);
    }

    private void append(int row) {
        if (size == rows.length) {
            rows = Arrays.copyOf(rows, 2 * size);
        }
        rows[size++] = (char) row;
    }
}
