package org.jadoube.library.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jadoube.game.Result;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.index.IndexCache;
import org.jadoube.pgn.Pgn;
import org.jadoube.store.DiskTest;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingTest extends DiskTest {
    private static final Charset WESTERN = Charset.forName("windows-1252");
    private static final String PLAIN = game("Ann", "1. e4 e5 *");

    @TempDir
    Path folder;

    private static String game(String white, String moves) {
        return "[White \"" + white + "\"]\n\n" + moves + "\n\n";
    }

    private GameFile open(Charset chosen, byte[]... parts) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Stream.of(parts).forEach(all::writeBytes);
        GameFile file = GameFile.open(Files.write(folder.resolve("a.pgn"), all.toByteArray()), chosen);
        file.readHeaders(new Progress());
        return file;
    }

    private static void add(GameFile file, String pgn, boolean mayConvert) throws IOException {
        Rewrite.whole(file, Map.of(file.size(), pgn)).save(new SaveEncoding(null, mayConvert), new Progress());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UTF-8        | Sá           | 1. Nf3 1/2-1/2
            UTF-8        | Zoë          | 1. ♘f3 ½-½
            windows-1252 | Weiß, Jürgen | 1. Nf3 ± ½–½
            windows-1252 | Ann\u00a0Lee | 1.\u00a0Nf3 1/2-1/2
            windows-1251 | Таль, Михаил | 1. Кf3 {Чёрные просрочили время, хотя позиция у них была не хуже} 1/2-1/2
            """)
    void theEncodingIsFoundHoweverLateItShows(Charset charset, String white, String moves) throws IOException {
        for (int before : List.of(0, 20_000)) {
            byte[] bytes = (PLAIN.repeat(before) + game(white, moves)).getBytes(charset);
            GameFile file = open(null, bytes);
            assertThat(file.charset()).isEqualTo(charset);
            assertThat(file.row(before).white()).isEqualTo(white);
            assertThat(file.read(before).hasErrors()).isFalse();
            assertThat(file.read(before).game().result()).isEqualTo(Result.DRAW);

            add(file, game(white, "*"), false);
            assertThat(Files.readString(file.path(), charset)).endsWith(game(white, moves) + game(white, "*"));
        }
    }

    @ParameterizedTest
    @CsvSource({"windows-1250, Żółkiewski", "Shift_JIS, 表マゾ", "GBK, 倉乗", "ISO-2022-JP, 将棋", "IBM037, Zoë"})
    void aChosenEncodingIsReadAndKept(Charset charset, String text) throws IOException {
        String pgn = game(text, "1. e4 {" + text + "} e5 *");
        GameFile file = open(charset, pgn.getBytes(charset));
        assertThat(file.read(0).faults()).isEmpty();
        assertThat(Pgn.write(file.read(0).game())).contains("[White \"" + text + "\"]", "{" + text + "} 1... e5");
        add(file, pgn, false);
        assertThat(Files.readString(file.path(), charset)).isEqualTo(pgn + pgn);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-1252"})
    void inAMixedFileUntouchedGamesKeepTheirBytes(Charset readAs) throws IOException {
        GameFile file = open(
                readAs,
                game("Müller", "1. e4 e5 *").getBytes(WESTERN),
                game("Ёж Э", "1. d4 d5 *").getBytes(UTF_8));
        byte[] before = Files.readAllBytes(file.path());

        add(file, PLAIN, false);

        assertThat(Files.readAllBytes(file.path())).startsWith(before);
    }

    @Test
    void textThatCannotBeDecodedIsReportedAndNeverRewritten() throws IOException {
        GameFile file = open(UTF_8, PLAIN.getBytes(UTF_8), game("Müller", "*").getBytes(WESTERN));
        assertThat(file.read(1).faults())
                .extracting(fault -> fault.kind().id() + " " + fault.location().line() + ":"
                        + fault.location().column())
                .containsExactly("undecodable 5:10");
        assertThat(GameEditor.of(file, 0).isEditable()).isTrue();
        assertThat(GameEditor.of(file, 1).isEditable()).isFalse();
        assertThatThrownBy(() -> file.text(1)).hasMessage("WRONG_ENCODING");

        GameFile western = open(WESTERN, game("Э", "*").getBytes(Charset.forName("IBM866")));
        assertThatThrownBy(() -> add(western, game("Таль", "*"), true)).hasMessage("WRONG_ENCODING");
    }

    @Test
    void anIndexBelongsToOneChoiceAndRemembersWhatWasDetected() throws IOException {
        IndexCache cache = new IndexCache(home);
        GameFile file = open(null, (PLAIN.repeat(20_000) + game("Müller", "*")).getBytes(WESTERN));
        file.buildIndex(cache, new Progress());
        assertThat(GameFile.open(file.path(), UTF_8).loadCachedIndex(cache, new Progress()))
                .isFalse();
        GameFile again = GameFile.open(file.path());
        assertThat(again.loadCachedIndex(cache, new Progress())).isTrue();
        assertThat(again.index().orElseThrow().encoding().charset()).isEqualTo(WESTERN);
        assertThat(again.guess().previews().get(0).names()).containsExactly("Müller");
    }
}
