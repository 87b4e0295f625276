package org.jadoube.library;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jadoube.game.Game;
import org.jadoube.library.edit.Drafts;
import org.jadoube.library.index.IndexCache;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.store.Bin;
import org.jadoube.store.BinItem;
import org.jadoube.store.DataFolder;
import org.jadoube.store.FileNames;
import org.jadoube.store.Setting;
import org.jadoube.store.Settings;
import org.jadoube.task.Background;
import org.jadoube.task.Job;
import org.jadoube.task.Progress;
import org.jadoube.task.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * Every open collection, with My games first. The others come back at the next start, and each is read when it is first
 * wanted. The library belongs to the thread that hears its background work, on which no method waits for the disk.
 */
public final class Library {
    // A name is stored as text, since a path could not hold one that the present locale cannot spell.
    private static final Setting<List<String>> OPEN = Setting.lines("open-files");
    private static final Setting<String> SHOWN = Setting.text("shown-file", "");

    private final DataFolder folder;
    private final Settings settings;
    private final MyGames myGames;
    private final Background background;
    private final Executor afterDrawing;
    private final Drafts drafts;
    private final IndexCache indexes;
    private final ChosenEncodings encodings;
    private final Bookmarks bookmarks;
    private final BinFirst binFirst;
    private final WriteQueue writes;
    private final FileChanges changes;
    private final Exports exports;
    private final BinRestorer restorer;
    private final List<WritableCollection> collections = new ArrayList<>();
    private final List<Consumer<LibraryEvent>> listeners = new ArrayList<>();
    private final Set<Progress> writing = new LinkedHashSet<>();

    /** @param afterDrawing runs work once the first rows of a large file have been shown, so that reading can go on */
    public Library(
            DataFolder folder,
            Settings settings,
            MyGames myGames,
            Bin bin,
            Background background,
            Executor afterDrawing) {
        this.folder = folder;
        this.settings = settings;
        this.myGames = myGames;
        this.background = background;
        this.afterDrawing = afterDrawing;
        drafts = new Drafts(folder);
        indexes = new IndexCache(folder.path());
        encodings = new ChosenEncodings(settings, file -> myGames.isStoredIn(file) || drafts.isPasted(file));
        bookmarks = new Bookmarks(settings);
        binFirst = new BinFirst(folder, bin);
        writes = new WriteQueue(folder.saves(), background, myGames);
        changes = new FileChanges(binFirst, encodings);
        exports = new Exports(binFirst, encodings);
        restorer = new BinRestorer(bin, binFirst, drafts, encodings);
        collections.add(new MyGamesCollection(
                myGames,
                this,
                reader(MyGamesCollection.source(myGames)),
                writes,
                changes,
                exports,
                background,
                afterDrawing));
        settings.get(OPEN).stream()
                .flatMap(name -> drafts.fileNamed(name).stream())
                .forEachOrdered(this::findOrAdd);
    }

    public List<OpenCollection> collections() {
        return List.copyOf(collections);
    }

    public OpenCollection myGames() {
        return collections.get(0);
    }

    public Optional<OpenCollection> find(Path file) {
        Path wanted = file.toAbsolutePath().normalize();
        return collections().stream().filter(open -> open.file().equals(wanted)).findFirst();
    }

    /** Reads the file, or reads it again if it is open and has changed. If it holds no games, it is closed with an event. */
    public OpenCollection open(Path file) {
        OpenCollection collection = findOrAdd(file);
        collection.reloadIfChanged(() -> {});
        tell(new LibraryEvent.ListChanged());
        return collection;
    }

    public Subscription listen(Consumer<LibraryEvent> listener) {
        return Subscription.in(listeners, listener);
    }

    /** The collection that was last shown, in this run or an earlier one. */
    public OpenCollection lastShown() {
        return Optional.of(settings.get(SHOWN))
                .filter(name -> !name.isEmpty())
                .flatMap(drafts::fileNamed)
                .flatMap(this::find)
                .orElse(myGames());
    }

    public void noteShown(OpenCollection collection) {
        settings.set(SHOWN, storedName(collection));
    }

    /** Where the user was in a collection when the program last ran. */
    public Optional<Bookmark> bookmark(OpenCollection collection) {
        return bookmarks.find(storedName(collection));
    }

    /** Keeps these bookmarks for the next start, and forgets any others. */
    public void keepBookmarks(Map<OpenCollection, Bookmark> all) {
        Map<String, Bookmark> byName = new HashMap<>();
        all.forEach((collection, bookmark) -> byName.put(storedName(collection), bookmark));
        bookmarks.keep(byName);
    }

    private String storedName(OpenCollection collection) {
        return collection.equals(myGames()) ? "" : folder.nameOf(collection.file());
    }

    public Title titleOf(Path file) {
        if (myGames.isStoredIn(file)) {
            return new Title.OwnGames();
        }
        return drafts.isPasted(file) ? new Title.Pasted() : new Title.FileName(String.valueOf(file.getFileName()));
    }

    /** The file that an item of the bin came from, unless it came from none or this run cannot spell the name. */
    public Optional<Path> originOf(BinItem item) {
        return item.kind().isPerson() || item.kind().isClub()
                ? Optional.empty()
                : drafts.fileNamed(item.label().origin());
    }

    /** Finds the files that have unsaved edits. */
    public void findUnsaved(Consumer<List<Path>> found) {
        background.task().run(progress -> drafts.waiting(), found, unreadable -> found.accept(List.of()));
    }

    /** Makes the drafts of an earlier release independent of where the data folder is. It blocks. */
    public void migrate() {
        drafts.load();
    }

    /** Gives text a file in the data folder, which can then be opened like any other. */
    public Command paste(String text) {
        return inDataFolder(progress -> drafts.paste(text));
    }

    /** Moves the drafts of a file that cannot be opened to a pasted one. */
    public Command rescue(Path file) {
        return inDataFolder(progress -> drafts.rescue(file));
    }

    /** Unsaved edits are kept as drafts. Pasted text that has none goes to the bin. */
    public Command close(OpenCollection collection) {
        return new Command((consents, heard) -> {
            Path file = collection.file();
            if (!collections.contains(collection) || !((WritableCollection) collection).settle()) {
                heard.accept(new Outcome.Busy());
            } else if (drafts.isPasted(file)) {
                write(file, progress -> discardPasted(file, consents, progress), outcome -> {
                    if (outcome instanceof Outcome.Done) {
                        remove((WritableCollection) collection);
                    }
                    heard.accept(outcome);
                });
            } else {
                remove((WritableCollection) collection);
                heard.accept(new Outcome.Done(file, List.of()));
            }
        });
    }

    /** Writes games that are in no collection. With none, it begins an empty file. */
    public Command export(List<Game> games, Path target) {
        Path file = target.toAbsolutePath().normalize();
        var texts = new Exports.Texts(games.stream().map(Pgn::write).toList());
        return new Command((consents, heard) -> writeAndFollow(file, exports.games(texts, file, consents), heard));
    }

    public Command write(Document document, Path target) {
        return new Command((consents, heard) ->
                writeAndFollow(target, progress -> exports.document(document, target, consents, progress), heard));
    }

    /**
     * The commands that bring items of the bin back, to be run one after another.
     *
     * @param newestFirst as the bin lists them; people among them are passed over
     */
    public List<Command> restore(List<BinItem> newestFirst) {
        List<Command> commands = new ArrayList<>();
        for (List<BinItem> batch : BinRestorer.batches(newestFirst)) {
            originOf(batch.get(0))
                    .ifPresent(file -> commands.add(new Command((consents, heard) ->
                            writeAndFollow(file, progress -> restoreNow(batch, file, consents, progress), heard))));
        }
        return commands;
    }

    /** The progress of a write that belongs to no collection, while its first try is under way. */
    public Optional<Progress> writing() {
        return writing.stream().findFirst();
    }

    /** Lets go of every file, as the program ends. */
    public void release() {
        listeners.clear();
        collections.forEach(WritableCollection::close);
    }

    Outcome restoreNow(List<BinItem> items, Path file, Set<Consent> consents, Progress progress) throws IOException {
        return restorer.restore(items, file, consents, progress);
    }

    void chooseEncoding(Path file, @Nullable Charset encoding) {
        encodings.choose(file, encoding);
    }

    /** A collection follows what has been written to its file from outside it. Pasted text has no other home than a tab. */
    void written(Outcome outcome) {
        if (outcome instanceof Outcome.Done done) {
            if (find(done.file()).isEmpty() && drafts.isPasted(done.file())) {
                open(done.file());
            } else {
                find(done.file()).ifPresent(OpenCollection::reload);
            }
        }
    }

    void tell(LibraryEvent event) {
        if (event instanceof LibraryEvent.Opened) {
            remember();
        }
        List.copyOf(listeners).forEach(listener -> listener.accept(event));
    }

    /** Closes a collection whose file could not be read. Pasted text that holds no game is not kept. */
    void failed(LoadableCollection collection, @Nullable Throwable cause) {
        Path file = collection.file();
        remove(collection);
        dropPasted(file, !(cause instanceof UnreadableException));
    }

    void remove(LoadableCollection collection) {
        collections.remove(collection);
        collection.close();
        remember();
        tell(new LibraryEvent.ListChanged());
    }

    /** Deletes a pasted file that no collection has any more, by way of the bin unless its games are safe elsewhere. */
    void dropPasted(Path file, boolean toBin) {
        if (drafts.isPasted(file)) {
            write(
                    file,
                    progress -> discardPasted(file, toBin ? Set.of() : Set.of(Consent.SKIP_BIN), progress),
                    outcome -> {});
        }
    }

    private Outcome discardPasted(Path file, Set<Consent> consents, Progress progress) throws IOException {
        if (!drafts.kept(file).isEmpty()) {
            return new Outcome.Done(file, List.of());
        }
        return new Outcome.Done(
                file,
                binFirst.change(
                        file,
                        binFirst.wholeFile(BinItem.Kind.PASTED_GAMES, file, null, progress),
                        consents,
                        () -> Files.deleteIfExists(file)));
    }

    private Command inDataFolder(Job<Path> make) {
        return new Command((consents, heard) -> background
                .task()
                .run(
                        make,
                        file -> heard.accept(new Outcome.Done(file, List.of())),
                        problem -> heard.accept(new Outcome.NotKept(problem))));
    }

    private void writeAndFollow(Path target, WriteQueue.Write write, Consumer<Outcome> heard) {
        write(target, write, outcome -> {
            written(outcome);
            heard.accept(outcome);
        });
    }

    private void write(Path target, WriteQueue.Write write, Consumer<Outcome> heard) {
        var own = new AtomicReference<Progress>();
        own.set(writes.submit(target, write, () -> writing.remove(own.get()), outcome -> {
                    writing.remove(own.get());
                    heard.accept(outcome);
                })
                .progress);
        writing.add(own.get());
    }

    private OpenCollection findOrAdd(Path file) {
        return find(file).orElseGet(() -> {
            var added = new FileCollection(
                    file.toAbsolutePath().normalize(),
                    this,
                    reader(FileCollection.source(encodings)),
                    writes,
                    changes,
                    exports,
                    background,
                    afterDrawing);
            collections.add(added);
            return added;
        });
    }

    private CollectionLoader.Reader reader(Reading.Source source) {
        return (file, changed, failed) -> new Reading(file, source, drafts, indexes, background, changed, failed);
    }

    /** A name that this run cannot spell is kept for one that can. */
    private void remember() {
        settings.set(
                OPEN,
                Stream.concat(
                                collections.stream().skip(1).map(open -> folder.nameOf(open.file())),
                                settings.get(OPEN).stream()
                                        .filter(name ->
                                                FileNames.ifSpellable(name).isEmpty()))
                        .toList());
    }

    /** A file's games, in the encoding that the user has chosen for it, if any. */
    public GameStream stream(Path file) {
        return GameStream.of(file, encodings.of(file));
    }
}
