package org.jadoube.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.notation.UciMove;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/** Types random games into the real window, kills it at 50 random moments, and checks each start. Needs X and xdotool. */
public final class KillTrial {
    private static final int KILLS = 50;

    private KillTrial() {}

    public static void main(String[] arguments) throws Exception {
        Random random = new Random(1);
        Path home = Files.createTempDirectory("jadoube-kills");
        History saved = History.from(Position.standard());
        int behind = 0;
        for (int kill = 1; kill <= KILLS; kill++) {
            Process process = Programs.open(Programs.jadoube(), home);
            History typed = saved;
            try {
                // One kill in five comes during the start itself.
                int moves = random.nextInt(5);
                Thread.sleep(moves == 0 ? random.nextInt(300) : 1200);
                for (int i = 0; i < moves; i++) {
                    Thread.sleep(i == 0 ? 0 : 400);
                    Move move = quietMove(typed, random);
                    Programs.xdotool("type", "--delay", "30", UciMove.write(typed.position(), move));
                    Programs.xdotool("key", "Return");
                    typed = typed.play(move);
                }
                Thread.sleep(random.nextInt(120));
            } finally {
                process.destroyForcibly().waitFor();
            }
            saved = read(home);
            int lost = typed.plies() - saved.plies();
            if (lost < 0 || lost > 1 || !typed.moves().subList(0, saved.plies()).equals(saved.moves())) {
                throw new IllegalStateException(
                        "Kill " + kill + ": typed " + typed.moves() + " but saved " + saved.moves());
            }
            behind += lost;
        }
        System.out.printf(
                "%d kills: every start resumed, %d of them one move behind; %d half-moves in all%n",
                KILLS, behind, saved.plies());
    }

    /** A move after which the game goes on. */
    private static Move quietMove(History history, Random random) {
        List<Move> moves = history.position().legalMoves().stream()
                .filter(move -> !Arbiter.status(history.play(move)).isOver())
                .toList();
        return moves.get(random.nextInt(moves.size()));
    }

    private static History read(Path home) throws IOException {
        Path file = home.resolve("current.pgn");
        return Files.exists(file)
                ? Pgn.read(Files.readString(file)).get(0).game().last().history()
                : History.from(Position.standard());
    }
}
