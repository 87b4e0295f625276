package org.jadoube.library.file;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.store.Bin;
import org.jadoube.task.Progress;

/**
 * Games that are taken out of a file, with enough about their places to put them back. Their text is PGN: a line that
 * chess programs pass over gives the size of the file, and another stands before each game with its index, the
 * fingerprints of its neighbours and its length.
 */
public final class LooseGames {
    /** Past this many games, looking up every neighbour would take too long, so the indexes must do alone. */
    private static final int MAX_WITH_NEIGHBOURS = 5_000;

    private static final int HEADER_BYTES = 64;

    /** Where a game stood. A neighbour's fingerprint is 0 if there is none, or it is not known. */
    record Place(int index, long previous, long next) {}

    record LooseGame(Place place, GameBytes bytes) {}

    final List<LooseGame> games;

    /** How many games the file held with these in it, or -1 if they were never in it as they are. */
    final int fileSize;

    final Charset charset;

    private LooseGames(List<LooseGame> games, int fileSize, Charset charset) {
        this.games = games;
        this.fileSize = fileSize;
        this.charset = charset;
    }

    /** Games that are about to be deleted from a file, or replaced in it. Only they and their neighbours are read. */
    public static LooseGames of(GameFile file, BitSet chosen) throws IOException {
        boolean withNeighbours = chosen.cardinality() <= MAX_WITH_NEIGHBOURS;
        List<LooseGame> games = new ArrayList<>();
        for (int game = chosen.nextSetBit(0); game >= 0; game = chosen.nextSetBit(game + 1)) {
            Place place = withNeighbours
                    ? new Place(game, fingerprint(file, game - 1), fingerprint(file, chosen.nextClearBit(game)))
                    : new Place(game, 0, 0);
            games.add(new LooseGame(place, file.span(game)));
        }
        return new LooseGames(games, file.size(), file.encoding().charset());
    }

    /** Edits that were never saved, each of which belongs after the game that it would have replaced. */
    public static LooseGames ofEdits(GameFile file, Map<Integer, String> edits) throws IOException {
        List<LooseGame> games = new ArrayList<>();
        for (Map.Entry<Integer, String> edit : new TreeMap<>(edits).entrySet()) {

            games.add(new LooseGame(
                    new Place(edit.getKey() + 1 + games.size(), fingerprint(file, edit.getKey()), 0),
                    inMemory(edit.getValue().getBytes(UTF_8))));
        }
        return new LooseGames(games, -1, UTF_8);
    }

    /** One game in UTF-8 that belongs at the end of its file. */
    public static LooseGames of(byte[] game) throws IOException {
        return new LooseGames(List.of(new LooseGame(new Place(Integer.MAX_VALUE, 0, 0), inMemory(game))), -1, UTF_8);
    }

    /** Reads what {@link #writeTo} wrote into a copy, which holds the games' bytes from then on. */
    static LooseGames read(InputStream stored, Charset charset, FileText.PrivateCopy copy, long from)
            throws IOException {
        long end = copy.keep(stored, () -> {});
        try {
            String line = Bin.firstLine(new ByteArrayInputStream(copy.slice(from, HEADER_BYTES)));
            int fileSize = Integer.parseInt(line.substring(1));
            List<LooseGame> games = new ArrayList<>();
            for (long at = from + line.length() + 1; at < end; ) {
                line = Bin.firstLine(new ByteArrayInputStream(copy.slice(at, 2 * HEADER_BYTES)));
                long[] numbers = Stream.of(line.substring(1).split(" ", -1))
                        .mapToLong(Long::parseLong)
                        .toArray();
                at += line.length() + 1;
                Objects.checkFromIndexSize(at, numbers[3], end);
                games.add(new LooseGame(
                        new Place((int) numbers[0], numbers[1], numbers[2]), new GameBytes(copy, at, numbers[3])));
                at += numbers[3] + 1;
            }
            return new LooseGames(games, fileSize, charset);
        } catch (NumberFormatException | IndexOutOfBoundsException damaged) {
            throw new UnreadableException(UnreadableException.Defect.NOT_PGN, damaged);
        }
    }

    public int count() {
        return games.size();
    }

    public Charset charset() {
        return charset;
    }

    /** About how long their text is. */
    public long length() {
        return games.stream()
                .mapToLong(game -> game.bytes.length() + HEADER_BYTES)
                .sum();
    }

    public void writeTo(OutputStream out, Progress progress) throws IOException {
        out.write(("%" + fileSize + "\n").getBytes(US_ASCII));
        long done = 0;
        for (LooseGame game : games) {
            progress.reached(done++, games.size());
            progress.stopIfCancelled();
            Place place = game.place;
            GameBytes bytes = game.bytes;
            out.write(("%" + place.index + " " + place.previous + " " + place.next + " " + bytes.length() + "\n")
                    .getBytes(US_ASCII));
            if (IOUtils.copyLarge(bytes.text().from(bytes.offset()), out, 0, bytes.length()) != bytes.length()) {
                throw new EOFException();
            }
            out.write('\n');
        }
    }

    private static long fingerprint(GameFile file, int game) throws IOException {
        return game >= 0 && game < file.size() ? file.fingerprint(game) : 0;
    }

    private static GameBytes inMemory(byte[] game) throws IOException {
        var text = new FileText.PrivateCopy();
        return new GameBytes(text, 0, text.keep(new ByteArrayInputStream(game), () -> {}));
    }
}
