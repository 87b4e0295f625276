package org.jadoube.club;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jadoube.coach.Judge;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.PgnGame;
import org.jadoube.task.Progress;
import org.jadoube.text.Words;

/**
 * Some games of a PGN file as tasks, each asked for as Solve asks for it.
 *
 * @param games how many games were read; one more than was wanted if the file goes on
 * @param leftOut a sentence for each game that could not be used
 */
public record Worksheet(List<HomeworkTask> tasks, int games, List<String> leftOut) {
    private static final Words WORDS = Words.of("club");

    /**
     * Reads so many games. A position that comes with no answer gets the judge's. It blocks.
     *
     * @param first counted from 1
     */
    public static Worksheet read(Path file, int first, int count, Progress progress) throws IOException {
        List<PgnGame> wanted = new ArrayList<>();
        int[] games = {0};
        try {
            Pgn.read(file, game -> {
                progress.stopIfCancelled();
                if (++games[0] >= first + count) {
                    throw new CancellationException();
                } else if (games[0] >= first) {
                    wanted.add(game);
                }
            });
        } catch (CancellationException enough) {
            progress.stopIfCancelled();
        }
        Judge judge = new Judge(progress::isCancelled);
        List<HomeworkTask> tasks = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        for (int index = 0; index < wanted.size(); index++) {
            progress.reached(index, wanted.size());
            PgnGame read = wanted.get(index);
            Optional<HomeworkTask> task = Optional.of(read)
                    .filter(PgnGame::ok)
                    .map(game -> HomeworkTask.ofGame(withAnswer(game.game(), judge)))
                    .filter(made -> made.drill().isPresent());
            task.ifPresent(tasks::add);
            if (task.isEmpty()) {
                leftOut.add(WORDS.sentence(read.ok() ? "sheet.no-task" : "sheet.faulty")
                        .with("number", first + index)
                        .text());
            }
        }
        return new Worksheet(tasks, games[0], leftOut);
    }

    private static Game withAnswer(Game game, Judge judge) {
        if (!game.root().children().isEmpty() || game.root().position().isUsualStart()) {
            return game;
        }
        return judge.hint(game.root().history())
                .map(best -> game.play(NodePath.ROOT, best.move()).game())
                .orElse(game);
    }
}
