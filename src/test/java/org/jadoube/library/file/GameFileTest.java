package org.jadoube.library.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jadoube.library.edit.Drafts;
import org.jadoube.library.edit.Drafts.Draft;
import org.jadoube.library.index.FileChangedException;
import org.jadoube.library.index.IndexCache;
import org.jadoube.pgn.input.Packing;
import org.jadoube.pgn.input.PgnInput;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.store.DiskTest;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameFileTest extends DiskTest {
    private static final String FIRST =
            "Club games\r\n\r\n[White \"Müller\"]\r\n[WhiteElo \"1900\"]\r\n[Date \"1999.??.??\"]\r\n\r\n1.e4   c5 2.Nf3 1-0\r\n";
    private static final String SECOND =
            "[White \"Zed\"]\r\n[WhiteElo \"950\"]\r\n\r\n1. Nf3 c5 2. e4 Ke6 ½-½\r\n\r\n\r\n";
    private static final String THIRD = "[White \"adams\"]\r\n\r\n1. d4 {“Très bien”} (1. e4 c5 2. Nf3) 0-1";
    private static final String ALL = FIRST + SECOND + THIRD;

    private static final Charset WESTERN = Charset.forName("windows-1252");

    @TempDir
    Path folder;

    private Path write(String name, byte[] bytes) throws IOException {
        return Files.write(folder.resolve(name), bytes);
    }

    private static GameFile open(Path path) throws IOException {
        GameFile file = GameFile.open(path);
        file.readHeaders(new Progress());
        return file;
    }

    private static void save(GameFile file, int index, String pgn) throws IOException {
        Rewrite.whole(file, Map.of(index, pgn)).save(SaveEncoding.KEEP, new Progress());
    }

    private static String game(String white) {
        return "[White \"" + white + "\"]\n\n1. c4 *\n\n";
    }

    private static String spliced(String white) {
        return FIRST + game(white).replace("\n", "\r\n") + THIRD;
    }

    @Test
    void rowsShowTagsFaultsAndOpenings() throws IOException {
        GameFile file = open(write("a.pgn", ALL.getBytes(WESTERN)));
        file.buildIndex(new IndexCache(home), new Progress());
        assertThat(IntStream.range(0, file.size())
                        .mapToObj(file::row)
                        .map(row -> row.white() + row.whiteRating() + row.date() + " " + row.result() + row.mark()))
                .containsExactly("Müller19001999 1-0SOUND", "Zed950 1/2-1/2FAULTY", "adams0 0-1SOUND");
        assertThat(file.row(0).shownOpening()).startsWith("Sicilian");
        assertThat(file.read(1).faults().get(0).location().line()).isEqualTo(11);
    }

    @Test
    void otherGamesKeepTheirBytesAndTheFileItsEncoding() throws IOException {
        for (Charset charset : List.of(UTF_8, WESTERN, UTF_16LE, UTF_16BE)) {
            for (String mark : charset.equals(WESTERN) ? List.of("") : List.of("", "\ufeff")) {
                Path path = write("a.pgn", (mark + ALL).getBytes(charset));
                save(open(path), 1, game("Réti"));
                assertThat(path).hasBinaryContent((mark + spliced("Réti")).getBytes(charset));
            }
        }
    }

    @Test
    void textThatDoesNotFitIsRefusedUntilTheFileMayBecomeUtf8() throws IOException {
        Path path = write("a.pgn", ALL.getBytes(WESTERN));
        assertThatThrownBy(() -> save(open(path), 1, game("Таль"))).isInstanceOf(NarrowEncodingException.class);
        assertThat(path).hasBinaryContent(ALL.getBytes(WESTERN));
        Rewrite.whole(open(path), Map.of(1, game("Таль"))).save(new SaveEncoding(null, true), new Progress());
        assertThat(path).hasBinaryContent(spliced("Таль").getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.pgn.gz", "a.pgn.bz2", "a.pgn.zst"})
    void packedFilesAreReadAndSavedPacked(String name) throws IOException {
        Path packed = folder.resolve(name);
        Rewrite.whole(open(write("a.pgn", ALL.getBytes(UTF_8))), Map.of())
                .writeTo(packed, SaveEncoding.KEEP, new Progress());
        save(open(packed), 1, game("New"));
        try (PgnInput source = PgnInput.open(packed, null)) {
            assertThat(source.packing()).isEqualTo(Packing.forName(packed));
            assertThat(new String(source.readAllBytes(), UTF_8)).isEqualTo(spliced("New"));
        }
    }

    @Test
    void aZipGivesItsGamesAndIsNeverWritten() throws IOException {
        Path path = folder.resolve("a.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(path))) {
            for (Map.Entry<String, byte[]> member : new TreeMap<>(Map.of(
                            "1.PGN",
                            THIRD.getBytes(UTF_8),
                            "2.pgn",
                            FIRST.getBytes(UTF_16LE),
                            "readme.txt",
                            "1. e4 e5 *".getBytes(UTF_8)))
                    .entrySet()) {
                zip.putNextEntry(new ZipEntry(member.getKey()));
                zip.write(member.getValue());
            }
        }
        GameFile file = open(path);
        assertThat(IntStream.range(0, file.size())
                        .mapToObj(index -> file.row(index).white()))
                .containsExactly("adams", "Müller");
        assertThat(file.isWritable()).isFalse();
    }

    @Test
    void aZipWhoseBytesWereChangedIsDamaged() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(0);
            zip.putNextEntry(new ZipEntry("a.pgn"));
            zip.write(game("Ann").getBytes(UTF_8));
        }
        assertThat(open(write("a.zip", bytes.toByteArray())).size()).isOne();
        Path changed = write(
                "b.zip", bytes.toString(ISO_8859_1).replace("1. c4", "1. d4").getBytes(ISO_8859_1));
        assertThatThrownBy(() -> open(changed)).hasMessage("DAMAGED_ARCHIVE");
    }

    @Test
    void zstdMayHaveTheLargestWindow() throws IOException {
        byte[] text = game("Ann").getBytes(UTF_8);
        ByteArrayOutputStream frame = new ByteArrayOutputStream();
        // The magic number, a window of 2^31 bytes, and one raw block that is the last.
        frame.write(new byte[] {
            0x28, (byte) 0xb5, 0x2f, (byte) 0xfd, 0, (byte) (21 << 3), (byte) (text.length << 3 | 1), 0, 0
        });
        frame.write(text);
        assertThat(open(write("a.zst", frame.toByteArray())).row(0).white()).isEqualTo("Ann");
    }

    @Test
    void aCutOffArchiveKeepsTheGamesBeforeTheCut() throws IOException {
        Path packed = folder.resolve("a.pgn.gz");
        String many = IntStream.range(0, 5_000)
                .mapToObj(number -> game("Player " + number))
                .collect(Collectors.joining());
        Rewrite.whole(open(write("a.pgn", many.getBytes(UTF_8))), Map.of())
                .writeTo(packed, SaveEncoding.KEEP, new Progress());
        byte[] bytes = Files.readAllBytes(packed);
        GameFile file = GameFile.open(write("cut.pgn.gz", Arrays.copyOf(bytes, bytes.length / 2)));
        assertThatThrownBy(() -> file.readHeaders(new Progress()))
                .isInstanceOf(UnreadableException.class)
                .hasMessage("DAMAGED_ARCHIVE");
        assertThat(file.size()).isBetween(1_000, 4_000);
        assertThat(file.isWhole()).isFalse();
    }

    @Test
    void aFileChangedMeanwhileIsNotOverwrittenUnasked() throws IOException {
        Path path = write("a.pgn", ALL.getBytes(UTF_8));
        GameFile file = open(path);
        java.nio.file.attribute.FileTime time = Files.getLastModifiedTime(path);
        String theirs = ALL.replace("Zed", "Zoe");
        Files.setLastModifiedTime(Files.writeString(path, theirs), time);
        assertThatThrownBy(() -> save(file, 1, game("Mine"))).isInstanceOf(FileChangedException.class);
        assertThat(Files.readString(path)).isEqualTo(theirs);
        Rewrite.whole(file, Map.of(1, game("Mine"))).writeTo(path, SaveEncoding.KEEP, new Progress());
        assertThat(Files.readString(path)).isEqualTo(spliced("Mine"));
    }

    @Test
    void keptEditsFindTheirGamesInAChangedFile() throws IOException {
        Path path = write("a.pgn", ALL.getBytes(UTF_8));
        GameFile file = open(path);
        new Drafts(copy())
                .replace(path, List.of(), List.of(Draft.of(file, 1, game("Second")), Draft.of(file, 2, game("Third"))));
        Files.writeString(path, game("New") + FIRST + SECOND.replace("Zed", "Zoe") + THIRD + "\r\n\r\n");

        loop.settle();
        Drafts drafts = new Drafts(copy());
        assertThat(drafts.waiting()).containsExactly(path);
        GameFile changed = open(path);
        SortedMap<Integer, String> edits = new TreeMap<>();
        Drafts.place(drafts.kept(path), changed).forEach((index, draft) -> edits.put(index, draft.pgn()));
        Rewrite.whole(changed, edits).save(SaveEncoding.KEEP, new Progress());
        GameFile saved = open(path);
        assertThat(IntStream.range(0, saved.size())
                        .mapToObj(index -> saved.row(index).white()))
                .containsExactly("New", "Müller", "Zoe", "Third", "Second");
    }

    @Test
    void aDamagedDraftIsKeptAside() throws IOException {
        Files.writeString(Files.createDirectory(home.resolve("unsaved")).resolve("x.json"), "{\"version\":1,\"fi");
        for (int start = 0; start < 2; start++) {
            assertThat(new Drafts(copy()).waiting()).isEmpty();
            loop.settle();
        }
        assertThat(events)
                .singleElement()
                .satisfies(event ->
                        assertThat(event.file()).hasFileName("x.damaged-1.json").hasContent("{\"version\":1,\"fi"));
    }

    @Test
    void aKillInTheMiddleOfASaveLeavesTheOldFileWhole() throws Exception {
        byte[] old = game("Someone").repeat(20_000).getBytes(UTF_8);
        Path path = write("a.pgn", old);
        Process saver = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        StalledSave.class.getName(),
                        path.toString())
                .redirectErrorStream(true)
                .start();
        try {
            assertThat(saver.inputReader(UTF_8)
                            .lines()
                            .filter(line -> line.equals("stalled"))
                            .findFirst())
                    .isPresent();
        } finally {
            saver.destroyForcibly().waitFor();
        }
        assertThat(path).hasBinaryContent(old);
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files.filter(file -> file.toString().endsWith(".tmp")))
                    .singleElement()
                    .satisfies(half -> assertThat(Files.size(half)).isBetween(1L, old.length - 1L));
        }
        open(path);
        assertThat(folder.toFile().list()).as("once the file is opened again").containsExactly("a.pgn");
    }

    /** Saves a file, but stops for good on reaching the edited game in its middle. */
    static final class StalledSave {
        public static void main(String[] arguments) throws IOException {
            SortedMap<Integer, String> edits = new TreeMap<>(Map.of(10_000, game("Edited"))) {
                @Override
                public String get(Object game) {
                    if (game.equals(10_000)) {
                        System.out.println("stalled");
                        new Semaphore(0).acquireUninterruptibly();
                    }
                    return super.get(game);
                }
            };
            Path path = Path.of(arguments[0]);
            Rewrite.whole(open(path), edits).save(SaveEncoding.KEEP, new Progress());
        }
    }
}
