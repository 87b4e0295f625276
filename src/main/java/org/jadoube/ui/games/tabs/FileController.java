package org.jadoube.ui.games.tabs;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.library.Ability;
import org.jadoube.library.Contents;
import org.jadoube.pgn.input.Charsets;
import org.jadoube.pgn.input.EncodingGuess;
import org.jadoube.print.PrintOptions;
import org.jadoube.text.LibraryText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** What can be done with the tabs, and with the file of the one in front. */
public final class FileController {
    private static final Words WORDS = Words.of("games");

    public final Action save;
    public final Action toList;
    public final Action back;
    public final List<Action> tabMenu;
    final Action choose;
    final Action begin;
    final Action bin;
    final Action encoding;
    final Action otherEncodings;

    /** What the file in front was taken for, while that is only a guess. */
    final ObservableValue<EncodingGuess> guess;

    private final Action makeOwn;
    private final TabsModel tabs;
    private final FileModel model;
    private final Consumer<TabModel> select;

    /** @param select brings a tab to the front */
    public FileController(TabsModel tabs, FileModel model, Consumer<TabModel> select, Navigator navigator) {
        this.tabs = tabs;
        this.model = model;
        this.select = select;
        choose = new Action(WORDS, "games.open", navigator::chooseFile).icon(Feather.FOLDER);
        begin = new Action(WORDS, "games.new-file", model::beginFile).icon(Feather.FILE_PLUS);
        bin = new Action(WORDS, "games.bin", navigator::showBin).icon(Feather.TRASH_2);
        save = onFile("save", Ability.SAVE, model::save).icon(Feather.SAVE).shortcut("Shortcut+S");
        toList = new Action(WORDS, "games.list", () -> tabs.current().turnTo(TabModel.Page.LIST))
                .icon(Feather.LIST)
                .shortcut("Shortcut+G");
        back = new Action(
                        WORDS,
                        "games.back",
                        () -> Objects.requireNonNull(tabs.shown.get().wayBack()).run())
                .when(tabs.shown.map(state -> state.wayBack() != null))
                .icon(Feather.ARROW_LEFT);
        encoding = encodings("games.read-as")
                .text(decoded()
                        .map(now -> now.encoding().name().replace("windows", "Windows"))
                        .orElse(""));
        makeOwn = new Action(
                        WORDS,
                        "games.make-own",
                        () -> tabs.current().collection.userFile().ifPresent(navigator::addOwnGames))
                .when(tabs.shown.map(state ->
                        state.hasGames() && state.tab().collection.userFile().isPresent()));
        otherEncodings = encodings("games.other-encoding");
        guess = decoded().map(Contents::guess);
        tabMenu = List.of(
                new Action(WORDS, "games.next-tab", () -> select(tabs.neighbour(1))).shortcut("Shortcut+Page Down"),
                new Action(WORDS, "games.previous-tab", () -> select(tabs.neighbour(-1))).shortcut("Shortcut+Page Up"));
    }

    /** Whether the collection in front has an ability, so that a button for it keeps its place during a write. */
    public ObservableValue<Boolean> has(Ability ability) {
        return tabs.shown.map(state -> state.collection().has(ability));
    }

    /** An action on the tab in front, for whenever its collection can do this. */
    public Action onFile(String name, Ability needed, Consumer<TabModel> work) {
        return new Action(WORDS, "games." + name, () -> work.accept(tabs.current()))
                .when(tabs.shown.map(state -> state.collection().can(needed)));
    }

    /** An action for whenever there are games to look at, even while more are being read. */
    public Action onGames(String name, Runnable work) {
        return new Action(WORDS, "games." + name, work).when(tabs.shown.map(TabModel.State::hasGames));
    }

    /** A submenu of the user's other open files. */
    public Action toOtherFile(String key, String itemKey, Consumer<Path> work) {
        return Action.submenu(
                WORDS,
                key,
                tabs.targets.map(files -> files.stream()
                        .map(file -> new Action(itemKey, String.valueOf(file.getFileName()), () -> work.accept(file)))
                        .toList()));
    }

    /** The Game menu's items for the file, followed by a page's own. Those that are seldom wanted are folded under More. */
    public List<List<Action>> menu(List<Action> own, List<Action> seldom) {
        Action scoreSheet =
                new Action(WORDS, "games.score-sheet", () -> model.print(PrintOptions.PageKind.SCORE_SHEET, List.of()));
        return List.of(
                List.of(
                        begin,
                        save,
                        onFile("save-as", Ability.SAVE_AS, model::saveAs).shortcut("Shortcut+Shift+S"),
                        encodings("games.read-as"),
                        new Action(WORDS, "games.close", () -> close(tabs.current()))
                                .when(tabs.shown.map(
                                        state -> state.tab().collection.isClosable()))
                                .shortcut("Shortcut+W")),
                Stream.concat(
                                own.stream(),
                                Stream.of(Action.submenu(
                                        WORDS,
                                        "games.more",
                                        new SimpleObjectProperty<>(Stream.concat(
                                                        seldom.stream(),
                                                        Stream.of(
                                                                onFile(
                                                                        "discard",
                                                                        Ability.DISCARD_EDITS,
                                                                        model::discard),
                                                                makeOwn,
                                                                scoreSheet))
                                                .toList()))))
                        .toList());
    }

    void open(Path file) {
        tabs.open(file);
    }

    void select(TabModel tab) {
        select.accept(tab);
    }

    void close(TabModel tab) {
        model.close(tab);
    }

    /** The contents of the collection in front, while that is one whose encoding can be chosen. */
    private ObservableValue<Contents> decoded() {
        return tabs.shown.map(state -> state.collection().has(Ability.CHOOSE_ENCODING)
                ? state.collection().contents()
                : null);
    }

    /** Chooses the encoding in which some names look right. */
    Action readAs(EncodingGuess.Preview preview) {
        return new Action(
                "guess." + preview.charset().name(),
                String.join(" · ", preview.names()),
                () -> model.readAs(tabs.current(), preview.charset()));
    }

    private Action encodings(String key) {
        Action detected = onFile("detect-encoding", Ability.CHOOSE_ENCODING, tab -> model.readAs(tab, null))
                .checked(decoded().map(now -> !now.encodingChosen()));
        Stream<Action> named = Charsets.offered().stream()
                .map(charset -> new Action(
                                "encoding." + charset.name(),
                                LibraryText.encoding(charset),
                                () -> model.readAs(tabs.current(), charset))
                        .checked(decoded()
                                .map(now ->
                                        now.encodingChosen() && now.encoding().equals(charset))));
        List<Action> choices = Stream.concat(Stream.of(detected), named).toList();
        return Action.submenu(WORDS, key, decoded().map(any -> choices).orElse(List.of()));
    }
}
