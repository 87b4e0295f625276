package org.jadoube.club;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jadoube.club.ClassList.Layout;
import org.jadoube.club.ClassList.Line;
import org.jadoube.club.ClassList.Status;
import org.jadoube.names.PlayerName;
import org.jspecify.annotations.Nullable;

/** Finds the name, the group and the rating on each line of a class list. What could be read in two ways is not guessed. */
final class ListReader {
    private static final Pattern BULLET = Pattern.compile("^([-*•–·]\\s+|[0-9]{1,3}[.)]\\s*|[0-9]{1,3}\\s+)(?=\\p{L})");
    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{Cf}0-9 '’`´.,·・()\"“”‐–-]*");
    private static final Pattern GROUP_HEADING =
            Pattern.compile("(?i)(class|year|group|form|grade|team) +([0-9].{0,5}|[a-z])|[^:]+:");
    private static final Pattern TITLE =
            Pattern.compile("(?i)\\b(chess|club|class|pupils|students|register|total|term)\\b");

    /** A word or two with no digit, which may be a part of a name or the name of a group. */
    private static final Pattern WORDS = Pattern.compile("[^0-9@]*\\p{L}[^0-9@]*");

    private final List<ListRow> rows;
    private final @Nullable Layout chosen;
    private String group;

    ListReader(List<ListRow> rows, @Nullable Layout chosen, String group) {
        this.rows = rows;
        this.chosen = chosen;
        this.group = group;
    }

    List<Line> read() {
        // Only a title stands above the headings, and a list of plain names has none after its first few lines.
        int headings = IntStream.range(0, Math.min(rows.size(), 8))
                .filter(index -> ListColumns.of(rows.get(index)).isPresent())
                .findFirst()
                .orElse(-1);
        List<Line> lines = new ArrayList<>();
        rows.subList(0, headings + 1)
                .forEach(row ->
                        lines.add(skipped(row, row.equals(rows.get(headings)) ? Status.COLUMNS : Status.HEADING)));
        List<ListRow> body = rows.subList(headings + 1, rows.size());
        if (headings >= 0 && rows.get(headings).filled().size() > 1) {
            ListRow heading = rows.get(headings);
            for (ListRow row : body) {
                heading = ListColumns.of(row).isPresent() && row.filled().size() > 1 ? row : heading;
                lines.add(row.equals(heading) ? skipped(row, Status.COLUMNS) : underHeadings(row, heading));
            }
        } else if (body.size() == 1
                && body.get(0).filled().size() > 2
                && chosen == null
                && words(body.get(0)).equals(body.get(0).filled())) {
            body.get(0).filled().forEach(name -> lines.add(pupil(body.get(0), name, "", "")));
        } else {
            Layout layout = chosen == null ? evidentLayout(body) : chosen;
            body.forEach(row -> lines.add(withoutHeadings(row, layout)));
        }
        return lines;
    }

    private Line underHeadings(ListRow row, ListRow heading) {
        ListColumns columns = ListColumns.of(heading).orElseThrow();
        if (row.cells().isEmpty()) {
            return skipped(row, Status.STRAY_QUOTE);
        } else if (row.cells().stream().skip(heading.cells().size()).anyMatch(cell -> !cell.isEmpty())) {
            return skipped(row, Status.EXTRA_CELLS);
        } else if (isTitle(row, columns.nameIn(row))) {
            return skipped(row, Status.HEADING);
        }
        return pupil(row, columns.nameIn(row), row.cell(columns.group()), row.cell(columns.rating()));
    }

    private Line withoutHeadings(ListRow row, @Nullable Layout layout) {
        List<String> cells = row.filled().stream()
                .dropWhile(cell -> cell.matches("[0-9]+[.)]?"))
                .toList();
        if (row.cells().isEmpty()) {
            return skipped(row, Status.STRAY_QUOTE);
        } else if (cells.isEmpty()) {
            return skipped(row, Status.NO_NAME);
        } else if (isTitle(row, cells.get(0))) {
            return skipped(row, Status.HEADING);
        }
        int parts = cells.size() > 1 && WORDS.matcher(cells.get(1)).matches() ? 2 : 1;
        if (parts == 2 && layout == null) {
            return skipped(row, Status.AMBIGUOUS);
        }
        String first = BULLET.matcher(cells.get(0)).replaceFirst("");
        boolean whole = parts == 1 || layout == Layout.NAME_AND_GROUP;
        String name = first;
        if (!whole) {
            name = layout == Layout.SURNAME_FIRST ? cells.get(1) + " " + first : first + " " + cells.get(1);
        }
        List<String> rest = cells.subList(whole ? 1 : 2, cells.size());
        return pupil(
                row,
                name,
                rest.stream()
                        .filter(cell -> !cell.matches("[0-9]{3,}|.*@.*|[0-9]+([-/.][0-9]+){2}"))
                        .findFirst()
                        .orElse(""),
                rest.stream()
                        .filter(cell -> cell.matches("[0-9]{3,4}"))
                        .findFirst()
                        .orElse(""));
    }

    /** A line such as "Class 4B" or "Knights:" also gives the group of those below it. */
    private boolean isTitle(ListRow row, String name) {
        if (row.filled().size() == 1
                && GROUP_HEADING.matcher(row.filled().get(0)).matches()) {
            group = StringUtils.stripEnd(row.filled().get(0), ": ");
            return true;
        }
        return TITLE.matcher(name).find();
    }

    private Line pupil(ListRow row, String written, String ownGroup, String rating) {
        String name = PlayerName.spoken(BULLET.matcher(written).replaceFirst(""));
        boolean unrated = rating.matches("(?i)[-–?]?|n/?a|none|unr(ated)?");
        double value = NumberUtils.toDouble(
                rating.replaceAll("(?<=^[0-9])[,. ](?=[0-9]{3}$)", "").replace(',', '.'), -1);
        int number = Double.isFinite(value) ? (int) Math.round(value) : -1;
        if (name.isEmpty()) {
            return skipped(row, Status.NO_NAME);
        } else if (StringUtils.countMatches(name, '"') % 2 == 1) {
            return skipped(row, Status.STRAY_QUOTE);
        } else if (!NAME.matcher(name).matches() || name.contains(",")) {
            return skipped(row, Status.NOT_A_NAME);
        } else if (!unrated && (number < 0 || number > Pupils.HIGHEST_RATING)) {
            return skipped(row, Status.BAD_RATING);
        }
        return new Line(row.number(), name, ownGroup.isEmpty() ? group : ownGroup, unrated ? 0 : number, Status.NEW, 0);
    }

    /** Two columns of words are "Okafor, Ada" as it is typed, or a whole name and a group that comes again and again. */
    private static @Nullable Layout evidentLayout(List<ListRow> body) {
        List<ListRow> doubles = body.stream()
                .filter(row ->
                        words(row).size() > 1 && !TITLE.matcher(row.text()).find())
                .toList();
        long oneWordFirst = doubles.stream()
                .filter(row ->
                        !BULLET.matcher(words(row).get(0)).replaceFirst("").contains(" "))
                .count();
        long differentSecond =
                doubles.stream().map(row -> words(row).get(1)).distinct().count();
        if (2 * differentSecond <= doubles.size()) {
            return 2 * oneWordFirst < doubles.size() ? Layout.NAME_AND_GROUP : null;
        }
        return 2 * oneWordFirst > doubles.size() && doubles.stream().allMatch(ListRow::typedComma)
                ? Layout.SURNAME_FIRST
                : null;
    }

    private static List<String> words(ListRow row) {
        return row.filled().stream()
                .filter(cell ->
                        WORDS.matcher(BULLET.matcher(cell).replaceFirst("")).matches())
                .toList();
    }

    private static Line skipped(ListRow row, Status status) {
        return new Line(row.number(), StringUtils.abbreviate(row.text(), 60), "", 0, status, 0);
    }
}
