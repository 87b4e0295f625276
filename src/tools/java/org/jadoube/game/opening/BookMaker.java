package org.jadoube.game.opening;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jadoube.game.Game;
import org.jadoube.notation.San;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/** Prints a new book.txt, of the opening moves that strong players chose again and again: {@code BookMaker GAMES.pgn}. */
public final class BookMaker {
    private static final int LONGEST = 24;
    private static final int MIN_GAMES = 6;

    /** Masters play jokes too. */
    private static final double MIN_SHARE = 0.01;

    private final Map<Long, Map<Move, Integer>> played = new HashMap<>();
    private final Set<Long> printed = new HashSet<>();

    private BookMaker() {}

    public static void main(String[] args) throws IOException {
        var maker = new BookMaker();
        Pgn.read(Path.of(args[0]), read -> maker.count(read.game()));
        System.out.println("# Made by BookMaker from how often masters chose each move.");
        System.out.print("# A row keeps so many half-moves of the line above it, and goes on from there.");
        maker.print(Position.standard(), 0, false);
        System.out.println();
    }

    private void count(Game game) {
        game.mainLine().stream()
                .limit(LONGEST)
                .forEach(node -> played.computeIfAbsent(node.positionBefore().key(), key -> new HashMap<>())
                        .merge(node.move(), 1, Integer::sum));
    }

    private void print(Position position, int plies, boolean continuesRow) {
        if (!printed.add(position.key())) {
            return;
        }
        Map<Move, Integer> chosen = played.getOrDefault(position.key(), Map.of());
        double least = Math.max(
                MIN_GAMES,
                MIN_SHARE * chosen.values().stream().mapToInt(Integer::intValue).sum());
        boolean continues = continuesRow;
        for (Move move : position.legalMoves()) {
            if (chosen.getOrDefault(move, 0) >= least) {
                System.out.print((continues ? " " : "\n" + plies + " ") + San.write(position, move));
                print(position.play(move), plies + 1, true);
                continues = false;
            }
        }
    }
}
