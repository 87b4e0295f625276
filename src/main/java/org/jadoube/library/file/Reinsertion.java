package org.jadoube.library.file;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jadoube.pgn.input.Encoding;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/** Puts {@link LooseGames} back into a file, each beside the neighbours that it had, in one write. */
public final class Reinsertion implements Closeable {
    /** How far from its old index a game's neighbours are looked for. */
    private static final int REACH = 2_000;

    private final GameFile file;
    private final FileText.PrivateCopy copy = new FileText.PrivateCopy();
    private final Map<Integer, GameBytes> bytes = new HashMap<>();
    private final Map<Integer, String> texts = new HashMap<>();
    private final Map<Integer, Long> fingerprints = new HashMap<>();

    // The order is split at the last insertion, and its second half is reversed, so that a run of insertions is cheap.
    private final List<Integer> front = new ArrayList<>();
    private final List<Integer> back = new ArrayList<>();

    private @Nullable Charset charset;

    public Reinsertion(GameFile file) {
        this.file = file;
        IntStream.range(0, file.size()).forEach(front::add);
        charset = file.isAscii() ? null : file.encoding().charset();
    }

    /** Adds stored games, unless a kill left them both in the file and in the bin. Those taken out last must come first. */
    public void add(InputStream stored, Charset written, Progress progress) throws IOException {
        LooseGames loose = LooseGames.read(stored, written, copy, copy.length());
        if (areStillThere(loose)) {
            return;
        }
        for (LooseGames.LooseGame game : loose.games) {
            progress.stopIfCancelled();
            int id = size();
            byte[] own = game.bytes().trimmed();
            if (fits(own, written)) {
                bytes.put(id, game.bytes());
            } else {
                texts.put(id, GameFile.decode(own, Encoding.of(written)));
            }
            fingerprints.put(id, GameFile.fingerprint(own));
            insert(placeFor(game.place()), id);
        }
    }

    /** Where the games that were added now stand. */
    public BitSet places() {
        BitSet places = new BitSet();
        IntStream.range(0, size()).filter(place -> get(place) >= file.size()).forEach(places::set);
        return places;
    }

    /** Writes the file as {@link Rewrite#save} does. */
    public @Nullable Charset save(SaveEncoding policy, Progress progress) throws IOException {
        return new Rewrite(file, IntStream.range(0, size()).map(this::get).toArray(), texts)
                .save(bytes, policy, progress);
    }

    @Override
    public void close() throws IOException {
        copy.close();
    }

    /** Whether a game's bytes can go into the file as they are. A file in plain ASCII takes on their encoding. */
    private boolean fits(byte[] game, Charset written) {
        if (Encoding.firstBeyondAscii(game, 0, game.length) == game.length) {
            return true;
        }
        if (charset == null) {
            charset = written;
        }
        return written.equals(charset);
    }

    private boolean areStillThere(LooseGames loose) throws IOException {
        if (loose.fileSize != size()) {
            return false;
        }
        for (LooseGames.LooseGame game : loose.games) {
            if (fingerprintAt(game.place().index())
                    != GameFile.fingerprint(game.bytes().trimmed())) {
                return false;
            }
        }
        return true;
    }

    private int placeFor(LooseGames.Place was) throws IOException {
        int index = Math.min(was.index(), size());
        if (was.previous() != 0 && fingerprintAt(index - 1) == was.previous() && fingerprintAt(index) == was.next()) {
            return index;
        }
        int next = nearest(was.next(), index);
        if (next >= 0) {
            return next;
        }
        int previous = nearest(was.previous(), index - 1);
        return previous >= 0 ? previous + 1 : index;
    }

    /** Returns the place of the closest game with this fingerprint, or -1. */
    private int nearest(long fingerprint, int around) throws IOException {
        for (int distance = 0; fingerprint != 0 && distance <= Math.min(REACH, size()); distance++) {
            for (int place : new int[] {around + distance, around - distance}) {
                if (fingerprintAt(place) == fingerprint) {
                    return place;
                }
            }
        }
        return -1;
    }

    private long fingerprintAt(int place) throws IOException {
        if (place < 0 || place >= size()) {
            return 0;
        }
        Long known = fingerprints.get(get(place));
        if (known == null) {
            known = file.fingerprint(get(place));
            fingerprints.put(get(place), known);
        }
        return known;
    }

    private int size() {
        return front.size() + back.size();
    }

    private int get(int place) {
        return place < front.size() ? front.get(place) : back.get(size() - 1 - place);
    }

    private void insert(int place, int id) {
        while (front.size() > place) {
            back.add(front.remove(front.size() - 1));
        }
        while (front.size() < place) {
            front.add(back.remove(back.size() - 1));
        }
        front.add(id);
    }
}
