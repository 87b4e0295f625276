package org.jadoube.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.jadoube.store.Bin;
import org.jadoube.store.DataFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileCommandsTest {
    private static final String PINNED = "[White \"Müller\"]\n\n1. d4 e6 2. c4 Bb4+ 3. Nc3 a6 4. Nd5 b5 1-0\n\n";

    private record Run(int status, String out, String err) {}

    private static Run run(byte[] input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Commands.run(arguments, new Terminal(new ByteArrayInputStream(input), out, err));
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    private static Run run(String input, String... arguments) {
        return run(input.getBytes(UTF_8), arguments);
    }

    @Test
    void checkGivesPlaceReasonAndCounts() {
        Run run = run("1. e4 *\n\n" + PINNED, "check", "-");
        assertThat(run.status).isEqualTo(1);
        assertThat(run.out)
                .startsWith("-:5:34: error: 4. Nd5: ")
                .contains("pinned", "b4")
                .endsWith("\n2 games, 1 error, 0 warnings\n");
        assertThat(run("1. e4 *", "check", "-")).isEqualTo(new Run(0, "1 game, 0 errors, 0 warnings\n", ""));
    }

    @Test
    void commandsReadInTheEncodingThatIsNamed() {
        byte[] polish = "[White \"Błażej\"]\n\n1. e4 *".getBytes(Charset.forName("windows-1250"));
        assertThat(run(polish, "format", "--encoding", "cp1250", "-").out).contains("Błażej");
        assertThat(run(polish, "format", "--encoding", "UTF-8", "-").err)
                .startsWith("-:1:10: warning: The text here is not in UTF-8");
        for (String command : List.of("check", "format", "review", "tree", "print")) {
            Run run = run(polish, command, "--encoding", "Polish", "-");
            assertThat(run.status).isEqualTo(2);
            assertThat(run.err).contains("no encoding called “Polish”");
        }
    }

    @Test
    void jsonHasOneObjectForEachGameInOrder() {
        List<String> lines = run("1. e4 *\n\n".repeat(40_000) + PINNED, "check", "--json", "-")
                .out
                .lines()
                .toList();
        assertThat(lines).hasSize(40_001);
        assertThat(lines.get(40_000)).startsWith("""
                {"file":"-","game":40001,"tags":{"White":"Müller"},"plies":6,\
                "fen":"rnbqk1nr/1ppp1ppp/p3p3/8/1bPP4/2N5/PP2PPPP/R1BQKBNR w KQkq - 0 4","result":"1-0","ok":false,\
                "problems":[{"line":80003,"column":34,"severity":"error",""");
    }

    @Test
    void whatIsNotPgnGetsOneMessage() {
        byte[] noise = new byte[100_000];
        new Random(1).nextBytes(noise);
        for (byte[] input : List.of(
                noise,
                "Dear Sir,\n\n{ \"a\": [1, 2] }\n[section]\nPage 1.\n"
                        .repeat(500)
                        .getBytes(UTF_8))) {
            for (String command : List.of("check", "format")) {
                Run run = run(input, command, "-");
                assertThat(run.status).isEqualTo(1);
                assertThat(run.err.lines()).singleElement().asString().contains("does not look like PGN");
            }
        }
    }

    @Test
    void aMissingFileDoesNotStopTheOthers(@TempDir Path folder) {
        Run run = run("1. e4 *", "check", folder.resolve("gone.pgn").toString(), "-");
        assertThat(run.status).isEqualTo(2);
        assertThat(run.err).contains("gone.pgn");
        assertThat(run.out).startsWith("1 game,");
    }

    @Test
    void formatKeepsAnUnreadableTailAndSaysSo() {
        Run run = run(PINNED, "format", "-");
        assertThat(run.status).isEqualTo(1);
        assertThat(run.out).contains("[White \"Müller\"]").endsWith("3. Nc3 a6 4. Nd5 b5 1-0\n\n");
        assertThat(run.err).startsWith("-:3:34: error: ");
    }

    @Test
    void treeCountsTheMovesFromAPosition() {
        String games = "1. e4 c5 1-0\n\n1. e4 e5 1/2-1/2\n\n1. e4 c5 0-1\n\n1. e4 *\n\n1. d4 *";
        assertThat(run(games, "tree", "-", "--moves", "e4", "--json").out).startsWith("""
                {"games":4,"moves":[{"san":"c5","games":2,"white":1,"draws":0,"black":1,"opening":"Sicilian""");
        assertThat(run(games, "tree", "-").out).containsPattern("e4 +4 +1 +1 +1 ");
        assertThat(run(games, "tree", "-", "--moves", "e5").status).isNotZero();
        assertThat(run("Dear Sir,", "tree", "-").err).contains("does not look like PGN");
    }

    @Test
    void printNamesAFaultPrintsOnAndNeverWritesOverItsInput(@TempDir Path folder) throws IOException {
        Path games = Files.writeString(folder.resolve("a.pgn"), PINNED);
        Path pdf = folder.resolve("a.pdf");
        assertThat(run("", "print", games.toString(), "--output", pdf.toString(), "--as", "poster").status)
                .isEqualTo(2);
        assertThat(run("", "print", games.toString(), "--output", games.toString()).status)
                .isEqualTo(2);
        assertThat(run("1. e4 *\n\n".repeat(2_001), "print", "-", "--output", pdf.toString()).err)
                .contains("At most 2,000 games");
        assertThat(pdf).doesNotExist();
        Run run = run("", "print", games.toString(), "--output", pdf.toString());
        assertThat(run.status).isEqualTo(1);
        assertThat(run.err).contains("4. Nd5");
        assertThat(Files.readString(pdf, ISO_8859_1)).startsWith("%PDF");
        assertThat(Files.readString(games)).isEqualTo(PINNED);
    }

    @Test
    void printRefusesAFileOfAnotherKindAndBinsTheLastPdf(@TempDir Path folder) throws Exception {
        Path keep = Files.writeString(folder.resolve("keep.pgn"), "1. d4 *");
        Run refused = run("1. e4 *", "print", "-", "--output", keep.toString());
        assertThat(refused.status).isEqualTo(2);
        assertThat(refused.err).contains("keep.pgn exists and is not a PDF");
        assertThat(keep).hasContent("1. d4 *");

        Path pdf = Files.writeString(folder.resolve("old.pdf"), "%PDF-1.4 last year");
        Path home = folder.resolve("home");
        PrintCommand print = new PrintCommand(
                new Terminal(
                        InputStream.nullInputStream(),
                        OutputStream.nullOutputStream(),
                        OutputStream.nullOutputStream()),
                () -> home);
        print.as = "score-sheet";
        print.output = pdf.toString();
        assertThat(print.call()).isZero();
        Bin bin = new Bin(DataFolder.readOnly(home));
        try (InputStream old = bin.open(bin.items().get(0))) {
            assertThat(old).hasContent("%PDF-1.4 last year");
        }
        assertThat(Files.readString(pdf, ISO_8859_1)).endsWith("%%EOF\n");
    }

    @Test
    void findPrintsWhatTheSearchFindsAndAsksAboutADoubtfulDate(@TempDir Path home) throws Exception {
        String najdorf =
                "[White \"Fischer, Robert\"]\n[Date \"17/12/1966\"]\n\n1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. Bc4 *\n\n";
        var out = new ByteArrayOutputStream();
        var terminal = new Terminal(new ByteArrayInputStream((PINNED + najdorf).getBytes(UTF_8)), out, out);
        var find = new FindCommand(terminal, () -> home);
        find.file = "-";
        find.json = true;
        find.player = "robert fis";
        find.opening = "najdorf";
        find.from = "December 1966";
        assertThat(find.call()).isZero();
        terminal.out().flush();
        assertThat(out.toString(UTF_8))
                .isEqualTo("{\"game\":2,\"tags\":{\"White\":\"Fischer, Robert\",\"Date\":\"17/12/1966\"}}\n");
        Run doubtful = run(najdorf, "find", "-", "--from", "3/4/1966");
        assertThat(doubtful.status).isEqualTo(2);
        assertThat(doubtful.err).contains("3 April 1966", "4 March 1966");
    }

    @Test
    void shareWritesTheGameThatIsNamed(@TempDir Path folder) throws IOException {
        String games = "1. e4 *\n\n1. d4 {Second.} *";
        Path page = folder.resolve("a.HTML");
        assertThat(run(games, "share", "-", "--output", folder.resolve("a.pgn").toString()).err)
                .contains("must end in .html");
        assertThat(run(games, "share", "-", "--game", "3", "--output", page.toString()).err)
                .contains("only 2 games, so there is no game 3");
        assertThat(run(games, "share", "-", "--ply", "2", "--output", page.toString()).err)
                .contains("from 0 to 1");
        assertThat(folder).isEmptyDirectory();
        assertThat(run(games, "share", "-", "--game", "2", "--output", page.toString()))
                .isEqualTo(new Run(0, "", ""));
        assertThat(page).content(UTF_8).contains("Second.").doesNotContain("1.e4");
    }

    @Test
    void everyCommandSaysOnceThatAnEncodingWasGuessed() {
        byte[] western = "[White \"Müller\"]\n\n1. e4 *\n\n".repeat(3).getBytes(ISO_8859_1);
        for (String command : List.of("check", "format", "review", "puzzles")) {
            Run run = run(western, command, "-");
            assertThat(run.status).isZero();
            assertThat(run.out + run.err)
                    .as(command)
                    .containsOnlyOnce("--encoding")
                    .contains("windows-1252");
        }
    }

    @Test
    void ordersToTheTerminalStayText() {
        Run run = run("[White \"a\u202eb\"]\n\n1. e4 \u001b[2Je9 *", "check", "--json", "-");
        assertThat(run.out).contains("a\\u202eb").doesNotContain("\u202e", "\u001b");
        assertThat(run("", "check", "no\u001b[2Jfile").err).contains("\\u001b").doesNotContain("\u001b");
    }

    @Test
    void aGameTooLongForTheCoachIsRefused() {
        for (String command : List.of("review", "puzzles")) {
            Run run = run("Nf3 Nf6 Ng1 Ng8 ".repeat(501) + "*", command, "-");
            assertThat(run.status).isEqualTo(1);
            assertThat(run.err).contains("2,000 half-moves");
        }
    }

    @Test
    void formatWritesTagsThatOtherProgramsReadAsWeDo() {
        assertThat(run("[White \"Ann\"]\n[White \"Bea\"]\n[Time-Control \"5\"]\n[Result \"+/-\"]\n\n+/-", "format", "-")
                        .out)
                .containsOnlyOnce("[White \"")
                .contains("[White \"Ann\"]", "\"Bea\"", "[Result \"*\"]", "[WrittenResult \"+/-\"]")
                .doesNotContain("Time-Control");
    }
}
