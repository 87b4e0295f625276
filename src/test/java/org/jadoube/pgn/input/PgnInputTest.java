package org.jadoube.pgn.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PgnInputTest {
    private static final Charset CZECH = Charset.forName("windows-1250");

    private static String game(String white) {
        return "[White \"" + white + "\"]\n\n1. e4 e5 *\n";
    }

    private static PgnInput open(byte[] bytes, Charset chosen) throws IOException {
        return PgnInput.open(new ByteArrayInputStream(bytes), chosen);
    }

    private static String text(PgnInput input) throws IOException {
        byte[] bytes = input.readAllBytes();
        return new String(bytes, input.encoding().charset());
    }

    private static byte[] zip(byte[]... members) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < members.length; i++) {
                zip.putNextEntry(new ZipEntry(i + ".pgn"));
                zip.write(members[i]);
            }
        }
        return bytes.toByteArray();
    }

    @Property(tries = 300, seed = "21")
    void validUtf8IsAlwaysUtf8(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        int[] starts = {0xa0, 0x100, 0x370, 0x400, 0x5d0, 0xe01, 0x2654, 0x3041, 0x4e00, 0xac00, 0x1f600};
        int start = starts[random.nextInt(starts.length)];
        StringBuilder name = new StringBuilder();
        for (int left = random.nextInt(20) == 0 ? 70_000 : 1 + random.nextInt(6); left > 0; left--) {
            name.append("n".repeat(random.nextInt(3))).appendCodePoint(start + random.nextInt(90));
        }
        String written = game("Ann").repeat(random.nextInt(3)) + game(name.toString());

        PgnInput input = open(written.getBytes(UTF_8), null);

        assertThat(text(input)).isEqualTo(written);
        assertThat(input.guess()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void wideUnicodeIsReadWithOrWithoutItsMarkWhateverIsChosen(Charset wide) throws IOException {
        for (String written :
                List.of(game("Ann"), "\ufeff" + game("Таль"), game("Zoë").repeat(5_000))) {
            String bare = written.replace("\ufeff", "");
            assertThat(text(open(written.getBytes(wide), null)).replace("\ufeff", ""))
                    .isEqualTo(bare);
            assertThat(text(open(written.getBytes(wide), CZECH)).replace("\ufeff", ""))
                    .isEqualTo(bare);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            windows-1250 | Dvořák, Jiří
            windows-1251 | Іваненко, Василь
            windows-1252 | Weiß, Jürgen
            windows-1254 | Yıldız, Ayşe
            """)
    void anotherEncodingIsAGuessWithTheRightNameAmongItsFirstFew(Charset charset, String name) throws IOException {
        PgnInput input = open((game("Ann") + game(name)).getBytes(charset), null);
        input.readAllBytes();

        assertThat(input.guess().previews().stream().limit(4).map(EncodingGuess.Preview::names))
                .contains(List.of(name))
                .doesNotHaveDuplicates();
        assertThat(input.guess().offset())
                .isBetween((long) game("Ann").length(), game("Ann").length() + 20L);
        assertThat(open(game(name).getBytes(charset), charset).guess()).isNull();
    }

    @Test
    void eachFileOfAnArchiveHasItsOwnEncoding() throws IOException {
        byte[] zip = zip(
                ("\ufeff" + game("Ján")).getBytes(UTF_8),
                game("Dvořák").getBytes(CZECH),
                game("Таль").getBytes(UTF_8));
        PgnInput guessed = open(zip, null);

        assertThat(text(guessed)).contains("Ján", "Таль");
        assertThat(guessed.guess().offset())
                .isEqualTo(("\ufeff" + game("Ján") + "\n\n[White \"Dvo").getBytes(UTF_8).length);
        assertThat(text(open(zip, CZECH))).contains("Ján", "Dvořák", "Таль");
    }

    @Test
    void aMemberThatCannotBeUnpackedMattersOnlyIfItHoldsGames() throws IOException {
        byte[] games = game("Ann").getBytes(UTF_8);

        assertThat(text(open(withUnknownMethod("readme.txt", games), null))).isEqualTo(game("Ann"));
        assertThatThrownBy(() -> open(withUnknownMethod("more.pgn", games), null))
                .hasMessage("LOCKED_ARCHIVE");
    }

    private static byte[] withUnknownMethod(String name, byte[] games) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            var stored = new ZipEntry(name);
            stored.setMethod(ZipEntry.STORED);
            stored.setSize(1);
            stored.setCrc(0xd202ef8dL);
            zip.putNextEntry(stored);
            zip.write(0);
            zip.putNextEntry(new ZipEntry("games.pgn"));
            zip.write(games);
        }
        byte[] zip = bytes.toByteArray();
        zip[8] = 14; // This is the first member's method, and 14 is LZMA.
        return zip;
    }

    @ParameterizedTest
    @ValueSource(strings = {"GZIP", "BZIP2"})
    void whatFollowsAPackedFileIsPassedOverOrReadButNeverLost(Packing packing) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (OutputStream out = packing.pack(packed)) {
            out.write(game("Ann").getBytes(UTF_8));
        }
        String member = packed.toString(StandardCharsets.ISO_8859_1);
        Map<String, String> tails =
                Map.of("\n", "", "\0\0\1\2", "", member, game("Ann"), game("Bob"), "\n\n" + game("Bob"));

        for (Map.Entry<String, String> tail : tails.entrySet()) {
            assertThat(text(open((member + tail.getKey()).getBytes(StandardCharsets.ISO_8859_1), null)))
                    .isEqualTo(game("Ann") + tail.getValue());
        }
        assertThatThrownBy(() -> text(open((member + "\1\2\3".repeat(40)).getBytes(StandardCharsets.ISO_8859_1), null)))
                .hasMessage("DAMAGED_ARCHIVE");
    }
}
