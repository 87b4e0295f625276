package org.jadoube.pgn.scan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.jadoube.pgn.input.Encoding;
import org.junit.jupiter.api.Test;

class ScanTest {
    @Provide
    Arbitrary<String> files() {
        return Arbitraries.of(
                        "[Event \"A\"]\n[White \"Müller\"]\n\n",
                        "[Event \"B\"]\r\n",
                        "[Black \"x]\n",
                        "[Site",
                        "1. e4 e5 2. Nf3 ",
                        "1.d4\r\nd5\r",
                        "12... Nbxd7+! ",
                        "exf8=Q#",
                        "1 - 0 ",
                        "0.5 - 0.5\n",
                        "\n \n",
                        "1-0\n\n",
                        "½–½\r\n\r\n",
                        "*\n",
                        "0-1 ",
                        "{a comment} ",
                        "{ended 1-0\n\n[Event \"imitation\"]\n1. e4} ",
                        "{never closed ",
                        "} ",
                        "(1. c4 ",
                        ") ",
                        "; note 1-0\n",
                        "\n% escape\n",
                        "Round two\n\n",
                        "\n",
                        "\n\n",
                        "\r",
                        "♘f3\u00a0",
                        "$14 ",
                        "\ufeff",
                        "e8(Q) ",
                        ", ")
                .list()
                .ofMaxSize(120)
                .map(parts -> String.join("", parts));
    }

    @Property(tries = 1500, seed = "4")
    void blocksGiveTheSameTokensAndPlacesAsOnePiece(
            @ForAll("files") String text,
            @ForAll @IntRange(min = 16, max = 400) int blockBytes,
            @ForAll boolean parallel)
            throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        assertThat(scan(bytes, parallel ? 3 : 1, blockBytes)).isEqualTo(scan(bytes, 1, 1 << 16));
    }

    @Property(tries = 1500, seed = "5")
    void skippingAGameEndsItWhereReadingItDoes(@ForAll("files") String text) {
        byte[] bytes = text.getBytes(UTF_8);
        Lexer lexer = new Lexer(bytes, bytes.length, Encoding.UNICODE);
        for (int at = 0; at < bytes.length; at = lexer.end()) {
            lexer.begin(at);
            int skipped = lexer.finish();
            lexer.rewind();
            tokens(lexer, new Locator(bytes, SourceLocation.START));
            assertThat(skipped).isEqualTo(lexer.end());
        }
    }

    @Test
    void placesCountCharactersAndEveryKindOfLineEnd() throws IOException {
        String text = "[White \"é\"]\r\n\r1. {é} e4\n\n   e5 *";
        for (byte[] bytes : List.of(text.getBytes(UTF_8), ("\ufeff" + text).getBytes(UTF_8))) {
            assertThat(scan(bytes, 1, 1024))
                    .containsExactly(
                            "TAG 1:1 [White \"é\"]|NUMBER 3:1 1.|COMMENT 3:4 {é}|WORD 3:8 e4|WORD 5:4 e5|RESULT 5:7 *|");
        }
    }

    @Test
    void stopsWhenTheSinkSaysSo() throws IOException {
        ByteArrayInputStream in =
                new ByteArrayInputStream("1. e4 e5 *\n\n".repeat(10_000).getBytes(UTF_8));
        Scan.<Integer>run(
                in, () -> Encoding.UNICODE, () -> (lexer, locator) -> lexer.finish(), (games, done) -> false, 2, 256);
        assertThat(in.available()).isGreaterThan(100_000);
    }

    private static List<String> scan(byte[] bytes, int threads, int blockBytes) throws IOException {
        List<String> all = new ArrayList<>();
        Scan.<String>run(
                new ByteArrayInputStream(bytes),
                () -> Encoding.UNICODE,
                () -> ScanTest::tokens,
                (games, done) -> {
                    all.addAll(games);
                    return true;
                },
                threads,
                blockBytes);
        return all;
    }

    private static String tokens(Lexer lexer, Locator locator) {
        StringBuilder tokens = new StringBuilder();
        for (Token token = lexer.next(); token != Token.END; token = lexer.next()) {
            SourceLocation location = locator.location(lexer.start());
            tokens.append("%s %d:%d %s|".formatted(token, location.line(), location.column(), lexer.written()));
        }
        return tokens.toString();
    }
}
