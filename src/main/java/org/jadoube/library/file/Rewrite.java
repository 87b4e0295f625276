package org.jadoube.library.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.io.output.WriterOutputStream;
import org.jadoube.game.Game;
import org.jadoube.library.index.FileChangedException;
import org.jadoube.pgn.input.Packing;
import org.jadoube.pgn.parse.GameReader;
import org.jadoube.store.AtomicFile;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Some of a file's games in some order, ready to be written atomically. Afterwards, open the target afresh.
 *
 * @param games their indexes; one past the file's last must have an edit
 * @param edits PGN in place of the games' own text
 */
@SuppressWarnings("ArrayRecordComponent") // A rewrite is never compared.
public record Rewrite(GameFile file, int[] games, Map<Integer, String> edits) {
    /** All the games in their order, and then the new ones. */
    public static Rewrite whole(GameFile file, Map<Integer, String> edits) {
        IntStream added = edits.keySet().stream()
                .mapToInt(game -> game)
                .filter(game -> game >= file.size())
                .sorted();
        return new Rewrite(
                file, IntStream.concat(IntStream.range(0, file.size()), added).toArray(), edits);
    }

    /**
     * Writes the games in place of their own file.
     *
     * @return the encoding to choose when the file is opened, or null if it can be detected
     * @throws NarrowEncodingException if an edit does not fit the encoding, and nothing was written
     * @throws FileChangedException if the file has changed, and nothing was written
     */
    public @Nullable Charset save(SaveEncoding policy, Progress progress) throws IOException {
        return save(Map.of(), policy, progress);
    }

    /** Like {@link #save(SaveEncoding, Progress)}, with the bytes of some games from elsewhere. */
    @Nullable
    Charset save(Map<Integer, GameBytes> foreign, SaveEncoding policy, Progress progress) throws IOException {
        if (!file.isWhole() || !file.isWritable()) {
            throw new IllegalStateException("Only a plain file that was read to its end can be saved");
        }
        file.verifyContent();
        GameSplicer splicer = new GameSplicer(this, foreign, policy, progress);
        AtomicFile.write(file.path(), out -> {
            write(splicer, file.source().packing(), out);
            // Writing a large file leaves others time to change it.
            if (!file.isCurrent()) {
                throw new FileChangedException(file.path());
            }
        });
        return splicer.converts() ? null : file.chosen();
    }

    /** Writes the games to a file, whatever that holds now. Returns the encoding to choose for it, or null. */
    public @Nullable Charset writeTo(Path target, SaveEncoding policy, Progress progress) throws IOException {
        GameSplicer splicer = prepare(policy, progress);
        Packing packing = target.equals(file.path()) ? file.source().packing() : Packing.forName(target);
        AtomicFile.write(target, out -> write(splicer, packing, out));
        return splicer.converts() ? null : file.chosenForCopies();
    }

    /** Copies the games into memory, numbered from 0, so that they can be written whatever becomes of their file. */
    public Rewrite inMemory(Progress progress) throws IOException {
        int[] filed = IntStream.of(games).filter(game -> game < file.size()).toArray();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        write(new Rewrite(file, filed, Map.of()).prepare(SaveEncoding.KEEP, progress), Packing.NONE, bytes);
        int[] order = new int[games.length];
        Map<Integer, String> moved = new HashMap<>();
        for (int place = 0, old = 0, added = filed.length; place < games.length; place++) {
            order[place] = games[place] < file.size() ? old++ : added++;
            String edit = edits.get(games[place]);
            if (edit != null) {
                moved.put(order[place], edit);
            }
        }
        return new Rewrite(file.excerpt(bytes.toByteArray()), order, moved);
    }

    /** Whether the games are few enough for {@link #texts} and {@link #inMemory}. */
    public boolean fitsInMemory() {
        return IntStream.of(games)
                        .filter(game -> game < file.size())
                        .mapToLong(game -> file.row(game).length())
                        .sum()
                <= GameFile.COPIED_BYTES;
    }

    public List<String> texts() throws IOException {
        List<String> texts = new ArrayList<>();
        for (int game : games) {
            String edit = edits.get(game);
            texts.add(edit == null ? file.text(game) : edit);
        }
        return texts;
    }

    /** The game at a place in the order, as it would be read back. */
    public Game game(int place) throws IOException {
        String edit = edits.get(games[place]);
        return (edit == null ? file.read(games[place]) : GameReader.first(edit)).game();
    }

    private GameSplicer prepare(SaveEncoding policy, Progress progress) throws IOException {
        if (!file.isCopied()) {
            file.verifyContent();
        }
        return new GameSplicer(this, Map.of(), policy, progress);
    }

    private void write(GameSplicer splicer, Packing packing, OutputStream target) throws IOException {
        try (OutputStream out = encoded(
                packing.pack(new BufferedOutputStream(CloseShieldOutputStream.wrap(target))),
                splicer.converts() ? null : file.source().convertedFrom())) {
            splicer.writeTo(out);
        }
    }

    private static OutputStream encoded(OutputStream out, @Nullable Charset own) throws IOException {
        return own == null
                ? out
                : WriterOutputStream.builder()
                        .setWriter(new OutputStreamWriter(out, own))
                        .setCharset(UTF_8)
                        .get();
    }
}
