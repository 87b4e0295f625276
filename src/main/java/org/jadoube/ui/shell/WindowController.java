package org.jadoube.ui.shell;

import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import org.jadoube.rules.Side;
import org.jadoube.share.PngPicture;
import org.jadoube.share.SharedGame;
import org.jadoube.store.OperatingSystem;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileRequest;
import org.jadoube.ui.common.PromptsModel.Notice;
import org.jadoube.ui.common.PromptsModel.Question;
import org.jadoube.ui.common.RosterController;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.Clipboards;
import org.jadoube.ui.controls.PageView.Menus;
import org.jadoube.ui.controls.PlatformKeys;
import org.jadoube.ui.games.tabs.TabsModel;
import org.jadoube.ui.saving.SaveModel;
import org.jadoube.ui.shell.WindowModel.Panel;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The window's own menu items and keys, the clipboard, drops and pictures of the board. */
final class WindowController {
    private static final Words WORDS = Words.of("shell");
    static final int PICTURE_PIXELS = 1024;

    final StorageModel storage;
    final PlacementModel placement;
    final RosterController people;
    private final WindowModel model;
    private final SaveModel saver;

    WindowController(
            WindowModel model,
            StorageModel storage,
            PlacementModel placement,
            RosterController people,
            SaveModel saver) {
        this.people = people;
        this.model = model;
        this.storage = storage;
        this.placement = placement;
        this.saver = saver;
    }

    Action place(Screen place) {
        return new Action(WORDS, "place." + Words.id(place), () -> model.choose(place))
                .icon(place.icon())
                .checked(model.screen.map(screen -> screen.place() == place));
    }

    Action readAloud() {
        return new Action(WORDS, "read-aloud", model.speech::toggle)
                .checked(model.speech.on)
                .icon(model.speech.on.map(on -> on ? Feather.VOLUME_2 : Feather.VOLUME_X))
                .shortcut("Shortcut+U");
    }

    /** In the rail, large text leaves room for one word. */
    Action readAloudSwitch() {
        return readAloud()
                .text(model.settings.largeText().map(large -> WORDS.say(large ? "read-aloud.short" : "read-aloud")));
    }

    Action leaveFullScreen() {
        return new Action(WORDS, "full-screen.leave", () -> project(false)).icon(Feather.MINIMIZE);
    }

    void project(boolean on) {
        model.settings.projecting.set(on);
    }

    /** Keeps a subscription to something that outlives the window, until the window goes. */
    void hold(Subscription subscription) {
        model.hold(subscription);
    }

    void noteActivity() {
        model.noteActivity();
    }

    void dismissNews() {
        model.prompts.news.set(null);
    }

    Action panel(String key, Panel panel) {
        return new Action(WORDS, key, () -> model.panel.set(panel));
    }

    /** The window's groups of items around a screen's, for the Game, Edit, View and Help menus. */
    List<List<List<Action>>> menus(
            Menus screen,
            Runnable focusBoard,
            Consumer<int[]> copyPicture,
            Supplier<Optional<int[]>> picture,
            Supplier<Side> bottom) {
        Words games = Words.of("games");
        Action recent = Action.submenu(
                games,
                "recent.menu",
                TabsModel.recent(model.settings)
                        .map(files -> files.stream()
                                .map(file -> new Action(
                                        "recent",
                                        games.say(
                                                "recent.item",
                                                "file",
                                                file.getFileName(),
                                                "folder",
                                                Objects.toString(file.getParent(), "")),
                                        () -> model.open(file)))
                                .toList()));
        Action sound = new Action(
                        "sound",
                        WORDS.say("settings.sound"),
                        () -> model.settings.update(SettingsModel.SOUND, on -> !on))
                .checked(model.settings.property(SettingsModel.SOUND))
                .shortcut("Shortcut+Shift+M");
        return List.of(
                around(
                        List.of(
                                List.of(
                                        item("new", "N", model::newGame),
                                        item("play-from-here", "Shift+H", model::playFromShown),
                                        item("set-up", "E", model::setUpShown)),
                                List.of(
                                        item("open", "O", model::chooseFile),
                                        recent,
                                        item("my-games", "L", model::showMyGames),
                                        new Action(WORDS, "bin", model::showBin))),
                        screen.game(),
                        List.of(List.of(share(bottom)), quitItem())),
                around(
                        List.of(),
                        screen.edit(),
                        List.of(
                                List.of(
                                        item("copy-pgn", "C", () -> model.copyGame(Clipboards::copy)),
                                        item("copy-fen", "Shift+C", () -> model.copyPosition(Clipboards::copy)),
                                        item("paste", "V", () -> take(Clipboard.getSystemClipboard())),
                                        item(
                                                "copy-picture",
                                                "Shift+B",
                                                () -> withPicture(picture, pixels -> {
                                                    copyPicture.accept(pixels);
                                                    model.prompts.tell(WORDS.say("copied.picture"));
                                                })),
                                        item(
                                                "export",
                                                "Shift+E",
                                                () -> withPicture(
                                                        picture,
                                                        pixels -> saver.export(
                                                                PromptsModel.FileKind.PNG,
                                                                null,
                                                                "",
                                                                new PngPicture(pixels, PICTURE_PIXELS))))),
                                List.of(
                                        new Action(WORDS, "engines", model::showEngines),
                                        new Action(WORDS, "settings", () -> model.choose(Screen.SETTINGS))
                                                .shortcut("Shortcut+Comma")))),
                around(
                        List.of(List.of(Action.submenu(
                                WORDS,
                                "go-to",
                                new SimpleObjectProperty<>(Screen.places().stream()
                                        .filter(place -> place != Screen.SETTINGS)
                                        .map(place -> place(place)
                                                .shortcut("Shortcut+"
                                                        + (Screen.places().indexOf(place) + 1)))
                                        .toList())))),
                        screen.view(),
                        List.of(List.of(
                                new Action(WORDS, "full-screen", () -> project(!model.settings.projecting.get()))
                                        .checked(model.settings.projecting)
                                        .shortcut(PlatformKeys.FULL_SCREEN.local()),
                                item("cursor", "B", focusBoard),
                                sound,
                                readAloud()))),
                List.of(List.of(
                        panel("help.manual", Panel.MANUAL).shortcut("F1"),
                        panel("help.rules", Panel.RULES),
                        panel("help.keys", Panel.KEYS).shortcut("Shift+F1"),
                        panel("help.about", Panel.ABOUT))));
    }

    /** On macOS it is in the application's own menu, which JavaFX makes. */
    private List<Action> quitItem() {
        Action quit = item("quit", "Q", this::quit);
        return switch (OperatingSystem.local()) {
            case WINDOWS -> List.of(quit.text(new SimpleStringProperty(WORDS.say("exit"))));
            case MAC -> List.of();
            case LINUX -> List.of(quit);
        };
    }

    void quit() {
        model.lookAway();
        placement.rememberNow();
        storage.quit();
    }

    void moved(@Nullable Rectangle2D bounds, boolean maximised) {
        placement.moved(bounds, maximised);
    }

    void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE && model.settings.projecting.get()) {
            project(false);
        } else if (event.getCode() == KeyCode.ESCAPE) {
            model.prompts.warnings.clear();
            if (model.screen.get().place() != model.screen.get() || model.screen.get() == Screen.SETTINGS) {
                model.back();
            }
        }
    }

    void take(Clipboard source) {
        if (source.hasFiles() && !source.getFiles().isEmpty()) {
            model.open(source.getFiles().stream().map(File::toPath).toList());
        } else {
            model.paste(Objects.toString(source.getString(), ""));
        }
    }

    void closePanel(Panel closed) {
        if (model.panel.get() == closed) {
            model.panel.set(null);
        }
    }

    void dismiss(Notice notice) {
        model.prompts.dismiss(notice.topic());
    }

    void answer(Question question, @Nullable Action choice) {
        model.prompts.answer(question, choice);
    }

    void picked(@Nullable Action choice) {
        model.prompts.picked(choice);
    }

    void answer(FileRequest request, List<File> files) {
        model.prompts.answer(request, files.stream().map(File::toPath).toList());
    }

    private Action share(Supplier<Side> bottom) {
        List<Action> forms = Stream.of(SharedGame.Form.values())
                .map(form -> new Action(
                        WORDS,
                        "share." + Words.id(form),
                        () -> model.withShown(at -> saver.share(
                                new SharedGame(form, at.game(), at.game().node(at.path()), bottom.get())))))
                .toList();
        return Action.submenu(WORDS, "share", new SimpleObjectProperty<>(forms));
    }

    private void withPicture(Supplier<Optional<int[]>> picture, Consumer<int[]> use) {
        picture.get().ifPresentOrElse(use, () -> model.prompts.tell(WORDS.say("no-game")));
    }

    private static Action item(String key, String keys, Runnable work) {
        return new Action(WORDS, key, work).shortcut("Shortcut+" + keys);
    }

    private static List<List<Action>> around(
            List<List<Action>> before, List<List<Action>> own, List<List<Action>> after) {
        return Stream.of(before, own, after).flatMap(List::stream).toList();
    }
}
