package org.jadoube.ui.learn;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.coach.PuzzleFinder;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.learn.practice.Drill;
import org.jadoube.learn.practice.GameSource;
import org.jadoube.learn.practice.Retries;
import org.jadoube.library.MyGames;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.people.Roster;
import org.jadoube.play.GameSummary;
import org.jadoube.play.Seating;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Job;
import org.jadoube.task.Progress;
import org.jadoube.text.FaultText;
import org.jadoube.text.Words;

/** Looks through games for puzzles, in the background. */
public final class PuzzleHuntModel {
    private static final Words WORDS = Words.of("learn");

    /** Enough for one sitting. */
    private static final int MAX_PUZZLES = 30;

    /** How far the search has come. */
    record HuntState(int gamesDone, int games, double share, List<Combination> found, boolean ended) {
        static final HuntState BEGUN = new HuntState(0, 0, 0, List.of(), false);
    }

    final ObjectProperty<HuntState> state = new SimpleObjectProperty<>(HuntState.BEGUN);
    final StringProperty problem = new SimpleStringProperty("");

    private final MyGames myGames;
    private final BackgroundTask searching;

    public PuzzleHuntModel(MyGames myGames, Background background) {
        this.myGames = myGames;
        searching = background.task();
    }

    /** The games of whoever is using the program, the latest first. */
    Job<GameSource> ownGames(Roster roster) {
        return progress -> {
            List<ArchivedGame> games = new ArrayList<>(myGames.list());
            games.removeIf(game -> !new Seating(roster).played(roster.chosen(), GameSummary.of(game)));
            Collections.reverse(games);
            return new GameSource(games.size(), index -> games.get(index).read().game());
        };
    }

    /** The listener hears of the puzzles once the search has ended, if there are any. */
    void start(Job<GameSource> games, Runnable whenFound) {
        state.set(HuntState.BEGUN);
        problem.set("");
        searching.<HuntState>report(
                (progress, report) -> search(games.run(progress), progress, report),
                now -> {
                    state.set(now);
                    if (now.ended && !now.found.isEmpty()) {
                        whenFound.run();
                    }
                },
                failure -> problem.set(WORDS.say("hunting.unread", "cause", FaultText.cause(failure))));
    }

    void cancel() {
        searching.cancel();
    }

    List<Drill> drills() {
        return state.get().found.stream().map(Retries::ofPuzzle).toList();
    }

    private static HuntState search(GameSource games, Progress progress, Consumer<HuntState> report)
            throws IOException {
        var finder = new PuzzleFinder(progress::isCancelled);
        List<Combination> found = new ArrayList<>();
        int done = 0;
        for (; done < games.count() && found.size() < MAX_PUZZLES; done++) {
            int before = done;
            List<Combination> soFar = List.copyOf(found);
            found.addAll(finder.find(
                    games.reader().apply(done).last().history(),
                    share -> report.accept(new HuntState(
                            before,
                            games.count(),
                            Math.max((before + share) / games.count(), (double) soFar.size() / MAX_PUZZLES),
                            soFar,
                            false))));
        }
        return new HuntState(done, games.count(), 1, List.copyOf(found), true);
    }
}
