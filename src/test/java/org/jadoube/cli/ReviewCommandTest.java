package org.jadoube.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class ReviewCommandTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private int run(String input, String... arguments) {
        return Commands.run(arguments, new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err));
    }

    @Test
    void printsOneObjectAGame() {
        assertThat(run("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 *\n\n1. e4 *", "review", "--json", "-"))
                .isZero();
        assertThat(out.toString(UTF_8).lines())
                .satisfiesExactly(
                        first -> assertThat(first)
                                .contains(
                                        "{\"ply\":6,\"kind\":\"ignored-threat\",\"severity\":\"blunder\",\"squares\":[\"f7\"],\"motifs\":[],\"better\":",
                                        "\"praise\":[",
                                        "\"accuracy\":{\"white\":"),
                        second -> assertThat(second).startsWith("{\"game\":2,\"advice\":[]"));
    }

    @Test
    void reviewsAFaultyGameAsFarAsItGoesAndSaysSo() {
        assertThat(run("[White \"Zoë\"]\n\n1. h4 e5 2. Ke2 *", "review", "-")).isEqualTo(Exit.FAULTY);
        assertThat(out.toString(UTF_8))
                .contains("Game 1: Zoë – Black", "1. h4 (Tip)", "White: no blunders, no mistakes, 1 tip.");
        assertThat(err.toString(UTF_8)).startsWith("-:3:13: error:");
    }

    @Test
    void refusesWhatIsNotAGame() {
        assertThat(run("Dear Sir, I write to complain.", "review", "-")).isEqualTo(Exit.FAULTY);
        assertThat(run("", "review", "no-such-file.pgn")).isEqualTo(Exit.USAGE);
        assertThat(out.size()).isZero();
    }
}
