package org.jadoube.engine.uci;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 50, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class UciServerTest {
    private static final String BACK_RANK = "position fen 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1";

    private static List<String> answers(String... commands) throws IOException {
        List<String> answers = new CopyOnWriteArrayList<>();
        new UciServer(answers::add).serve(new BufferedReader(new StringReader(String.join("\n", commands))));
        return answers;
    }

    private static List<String> verdicts(String... commands) throws IOException {
        return answers(commands).stream()
                .filter(line -> !line.startsWith("info"))
                .map(line -> line.replaceFirst(" ponder.*", ""))
                .toList();
    }

    @Test
    void introducesItselfAndIgnoresWhatItDoesNotKnow() throws IOException {
        assertThat(answers(
                        "",
                        "hello there",
                        "uci",
                        "setoption name Colour value blue",
                        "setoption name Hash value lots",
                        "well \t isready"))
                .startsWith("id name Jadoube")
                .endsWith("uciok", "readyok");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "depth 3",
                "nodes 500",
                "movetime 20",
                "mate 1",
                "wtime 500 btime 500 winc 5 binc 5 movestogo 3",
                "wtime -4 btime 1"
            })
    void obeysEachLimit(String limit) throws IOException {
        assertThat(verdicts(BACK_RANK, "go " + limit)).containsExactly("bestmove d1d8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"go infinite", "go ponder wtime 100 btime 100"})
    void holdsItsAnswerUntilStoppedAndIsReadyMeanwhile(String go) throws IOException {
        assertThat(verdicts(BACK_RANK, go, "isready", "stop", "isready", "stop"))
                .containsExactly("readyok", "bestmove d1d8", "readyok");
    }

    @Test
    void answersAfterAPonderHit() throws IOException {
        assertThat(verdicts("go ponder wtime 400 btime 400", "ponderhit"))
                .singleElement()
                .asString()
                .startsWith("bestmove ");
    }

    @Test
    void ponderingKeepsItsMovesItsDepthAndItsLines() throws IOException {
        List<String> answers =
                answers("setoption name MultiPV value 2", "go ponder depth 9 searchmoves a2a3 h2h4 g2g4", "ponderhit");
        assertThat(answers)
                .anyMatch(line -> line.startsWith("info depth 9 multipv 2"))
                .noneMatch(line -> line.startsWith("info depth 10"))
                .allMatch(line -> line.matches("(info .* pv|bestmove) (a2a3|h2h4|g2g4).*"));
    }

    @Test
    void theTableOutlivesOtherOptionsAndIsClearedForANewGame() throws IOException {
        List<Long> nodes = new ArrayList<>();
        List<String> said = new CopyOnWriteArrayList<>();
        var commands = new ArrayDeque<>(
                List.of("go depth 7", "setoption name Ponder value true\ngo depth 7", "ucinewgame\ngo depth 7"));
        var searched = new Semaphore(1);
        // Each command waits for the last answer, as a new option would cut a search short.
        var patient = new Reader() {
            @Override
            public int read(char[] into, int at, int length) {
                searched.acquireUninterruptibly();
                if (commands.isEmpty()) {
                    return -1;
                }
                String next = commands.remove() + "\n";
                next.getChars(0, next.length(), into, at);
                return next.length();
            }

            @Override
            public void close() {}
        };
        new UciServer(line -> {
                    if (line.startsWith("bestmove")) {
                        nodes.add(UciLine.of(said.get(said.size() - 1))
                                .number("nodes")
                                .orElseThrow());
                        searched.release();
                    }
                    said.add(line);
                })
                .serve(new BufferedReader(patient));
        assertThat(nodes.get(1)).isLessThan(nodes.get(0));
        assertThat(nodes.get(2)).isEqualTo(nodes.get(0));
    }

    @Test
    void keepsToSearchMovesAndReportsSeveralLines() throws IOException {
        assertThat(answers("setoption name MultiPV value 3", "go depth 2 searchmoves a2a3 h2h4"))
                .anyMatch(line -> line.contains("multipv 2"))
                .noneMatch(line -> line.contains("multipv 3"))
                .last()
                .asString()
                .matches("bestmove (a2a3|h2h4).*");
    }

    @Test
    void writesCastlingAsTheChess960OptionAsks() throws IOException {
        String position = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1";
        assertThat(verdicts(position, "go depth 1 searchmoves e1g1")).containsExactly("bestmove e1g1");
        assertThat(verdicts("setoption name UCI_Chess960 value true", position, "go depth 1 searchmoves e1h1"))
                .containsExactly("bestmove e1h1");
    }

    @Test
    void aLevelBringsItsOwnLimit() throws IOException {
        assertThat(answers("setoption name Level value 1", "go wtime 9000000 btime 9000000"))
                .noneMatch(line -> line.contains("depth 2"))
                .last()
                .asString()
                .startsWith("bestmove");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "position startpos moves e2e5",
                "position fen nonsense",
                "position",
                "position fen 8/8/8/8/8/8/8/8 w - - 0 1"
            })
    void neverMovesInAPositionThatItCouldNotRead(String position) throws IOException {
        assertThat(answers(position, "go depth 1"))
                .anyMatch(line -> line.startsWith("info string error"))
                .endsWith("bestmove 0000");
    }
}
