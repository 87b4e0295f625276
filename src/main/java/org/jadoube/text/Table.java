package org.jadoube.text;

import java.util.List;
import java.util.stream.IntStream;

/** Rows and columns of text, for the window, a projector, a printed page, a spreadsheet or a terminal. */
public record Table(String title, String subtitle, List<Column> columns, List<List<Cell>> rows) {

    public record Column(String heading, Kind kind) {
        public enum Kind {
            /** Its text stands at the left. */
            WORDS,
            /** Its short values stand in the middle. */
            VALUES,
            /** The same, under a long heading that may be turned on its side. */
            NARROW
        }

        public static Column ofWords(String heading) {
            return new Column(heading, Kind.WORDS);
        }

        public static Column ofValues(String heading) {
            return new Column(heading, Kind.VALUES);
        }

        public boolean words() {
            return kind == Kind.WORDS;
        }
    }

    /** How things stand in a cell. Its text says so too, as colour is never the only signal. */
    public enum Mark {
        NONE,
        BEGUN,
        DONE,
        TROUBLE,
        /** The cell sums up others. */
        SUMMARY,
        /** The cell invites a click, which shows its detail. */
        LINK
    }

    /** One cell. Its detail is a sentence that explains it, or nothing. */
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

    /** Cuts it into as few pages as have at most so many rows, all about as long. Each says which it is. */
    public List<Table> pages(int mostRows) {
        int count = (rows.size() + mostRows - 1) / mostRows;
        if (count < 2) {
            return List.of(this);
        }
        return IntStream.range(0, count)
                .mapToObj(page -> new Table(
                        title,
                        Words.of("common")
                                .sentence("table.page")
                                .with("subtitle", subtitle)
                                .with("page", page + 1)
                                .with("pages", count)
                                .text(),
                        columns,
                        rows.subList(page * rows.size() / count, (page + 1) * rows.size() / count)))
                .toList();
    }
}
