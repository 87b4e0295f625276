package org.jadoube.club;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jadoube.library.Document;
import org.jadoube.store.AtomicFile;
import org.jadoube.task.Progress;
import org.jadoube.text.Table;

/** A table as a CSV file. It begins with a byte order mark, without which Excel takes UTF-8 for an old code page. */
public record Spreadsheet(Table table) implements Document {
    /** A spreadsheet works out a cell that begins so. One that splits at semicolons also begins a cell after each of those. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\"]*[-=+@＝＋－＠])");

    @Override
    public Optional<String> writeTo(Path target, Progress progress) throws IOException {
        StringBuilder text = new StringBuilder("\uFEFF");
        CSVFormat.EXCEL.printRecord(
                text,
                table.columns().stream().map(column -> asText(column.heading())).toArray());
        for (List<Table.Cell> row : table.rows()) {
            CSVFormat.EXCEL.printRecord(
                    text, row.stream().map(cell -> asText(cell.text())).toArray());
        }
        AtomicFile.write(target, text.toString());
        return Optional.empty();
    }

    private static String asText(String cell) {
        return FORMULA.matcher(cell).replaceAll("$1'");
    }
}
