package org.jadoube.ui.games;

import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.play.MyGames;
import org.jadoube.store.FileNames;
import org.jadoube.store.Setting;
import org.jadoube.text.DiskText;
import org.jadoube.text.FaultText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;

/** The files that are open, with My games first. They come back at the next start, and each is read when it is first shown. */
public final class TabsModel implements TabModel.TabOwner {
    private static final Words WORDS = Words.of("games");
    private static final int MAX_RECENT = 8;
    private static final Setting<List<String>> RECENT = names("recent-files");
    private static final Setting<List<String>> OPEN = names("open-files");
    private static final Setting<String> SHOWN = Setting.text("shown-file", "");

    /** How a tab looks just now. */
    record TabFace(
            TabModel tab, String name, @Nullable Path place, boolean edited, boolean closable, boolean current) {}

    final ObjectProperty<List<TabFace>> faces = new SimpleObjectProperty<>(List.of());

    /** The files with unsaved edits, as of the last {@link #listUnsaved}. */
    final ObjectProperty<List<Path>> unsaved = new SimpleObjectProperty<>(List.of());

    final ObservableValue<List<Path>> recent;
    final FileServices services;
    final TabModel mine;

    private final SettingsModel settings;
    private final List<TabModel> tabs = new ArrayList<>();

    /** The tab that is shown comes last. */
    private final Deque<TabModel> visited = new ArrayDeque<>();

    private Runnable onChange = () -> {};

    public TabsModel(FileServices services, MyGames myGames, SettingsModel settings) {
        this.services = services;
        this.settings = settings;
        recent = recent(settings);
        mine = new TabModel(myGames.file(), services, myGames, this);
        tabs.add(mine);
        visited.add(mine);
        paths(settings.get(OPEN)).stream()
                .filter(path -> find(path).isEmpty())
                .forEachOrdered(path -> tabs.add(new TabModel(path, services, null, this)));
        FileNames.ifSpellable(settings.get(SHOWN))
                .flatMap(this::find)
                .filter(tab -> !tab.isMine())
                .ifPresent(visited::add);
    }

    /** The files opened lately, newest first. */
    public static ObservableValue<List<Path>> recent(SettingsModel settings) {
        return settings.property(RECENT).map(TabsModel::paths);
    }

    /** If the file cannot be read, the user is told and its tab goes. One that is open already is read again if it has changed. */
    public void open(Path path) {
        find(path)
                .ifPresentOrElse(
                        tab -> {
                            select(tab);
                            freshen(tab, () -> {});
                        },
                        () -> add(path));
    }

    /** Opens text as a file of its own. */
    public void paste(String text) {
        paste(text, tab -> {});
    }

    /** Reads a file afresh if it is open; its unsaved edits are put back. */
    public void reload(Path path) {
        find(path).ifPresent(TabModel::reload);
    }

    /** Lets go of the files without turning the page, which would build a view in a window that has closed. */
    public void release() {
        onChange = () -> {};
        tabs.forEach(TabModel::close);
    }

    void paste(String text, Consumer<TabModel> then) {
        services.background()
                .task()
                .run(progress -> services.drafts().paste(text), path -> then.accept(add(path)), this::unkept);
    }

    TabModel current() {
        return visited.getLast();
    }

    Optional<TabModel> find(Path path) {
        return tabs.stream()
                .filter(tab -> tab.path().equals(path.toAbsolutePath().normalize()))
                .findFirst();
    }

    void select(TabModel tab) {
        if (current().page == TabModel.GamesPage.SOLVE && !tab.equals(current())) {
            current().page = TabModel.GamesPage.LIST;
        }
        visited.remove(tab);
        visited.add(tab);
        settings.set(SHOWN, tab.isMine() ? "" : tab.path().toString());
        tab.wake();
        changed();
    }

    TabModel neighbour(int by) {
        return tabs.get(Math.floorMod(tabs.indexOf(current()) + by, tabs.size()));
    }

    /** Reads a tab's file again if the disk has another version, and then goes on. */
    void freshen(TabModel tab, Runnable then) {
        tab.file()
                .filter(unused -> !tab.isBusy())
                .ifPresentOrElse(
                        open -> services.background()
                                .task()
                                .run(
                                        progress -> open.exclusively(open.file()::isCurrent),
                                        same -> {
                                            if (!same && tab.latest().equals(Optional.of(open)) && !tab.isBusy()) {
                                                tab.reload();
                                            }
                                            then.run();
                                        },
                                        problem -> tab.failed(open, problem)),
                        then);
    }

    /** Unsaved edits are kept, so nothing need be asked. */
    void close(TabModel tab) {
        if (tab.file().isPresent() && !tab.mayEdit()) {
            services.prompts().tell(WORDS.say("edit.busy"));
            return;
        }
        if (tab.isEdited()) {
            services.prompts()
                    .tell(
                            WORDS.say("drafts.kept", tab.name()),
                            new Action(WORDS, "games.go-back", () -> open(tab.path())));
        }
        remove(tab);
    }

    /** A tab's games are now in a file, which the tab goes on with unless another has it. */
    void savedTo(TabModel tab, Path target, TabModel.Purpose purpose) {
        find(target)
                .filter(other -> !other.equals(tab))
                .ifPresentOrElse(
                        other -> {
                            other.reload();
                            select(other);
                            remove(tab);
                        },
                        () -> tab.read(target, purpose));
    }

    /** The listener runs whenever anything about any tab has changed. */
    void onChange(Runnable listener) {
        onChange = listener;
    }

    String name(Path path) {
        return services.drafts().isPasted(path) ? WORDS.say("file.untitled") : String.valueOf(path.getFileName());
    }

    void listUnsaved() {
        services.background().task().run(progress -> services.drafts().waiting(), unsaved::set);
    }

    @Override
    public void changed() {
        faces.set(tabs.stream()
                .map(tab -> new TabFace(
                        tab,
                        tab.name(),
                        tab.folder() == null ? null : tab.path(),
                        tab.isEdited(),
                        !tab.isMine(),
                        tab.equals(current())))
                .toList());
        onChange.run();
    }

    @Override
    public void accepted(TabModel tab) {
        if (tab.folder() != null) {
            String name = tab.path().toString();
            settings.update(
                    RECENT,
                    names -> Stream.concat(Stream.of(name), names.stream())
                            .distinct()
                            .limit(MAX_RECENT)
                            .toList());
        }
        remember();
        changed();
    }

    @Override
    public void refused(TabModel tab, @Nullable Throwable problem, boolean hasEdits) {
        Path path = tab.path();
        if (!tab.isMine()) {
            remove(tab);
        }
        if (problem instanceof NoSuchFileException) {
            settings.update(
                    RECENT,
                    names -> names.stream()
                            .filter(name -> !name.equals(path.toString()))
                            .toList());
        }
        if (problem != null) {
            Action rescue = new Action(
                    WORDS,
                    "games.rescue",
                    () -> services.background()
                            .task()
                            .run(progress -> services.drafts().rescue(path), this::open, this::unkept));
            services.prompts()
                    .warn(
                            tab.isPasted()
                                    ? WORDS.say("paste.no-games")
                                    : WORDS.say("open.failed", tab.name(), FaultText.cause(problem)),
                            hasEdits ? new Action[] {rescue} : new Action[0]);
        }
    }

    private TabModel add(Path path) {
        TabModel tab = new TabModel(path, services, null, this);
        tabs.add(tab);
        select(tab);
        return tab;
    }

    private void remove(TabModel tab) {
        tabs.remove(tab);
        visited.remove(tab);
        tab.close();
        services.drafts().release(tab.path());
        remember();
        select(current());
        listUnsaved();
    }

    /** A name that this run cannot spell is kept for one that can. */
    private void remember() {
        settings.set(
                OPEN,
                Stream.concat(
                                tabs.stream().skip(1).map(tab -> tab.path().toString()),
                                settings.get(OPEN).stream()
                                        .filter(name ->
                                                FileNames.ifSpellable(name).isEmpty()))
                        .toList());
        settings.set(SHOWN, current().isMine() ? "" : current().path().toString());
    }

    private void unkept(Throwable problem) {
        services.prompts().warn(WORDS.say("paste.failed", DiskText.cause(problem)));
    }

    /** As text, since a path could not hold a name that the present locale cannot spell. */
    private static Setting<List<String>> names(String key) {
        return new Setting<>(key, List.of(), text -> text.lines().toList(), names -> String.join("\n", names));
    }

    private static List<Path> paths(List<String> names) {
        return names.stream()
                .flatMap(name -> FileNames.ifSpellable(name).stream())
                .toList();
    }
}
