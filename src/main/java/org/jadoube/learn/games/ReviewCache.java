package org.jadoube.learn.games;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import org.jadoube.coach.Judge;
import org.jadoube.coach.Reviewer;
import org.jadoube.game.Game;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.Codec;
import org.jadoube.store.DataFolder;
import org.jadoube.store.JsonCodec;
import org.jadoube.task.Progress;

/** Keeps the digest of each reviewed game in a file of the cache. One that is missing or damaged is reviewed again. Its methods block. */
public final class ReviewCache {
    /** Raise it when the judge or the digest changes, so that every game is reviewed again. */
    private static final int VERSION = 1;

    private static final Codec<Optional<GameDigest>> CODEC = JsonCodec.optional(GameDigest.class, "version", VERSION);

    /** A game, and what its review found. */
    public record Reviewed(OwnGame game, GameDigest digest) {}

    private final Path folder;
    private final Map<String, GameDigest> known = new ConcurrentHashMap<>();

    public ReviewCache(Path dataFolder) {
        folder = DataFolder.cacheOf(dataFolder).resolve("reviews");
    }

    /** Those of some games that have been reviewed, in the same order. */
    public List<Reviewed> reviewed(List<OwnGame> games) {
        return games.stream()
                .flatMap(game -> find(game).map(digest -> new Reviewed(game, digest)).stream())
                .toList();
    }

    /**
     * Reviews those that have not been, the latest first, and keeps each as it is done.
     *
     * @param done is told how many of all the games have been reviewed
     */
    public void review(List<OwnGame> games, Progress progress, IntConsumer done) {
        List<OwnGame> waiting =
                games.stream().filter(game -> find(game).isEmpty()).toList();
        for (int left = waiting.size(); left > 0; left--) {
            done.accept(games.size() - left);
            OwnGame own = waiting.get(left - 1);
            Game game = own.read();
            keep(
                    own,
                    GameDigest.of(
                            game,
                            own.side(),
                            Reviewer.review(game, Set.of(own.side()), new Judge(progress::isCancelled), share -> {})));
        }
    }

    private Optional<GameDigest> find(OwnGame game) {
        String name = name(game);
        if (!known.containsKey(name)) {
            try {
                CODEC.read(Files.readString(folder.resolve(name))).ifPresent(digest -> known.put(name, digest));
            } catch (IOException | RuntimeException missingOrDamaged) {
                return Optional.empty();
            }
        }
        return Optional.ofNullable(known.get(name));
    }

    private void keep(OwnGame game, GameDigest digest) {
        known.put(name(game), digest);
        try {
            Files.createDirectories(folder);
            AtomicFile.write(folder.resolve(name(game)), CODEC.write(Optional.of(digest)));
        } catch (IOException unwritable) {
            // It still serves from memory.
        }
    }

    private static String name(OwnGame game) {
        String content =
                VERSION + " " + game.side() + " " + game.stored().bytes().strip();
        return UUID.nameUUIDFromBytes(content.getBytes(StandardCharsets.UTF_8)) + ".json";
    }
}
