package org.jadoube.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class TacticsCommandsTest {
    private static final String FEN = "3rk3/pp3ppp/8/3N4/8/7P/PP3PP1/6K1 b - - 0 1";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private int run(String input, String... arguments) {
        return Commands.run(
                arguments, new Terminal(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out, err));
    }

    private String printed() {
        return out.toString(StandardCharsets.UTF_8);
    }

    @Test
    void namesTheMotifOfALine() {
        assertThat(run("", "tactics", "--fen", FEN, "--moves", "Ra8 Nc7+ Kd7 Nxa8"))
                .isZero();
        assertThat(printed())
                .startsWith("Your knight forks their king and rook.")
                .contains("Difficulty: about ");
    }

    @Test
    void saysWhichMoveIsIllegal() {
        assertThat(run("", "tactics", "--fen", FEN, "--moves", "Ra8 Nd7")).isEqualTo(Exit.FAULTY);
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("move 2", "Nd7");
    }

    @Test
    void aBatchAnswersTheLinesAfterABadOne() {
        String lines = "nonsense\te2e4\n" + FEN + "\td8a8\n" + FEN + "\td8a8 d5d6\n" + FEN + "\td8a8 0000\n" + FEN
                + "\td8a8 d5c7 e8d7 c7a8\n";
        assertThat(run(lines, "tactics", "--batch")).isZero();
        List<String> answers = printed().lines().toList();
        assertThat(answers.subList(0, 4)).allMatch(answer -> answer.startsWith("{\"error\":"));
        assertThat(answers.get(4)).contains("\"kind\":\"fork\"", "\"squares\":[\"c7\",\"e8\",\"a8\"]");
    }

    @Test
    void findsThePuzzlesInAFileAndReportsItsErrors() {
        assertThat(run("1. e4 e5 *\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Ke3 *", "puzzles", "-", "--json"))
                .isEqualTo(Exit.FAULTY);
        assertThat(printed().lines())
                .singleElement()
                .asString()
                .contains("\"moves\":[\"g8f6\",\"h5f7\"]", "\"game\":2");
        assertThat(err.toString(StandardCharsets.UTF_8)).startsWith("-:3:");
    }
}
