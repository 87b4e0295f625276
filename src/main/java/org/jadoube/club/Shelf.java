package org.jadoube.club;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jadoube.play.Match;
import org.jadoube.store.Bin;
import org.jadoube.store.BinItem;
import org.jadoube.store.Codec;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DataKind;
import org.jadoube.store.JsonCodec;
import org.jadoube.store.StoredFolder;
import org.jadoube.task.Subscription;
import org.jadoube.text.Words;

/** The club's things of one kind, each in a file of its own that is named by its id. Safe for any thread. */
public final class Shelf<T> {
    private final StoredFolder<Optional<T>> files;
    private final Codec<Optional<T>> codec;
    private final String folder;
    private final Function<T, String> nameOf;
    private final Bin bin;

    /** What a thing goes to the bin as when it is deleted, and when another state of it takes its place. */
    private final BinItem.Kind deleted;

    private final BinItem.Kind displaced;

    Shelf(
            DataFolder data,
            String folder,
            DataKind kind,
            Class<T> type,
            Function<T, String> nameOf,
            BinItem.Kind deleted,
            BinItem.Kind displaced) {
        this.deleted = deleted;
        this.displaced = displaced;
        this.folder = folder;
        this.nameOf = nameOf;
        bin = new Bin(data);
        codec = JsonCodec.optional(type, "format", 1);
        files = new StoredFolder<>(data.saves(), kind, data.resolve(folder), codec);
    }

    /** The listener runs after every change, on any thread. */
    public Subscription listen(Runnable changed) {
        return files.listen(changed);
    }

    /** Reads the folder again, so it blocks. */
    public void load() {
        files.load();
    }

    /** By id, the newest first. */
    public Map<String, T> all() {
        Map<String, T> all = new TreeMap<>(Comparator.reverseOrder());
        files.names().forEach(id -> find(id).ifPresent(thing -> all.put(id, thing)));
        return all;
    }

    /** As of the last {@link #load}, with the changes since. */
    public Optional<T> find(String id) {
        return files.names().contains(id) ? files.value(id).get() : Optional.empty();
    }

    /** Returns its id, which begins with the time and is the same on every computer that it goes to. */
    public String add(T thing) {
        String id = Match.newId();
        put(id, thing);
        return id;
    }

    /** The change may run more than once, on different values, so it must have no other effect. */
    public void update(String id, UnaryOperator<T> change) {
        files.value(id).update(old -> old.map(change));
    }

    /** The name of a thing's file, from the top of the data folder. */
    public String fileName(String id) {
        return folder + "/" + id + ".json";
    }

    /** What a thing's file holds. */
    public String text(T thing) {
        return codec.write(Optional.of(thing));
    }

    /** The files that made no sense when they were last read. */
    public List<Path> damaged() {
        return files.damaged();
    }

    void put(String id, T thing) {
        files.value(id).update(old -> Optional.of(thing));
    }

    /** To be called before a change that loses something. It blocks. */
    public void keepInBin(String id, T before) throws IOException {
        copyToBin(id, before, displaced);
    }

    private BinItem copyToBin(String id, T thing, BinItem.Kind kind) throws IOException {
        byte[] content = text(thing).getBytes(StandardCharsets.UTF_8);
        return bin.put(new BinItem.Label(kind, id, 0, List.of(nameOf.apply(thing)), ""), 0, out -> out.write(content));
    }

    /** Deletes a thing by way of the bin, so it blocks. */
    public Optional<BinItem> delete(String id) throws IOException {
        Optional<T> thing = find(id);
        if (thing.isEmpty()) {
            return Optional.empty();
        }
        BinItem binned = copyToBin(id, thing.get(), deleted);
        files.value(id).update(old -> Optional.empty());
        return Optional.of(binned);
    }

    /** Brings a thing back from the bin, and returns its name. A later state of it goes there instead. It blocks. */
    public String bringBack(BinItem item) throws IOException {
        String id = item.label().origin();
        T thing;
        try (InputStream in = bin.open(item)) {
            thing = codec.read(new String(in.readAllBytes(), StandardCharsets.UTF_8))
                    .filter(unused -> id.matches("[\\w-]+"))
                    .orElseThrow();
        } catch (RuntimeException senseless) {
            throw new IOException(Words.of("club").say("damaged-in-bin"), senseless);
        }
        load();
        Optional<T> present = find(id).filter(now -> !now.equals(thing));
        if (present.isPresent()) {
            keepInBin(id, present.get());
        }
        put(id, thing);
        if (files.value(id).flush()) {
            bin.erase(item);
        }
        return nameOf.apply(thing);
    }
}
