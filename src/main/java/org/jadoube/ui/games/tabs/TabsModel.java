package org.jadoube.ui.games.tabs;

import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.library.Ability;
import org.jadoube.library.Library;
import org.jadoube.library.LibraryEvent;
import org.jadoube.library.OpenCollection;
import org.jadoube.pgn.input.Packing;
import org.jadoube.store.FileNames;
import org.jadoube.store.Setting;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.LibraryText;
import org.jadoube.ui.common.SettingsModel;
import org.jspecify.annotations.Nullable;

/** A tab for each of the library's collections, and the one that is in front. */
public final class TabsModel {
    private static final int MAX_RECENT = 8;
    private static final Duration PAUSE = Duration.ofMillis(500);
    private static final Setting<List<String>> RECENT = Setting.lines("recent-files");

    /** How a tab looks just now. */
    public record TabFace(
            TabModel tab, String name, @Nullable Path place, boolean edited, boolean closable, boolean current) {}

    /** The state of the tab that is in front. */
    public final ObjectProperty<TabModel.State> shown = new SimpleObjectProperty<>();

    /** The user's other open files, to which games can be copied. */
    public final ObservableValue<List<Path>> targets;

    public final ObjectProperty<List<TabFace>> faces = new SimpleObjectProperty<>(List.of());

    /** The files with unsaved edits, as they were when a tab last closed or the first was shown. */
    final ObjectProperty<List<Path>> unsaved = new SimpleObjectProperty<>(List.of());

    final ObservableValue<List<Path>> recent;

    private final Library library;
    public final SettingsModel settings;
    private final Background background;
    private final BackgroundTask marking;
    private final Map<OpenCollection, TabModel> tabs = new LinkedHashMap<>();

    /** The tab that is in front comes last. */
    private final Deque<TabModel> visited = new ArrayDeque<>();

    public TabsModel(Library library, SettingsModel settings, Background background) {
        this.background = background;
        marking = background.task();
        this.library = library;
        this.settings = settings;
        recent = recent(settings);
        targets = faces.map(all -> all.stream()
                .filter(face -> !face.current)
                .flatMap(face -> Stream.ofNullable(face.place))
                .filter(file -> !Packing.namesArchive(file))
                .toList());
        library.collections().forEach(this::tabOf);
        visited.add(home());
        bringForward(tabOf(library.lastShown()));
        background.hold(library.listen(this::heard));
    }

    /** The files opened lately, newest first. */
    public static ObservableValue<List<Path>> recent(SettingsModel settings) {
        return settings.property(RECENT)
                .map(names -> names.stream()
                        .flatMap(name -> FileNames.ifSpellable(name).stream())
                        .toList());
    }

    public TabModel current() {
        return visited.getLast();
    }

    /** The first tab, which is always there. */
    public TabModel home() {
        return tabOf(library.myGames());
    }

    public TabModel open(Path file) {
        TabModel tab = tabOf(library.open(file));
        bringForward(tab);
        library.noteShown(tab.collection);
        return tab;
    }

    public void select(TabModel tab) {
        select(tab, () -> {});
    }

    /** Brings a tab to the front, reads its file if that is unread or has changed, and then goes on. */
    public void select(TabModel tab, Runnable then) {
        bringForward(tab);
        library.noteShown(tab.collection);
        tab.collection.reloadIfChanged(then);
        if (tab.equals(home())) {
            library.findUnsaved(unsaved::set);
        }
    }

    /** Notes that the user's place has changed. It is stored once they pause, so that a held key writes nothing. */
    public void moved() {
        marking.after(PAUSE, this::keepPlaces);
    }

    /** Stores the place in every tab, for the next start. */
    public void keepPlaces() {
        marking.cancel();
        library.keepBookmarks(
                tabs.values().stream().collect(Collectors.toMap(tab -> tab.collection, TabModel::bookmark)));
    }

    /** Takes over the moves that belong to no file from the tabs of an earlier window. The rest is in the bookmarks. */
    public void takeOver(TabsModel earlier) {
        earlier.tabs.forEach((collection, tab) -> {
            TabModel.State was = tab.state.get();
            if (was.game() != null && was.isExploring()) {
                tabOf(collection).visit(was.game(), Objects.requireNonNullElse(was.wayBack(), () -> {}));
            }
        });
    }

    TabModel neighbour(int by) {
        List<TabModel> all = List.copyOf(tabs.values());
        return all.get(Math.floorMod(all.indexOf(current()) + by, all.size()));
    }

    boolean isOpen(Path file) {
        return library.find(file).isPresent();
    }

    public String name(Path file) {
        return LibraryText.title(library.titleOf(file));
    }

    private TabModel tabOf(OpenCollection collection) {
        return tabs.computeIfAbsent(collection, unused -> {
            TabModel tab = new TabModel(collection, library.bookmark(collection).orElse(null), background);
            tab.state.subscribe((old, now) -> follow());
            return tab;
        });
    }

    private void bringForward(TabModel tab) {
        TabModel before = current();
        visited.remove(tab);
        visited.add(tab);
        if (!tab.equals(before) && before.state.get().page() == TabModel.Page.SOLVE) {
            before.turnTo(TabModel.Page.LIST);
        }
        follow();
    }

    private void follow() {
        faces.set(tabs.values().stream()
                .map(tab -> new TabFace(
                        tab,
                        tab.name(),
                        tab.collection.userFile().orElse(null),
                        tab.collection.state().has(Ability.DISCARD_EDITS),
                        tab.collection.isClosable(),
                        tab.equals(current())))
                .toList());
        shown.set(current().state.get());
        moved();
    }

    private void heard(LibraryEvent event) {
        if (event instanceof LibraryEvent.ListChanged) {
            library.collections().forEach(this::tabOf);
            if (tabs.keySet().retainAll(library.collections())) {
                visited.retainAll(tabs.values());
                select(current());
            }
            follow();
        } else if (event instanceof LibraryEvent.Opened opened) {
            opened.collection().userFile().map(Path::toString).ifPresent(this::noteRecent);
            library.noteShown(current().collection);
        } else if (event instanceof LibraryEvent.NotOpened refused && refused.cause() instanceof NoSuchFileException) {
            String gone = refused.collection().file().toString();
            settings.update(
                    RECENT,
                    names -> names.stream().filter(name -> !name.equals(gone)).toList());
        }
    }

    private void noteRecent(String name) {
        settings.update(
                RECENT,
                names -> Stream.concat(Stream.of(name), names.stream())
                        .distinct()
                        .limit(MAX_RECENT)
                        .toList());
    }
}
