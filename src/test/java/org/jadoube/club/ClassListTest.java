package org.jadoube.club;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jadoube.people.People;
import org.jadoube.people.Person;
import org.jadoube.people.Roster;
import org.jadoube.store.DataFolder;
import org.jadoube.task.Progress;
import org.jadoube.text.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassListTest {
    private static final Roster NOBODY = new Roster(List.of(), null);

    @TempDir
    Path home;

    private static List<String> read(String text) {
        return ClassList.read(text, null, "", NOBODY).lines().stream()
                .filter(line -> line.status() != ClassList.Status.COLUMNS && line.status() != ClassList.Status.HEADING)
                .map(line -> line.status() == ClassList.Status.NEW
                        ? (line.name() + " " + line.group()).strip()
                        : line.number() + ":" + line.status())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "copied-from-a-spreadsheet.txt",
                "name-and-group.csv",
                "one-column.txt",
                "semicolons-title-and-gaps.csv",
                "surname-first-quoted.csv",
                "two-name-columns.csv"
            })
    void aClassAsSpreadsheetsSaveItIsAddedOnce(String name) throws Exception {
        Path file =
                Path.of(getClass().getResource("/org/jadoube/roster/" + name).toURI());
        People people = new People(DataFolder.forCommand(home), null);
        assertThat(ClassList.read(TextFile.read(file, null).text(), null, "", people.load())
                        .addTo(people))
                .isEqualTo(6);
        assertThat(ClassList.read(TextFile.read(file, null).text(), null, "", people.roster())
                        .addTo(people))
                .isZero();
        assertThat(people.roster().people())
                .extracting(Person::name)
                .isEqualTo(Files.readAllLines(file.resolveSibling("names")));
        assertThat(people.roster().chosen()).isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ada Okafor,4B\nBen Novak,4b",
                "1. Ada Okafor, 4B\n2) Ben Novak, 4B",
                "4B:\n- Ada   Okafor\n\n- Ben\u00a0Novak",
                "Okafor, Ada\t4B\nNovak, Ben\t4B",
                "Name;Class;Rating\nAda Okafor;4B;1.200\nBen Novak;4B;650,0",
                "sep=;\nName;Vorname;Klasse\nOkafor;Ada;4B\nNovak;Ben;4B",
                "Pupil's full name,Parent name,Year,Form\nAda Okafor,Mrs Okafor,4,4B\nBen Novak,Mr Novak,4,4B\nTotal,2,,",
                "Name,Notes,Class\n\"Okafor, Ada\",\"late;\nsometimes\",4B\nBen Novak,,4B",
                "1\tAda Okafor\t4B\t600\tada@example.org\n2\tBen Novak\t4B\t\t"
            })
    void aListAsPeopleTypeItReadsLikeACleanOne(String text) {
        assertThat(read(text)).containsExactly("Ada Okafor 4B", "Ben Novak 4B");
    }

    @Test
    void twoColumnsOfWordsAreReadOnlyWhereTheyCanMeanOneThing() {
        assertThat(read("Okafor, Ada\nNovak, Ben\nDev O'Neill"))
                .containsExactly("Ada Okafor", "Ben Novak", "Dev O'Neill");
        assertThat(read("Ada Okafor,Rooks\nBen Novak,Rooks")).containsExactly("Ada Okafor Rooks", "Ben Novak Rooks");
        assertThat(read("Ada, Ben, Dev")).containsExactly("Ada", "Ben", "Dev");
        assertThat(read("Ada,Okafor\nBen,Novak")).containsExactly("1:AMBIGUOUS", "2:AMBIGUOUS");
        assertThat(ClassList.read("Okafor\tAda", ClassList.Layout.SURNAME_FIRST, "", NOBODY)
                        .lines())
                .extracting(ClassList.Line::name)
                .containsExactly("Ada Okafor");
    }

    @Test
    void aLineThatCannotBeReadIsNamedAndAddsNobody() {
        assertThat(read(
                        "Name,Class,Rating\n#N/A,4B\n,4B\n\"Ada,4B\nOkafor,Ada,4B,600\nGuest,4B\nBen,4B,strong\n=1+1,4B\nDev,4B\nDev,5A\nDEV,4B\n"
                                + "x".repeat(41)))
                .containsExactly(
                        "2:NOT_A_NAME",
                        "3:NO_NAME",
                        "4:STRAY_QUOTE",
                        "5:EXTRA_CELLS",
                        "6:GUEST",
                        "7:BAD_RATING",
                        "8:NOT_A_NAME",
                        "Dev 4B",
                        "10:NAMESAKE",
                        "11:REPEATED",
                        "12:TOO_LONG");
        assertThat(read("Ada\n".repeat(ClassList.MAX_LINES + 1))).containsExactly("2001:TOO_MANY");
    }

    @Test
    void aWorkbookIsToldToBeSavedAsText() throws IOException {
        Path workbook = home.resolve("class.xlsx");
        try (var zip = new ZipOutputStream(Files.newOutputStream(workbook))) {
            zip.putNextEntry(new ZipEntry("xl/workbook.xml"));
        }
        assertThatThrownBy(() -> TextFile.read(workbook, null)).hasMessageContaining("save it as CSV");
    }

    @Test
    void inASpreadsheetNamesStayText() throws IOException {
        List<List<Table.Cell>> rows = Stream.of(
                        "=1+1", "+Ada", "-Ben", "@Dev", " =SUM(A1)", "Al;=2", "Smith-Jones, Zoë")
                .map(name -> List.of(Table.Cell.of(name)))
                .toList();
        Path file = home.resolve("class.csv");
        new Spreadsheet(new Table("", "", List.of(Table.Column.ofWords("=Name")), rows)).writeTo(file, new Progress());
        assertThat(Files.readString(file).replace("\"", "").lines())
                .containsExactly(
                        "\uFEFF'=Name", "'=1+1", "'+Ada", "'-Ben", "'@Dev", "' =SUM(A1)", "Al;'=2", "Smith-Jones, Zoë");
    }
}
