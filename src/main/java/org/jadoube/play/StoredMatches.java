package org.jadoube.play;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jadoube.game.Result;
import org.jadoube.library.MyGames;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.store.NewerFormatException;

/** Reads the games in My games as matches. Every method blocks. */
public final class StoredMatches {
    private StoredMatches() {}

    /** Who played each game and how it ended, oldest first. */
    public static List<GameSummary> summaries(MyGames myGames) throws IOException {
        return myGames.list().stream().map(GameSummary::of).toList();
    }

    /** Gives the same as {@link #summaries}, but leaves the data folder exactly as it is. */
    public static List<GameSummary> peek(MyGames myGames) throws IOException {
        List<GameSummary> games = new ArrayList<>();
        myGames.peek(game -> games.add(GameSummary.of(game.tags(), game.result())));
        return games;
    }

    /** The match to go on with, if the game is unfinished and can be read whole. */
    public static Optional<Match> resume(MyGames myGames, ArchivedGame stored) {
        GameReading read = stored.read();
        try {
            Match match = MatchTags.read(read.game());
            if (stored.result() == Result.UNFINISHED && !read.hasErrors()) {
                myGames.resumed(match.id(), stored);
                return Optional.of(match);
            }
        } catch (IllegalArgumentException | NewerFormatException unplayable) {
            // It can still be replayed.
        }
        return Optional.empty();
    }
}
