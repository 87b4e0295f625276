package org.jadoube.club;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jadoube.people.Names;

/**
 * One line of a class list, split into its cells.
 *
 * @param number counted from 1
 * @param cells tidied; none if a quotation mark is out of place
 * @param typedComma whether the cells were split at a comma and a space, as in "Okafor, Ada"
 */
record ListRow(int number, String text, List<String> cells, boolean typedComma) {
    /** The rows that are not blank. Each line is split alone, so that a stray quotation mark cannot swallow the lines after it. */
    static List<ListRow> split(String text) {
        char separator = Stream.of('\t', ';')
                .filter(each -> separates(each, text))
                .findFirst()
                .orElse(',');
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        List<ListRow> rows = new ArrayList<>();
        List<String> lines = text.lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            int first = index;
            String line = lines.get(index);
            // A spreadsheet's cell may hold a few lines, between quotation marks that stand at the cell's ends.
            for (int last = index + 1;
                    cells(line, format).isEmpty() && last < Math.min(lines.size(), first + 6);
                    last++) {
                String joined = String.join("\n", lines.subList(first, last + 1));
                if (!line.matches("\"[^\"]*") && !cells(joined, format).isEmpty()) {
                    line = joined;
                    index = last;
                }
            }
            List<String> cells = cells(line, format);
            if (!line.isBlank()
                    && !line.matches("(?i)sep=.")
                    && (cells.isEmpty() || cells.stream().anyMatch(cell -> !cell.isEmpty()))) {
                rows.add(new ListRow(
                        first + 1, Names.tidy(line), cells, separator == ',' && line.matches("[^\",]*, [^\",]*")));
            }
        }
        return rows;
    }

    /** Empty where there is no such cell. */
    String cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    List<String> filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).toList();
    }

    /** A separator stands on at least half of the lines, so that one in somebody's notes is not taken for it. */
    private static boolean separates(char separator, String text) {
        List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
        return 2 * lines.stream().filter(line -> line.indexOf(separator) >= 0).count() >= lines.size();
    }

    private static List<String> cells(String line, CSVFormat format) {
        try (CSVParser parser = CSVParser.parse(line, format)) {
            return parser.stream().flatMap(CSVRecord::stream).map(Names::tidy).toList();
        } catch (IOException | UncheckedIOException strayQuote) {
            return List.of();
        }
    }
}
