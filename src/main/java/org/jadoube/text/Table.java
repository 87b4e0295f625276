package org.jadoube.text;

import java.util.List;

/** Rows and columns of text, for the window, a projector, a printed page, a spreadsheet or a terminal. */
public record Table(String title, String subtitle, List<Column> columns, List<List<Cell>> rows) {
    /** @param words whether it holds words, which stand at the left, or short values, which stand in the middle */
    public record Column(String heading, boolean words) {
        public static Column ofWords(String heading) {
            return new Column(heading, true);
        }

        public static Column ofValues(String heading) {
            return new Column(heading, false);
        }
    }

    /** How things stand in a cell. Its text says so too, as colour is never the only signal. */
    public enum Mark {
        NONE,
        BEGUN,
        DONE,
        TROUBLE
    }

    /** @param detail a sentence that explains the cell, or nothing */
    public record Cell(String text, Mark mark, String detail) {
        public static Cell of(String text) {
            return new Cell(text, Mark.NONE, "");
        }
    }

    public Table {
        columns = List.copyOf(columns);
        rows = List.copyOf(rows);
    }

    /** Only the first so many columns. */
    public Table narrowed(int count) {
        int kept = Math.min(count, columns.size());
        return new Table(
                title,
                subtitle,
                columns.subList(0, kept),
                rows.stream().map(row -> row.subList(0, kept)).toList());
    }
}
