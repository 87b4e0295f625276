package org.jadoube.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Judge;
import org.jadoube.coach.Praise;
import org.jadoube.coach.Review;
import org.jadoube.coach.Reviewer;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Engine;
import org.jadoube.engine.Score;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.engine.uci.UciEngine;
import org.jadoube.game.Game;
import org.jadoube.notation.Fen;
import org.jadoube.notation.San;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.text.AdviceText;

/**
 * Prints what the coach says of some games, each remark beside its board and an outside engine's view, to be read and
 * checked: {@code AdviceSample FILE FIRST GAMES ENGINE}. It takes every hundredth game, from the FIRST.
 */
public final class AdviceSample {
    private static final int STRIDE = 100;
    private static final SearchLimits CHECK = SearchLimits.NONE.withNodes(300_000);
    private static final int SHOWN_PLIES = 7;

    private final Engine engine;
    private int count;

    private AdviceSample(Engine engine) {
        this.engine = engine;
    }

    public static void main(String[] args) throws IOException {
        int first = Integer.parseInt(args[1]);
        int wanted = Integer.parseInt(args[2]);
        List<Game> games = new ArrayList<>();
        int[] seen = {0};
        Pgn.read(Path.of(args[0]), read -> {
            if (seen[0]++ >= first && (seen[0] - 1 - first) % STRIDE == 0 && games.size() < wanted) {
                games.add(read.game());
            }
        });
        try (Engine engine = new UciEngine(new EngineSpec("check", Path.of(args[3]), List.of(), Map.of()))) {
            games.forEach(new AdviceSample(engine)::print);
        }
    }

    private void print(Game game) {
        Review review = Reviewer.review(game, new Judge(), done -> {});
        for (int ply = 1; ply <= review.game().plies(); ply++) {
            review.remarkAt(ply).ifPresent(this::print);
            review.praiseAt(ply).map(Praise::purpose).ifPresent(praised -> {
                History before = praised.proof().start();
                heading(before, praised.move(), "praise", AdviceText.STANDARD.because(praised));
                System.out.println("  best: " + view(before));
            });
        }
    }

    private void print(Advice advice) {
        String label = advice.severity().id() + " " + advice.kind().id();
        heading(
                advice.game(),
                advice.move(),
                label,
                AdviceText.STANDARD.explain(advice).sentence());
        if (advice.better() != null) {
            System.out.println(
                    "  better: " + view(advice.game(), advice.better().move()));
        }
        if (advice.demonstration().size() > 2) {
            System.out.println("  shown: " + San.line(advice.before(), advice.demonstration()));
        }
    }

    private void heading(History game, Move move, String label, String sentence) {
        Position position = game.position();
        System.out.printf(
                "#%d %s %s [%s]%n  %s%n  played: %s%n",
                ++count, Fen.write(position), San.write(position, move), label, sentence, view(game, move));
    }

    private String view(History game) {
        return view(game, engine.think(game, CHECK).join().bestMove().orElseThrow());
    }

    /** The engine's score for the mover, and its line. */
    private String view(History game, Move move) {
        Analysis after = engine.think(game.play(move), CHECK).join();
        Score score = after.score().beforeTheMove();
        List<Move> line = Stream.concat(Stream.of(move), after.bestLine().stream())
                .limit(SHOWN_PLIES)
                .toList();
        return (score.isMate() ? "#" + score.mateIn() : score.value()) + " "
                + San.line(game.position(), line).replaceAll("[0-9]+\\.+ ", "");
    }
}
