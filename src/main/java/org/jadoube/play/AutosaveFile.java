package org.jadoube.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.game.Game;
import org.jadoube.game.Result;
import org.jadoube.game.Tags;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.PgnGame;
import org.jadoube.pgn.input.PgnInput;
import org.jadoube.store.NewerFormatException;

/** What an autosave holds: the games that My games had yet to take, and then the one on the board. */
record AutosaveFile(List<Game> games, boolean damaged) {
    private static final int LARGEST_FILE = 16 << 20;

    /** As much as can be read. We end every game with its result, so a file without one was cut short. */
    static AutosaveFile read(Path file) throws NewerFormatException {
        if (!Files.exists(file)) {
            return new AutosaveFile(List.of(), false);
        }
        List<PgnGame> read = new ArrayList<>();
        boolean whole;
        try {
            if (Files.size(file) <= LARGEST_FILE) {
                Pgn.read(file, UTF_8, read::add);
            }
            whole = !read.isEmpty() && read.stream().allMatch(PgnGame::ok) && endsInResult(file);
        } catch (IOException unreadable) {
            whole = false;
        }
        for (PgnGame each : read) {
            try {
                MatchTags.read(each.game());
            } catch (IllegalArgumentException wrongTags) {
                whole = false;
            }
        }
        return new AutosaveFile(read.stream().map(PgnGame::game).toList(), !whole);
    }

    /** The last game, as far as it can be played on from. */
    Optional<Match> live() {
        if (games.isEmpty()) {
            return Optional.empty();
        }
        Game last = games.get(games.size() - 1);
        if (!damaged) {
            return match(last);
        }
        Tags tags = last.tags().without("Result").without("Termination").without(MatchTags.ENDING);
        Game moves = Game.of(last.last().history()).withTags(tags);
        return moves.root().children().isEmpty()
                ? Optional.empty()
                : match(moves).or(() -> match(MatchTags.plain(moves)));
    }

    private static Optional<Match> match(Game game) {
        try {
            return Optional.of(MatchTags.read(game));
        } catch (IllegalArgumentException | NewerFormatException wrongTags) {
            return Optional.empty();
        }
    }

    private static boolean endsInResult(Path file) throws IOException {
        try (PgnInput input = PgnInput.open(file, UTF_8)) {
            String text = new String(input.readNBytes(LARGEST_FILE), UTF_8).strip();
            return Stream.of(Result.values()).anyMatch(result -> text.endsWith(result.mark()));
        }
    }
}
