package org.jadoube.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class EndingCommandTest {
    @TempDir
    Path home;

    private String run(String input, String... arguments) {
        var out = new ByteArrayOutputStream();
        var terminal = new Terminal(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out, out);
        assertThat(new CommandLine(new EndingCommand(terminal, () -> home)).execute(arguments))
                .isZero();
        terminal.out().flush();
        return out.toString(StandardCharsets.UTF_8);
    }

    @Test
    void saysTheResultAndTheBestMove() {
        assertThat(run("", "--fen", "8/k1P5/2K5/8/8/8/8/8 w - - 0 1").strip())
                .isEqualTo("White wins, with checkmate in 2 moves. The best move is c8=R.");
    }

    @Test
    void answersEveryLineOfABatchEvenAfterABadOne() {
        assertThat(run("""
            k7/8/1K6/8/8/8/8/7R w - - 0 1
            k7/8/1K6/8/8/8/8/5NNR w - - 0 1
            4k3/8/8/8/8/8/8/4K2R w K - 0 1

            k7/1Q6/1K6/8/8/8/8/8 b - - 0 1
            """, "--batch").lines())
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("{\"result\":\"win\",\"plies\":1,\"moves\":[\"Rh8#\"]}"),
                        line -> assertThat(line).contains("error", "has 5 men"),
                        line -> assertThat(line).contains("error", "castle"),
                        line -> assertThat(line).contains("error", "Give a position"),
                        line -> assertThat(line).isEqualTo("{\"result\":\"loss\",\"plies\":0,\"moves\":[]}"));
    }
}
