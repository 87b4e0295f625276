package org.jadoube.ui.games;

import static org.jadoube.ui.games.GamesPlace.WORDS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.layout.Region;
import org.jadoube.game.Game;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.file.FileChangedException;
import org.jadoube.pgn.scan.Packing;
import org.jadoube.text.FaultText;
import org.jadoube.ui.common.Desk;
import org.jadoube.ui.common.Notice;
import org.jadoube.ui.games.TasksModel.Kind;

/** Saves the open file, and asks what to do where that could lose something. */
final class SaveController {
    private final Desk desk;
    private final DraftsModel drafts;
    private final OpenController opener;

    SaveController(Desk desk, DraftsModel drafts, OpenController opener) {
        this.desk = desk;
        this.drafts = drafts;
        this.opener = opener;
    }

    void save(FileModel file) {
        if (drafts.isPasted(file.path()) || !file.file().isWritable()) {
            saveAs(file);
        } else {
            saveTo(file, file.path(), false);
        }
    }

    void saveAs(FileModel file) {
        choose(file, "").ifPresent(target -> saveTo(file, target, false));
    }

    void saveGame(FileModel file, Game game) {
        choose(
                        file,
                        game.tags().known("White").orElse("") + " - "
                                + game.tags().known("Black").orElse(""))
                .ifPresent(target -> saveGameTo(file, game, target));
    }

    private void saveGameTo(FileModel file, Game game, Path target) {
        file.beforeSurvey(
                Kind.SAVE,
                progress -> file.file().export(target, Pgn.write(game)),
                written -> desk.tell(
                        written
                                ? Notice.info(WORDS.say("save.game-done", opener.name(target)))
                                : Notice.warning(WORDS.say("save.game-refused", opener.name(target)))),
                problem -> desk.tell(failure(target, problem)));
    }

    private void saveTo(FileModel file, Path target, boolean overwrite) {
        if (Packing.forName(target) == Packing.ZIP) {
            desk.tell(Notice.warning(WORDS.say("save.zip")));
            return;
        }
        SortedMap<Integer, Game> games = new TreeMap<>();
        file.edits().forEach(edit -> games.put(edit.index(), edit.game()));
        file.beforeSurvey(
                Kind.SAVE,
                progress -> {
                    if (!file.file().isWhole()) {
                        throw new IOException(WORDS.say("save.partial"));
                    }
                    SortedMap<Integer, String> texts = new TreeMap<>();
                    games.forEach((index, game) -> texts.put(index, Pgn.write(game)));
                    boolean converted = file.file().save(target, texts, overwrite, progress);
                    drafts.keep(file.path(), List.of());
                    return converted;
                },
                converted -> {
                    desk.tell(
                            converted
                                    ? Notice.warning(WORDS.say("save.converted", opener.name(target)))
                                    : Notice.info(WORDS.say("save.done", opener.name(target))));
                    opener.openSaved(target);
                },
                problem -> failed(file, target, problem));
    }

    private void failed(FileModel file, Path target, IOException problem) {
        if (problem instanceof FileChangedException) {
            askAboutChange(file);
        } else {
            desk.tell(failure(target, problem));
        }
    }

    private Notice failure(Path target, IOException problem) {
        return Notice.warning(WORDS.say("save.failed", opener.name(target), FaultText.cause(problem)));
    }

    private void askAboutChange(FileModel file) {
        ButtonType merge = new ButtonType(WORDS.say("changed.merge"), ButtonBar.ButtonData.OK_DONE);
        ButtonType copy = new ButtonType(WORDS.say("changed.copy"), ButtonBar.ButtonData.OTHER);
        ButtonType overwrite = new ButtonType(WORDS.say("changed.overwrite"), ButtonBar.ButtonData.LEFT);
        ButtonType[] choices = file.file().isCopied()
                ? new ButtonType[] {overwrite, copy, ButtonType.CANCEL, merge}
                : new ButtonType[] {ButtonType.CANCEL, merge};
        ask(
                WORDS.say("changed.title", opener.name(file.path())),
                WORDS.say("changed.text"),
                choice -> {
                    if (choice.equals(merge)) {
                        opener.reload(file);
                    } else if (choice.equals(copy)) {
                        saveAs(file);
                    } else if (choice.equals(overwrite)) {
                        saveTo(file, file.path(), true);
                    }
                },
                choices);
    }

    void discard(FileModel file) {
        ButtonType discard = new ButtonType(WORDS.say("discard.yes"), ButtonBar.ButtonData.OTHER);
        ask(
                WORDS.say("discard.title", opener.name(file.path())),
                WORDS.say("discard.text", file.edits().size()),
                choice -> {
                    if (choice.equals(discard)) {
                        drafts.keep(file.path(), List.of());
                        opener.reload(file);
                    }
                },
                ButtonType.CANCEL,
                discard);
    }

    private void ask(String heading, String text, Consumer<ButtonType> answered, ButtonType... choices) {
        Alert alert = new Alert(Alert.AlertType.WARNING, text, choices);
        alert.setTitle(WORDS.say("dialog.title"));
        alert.setHeaderText(heading);
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        Stream.of(choices)
                .forEach(choice ->
                        ButtonBar.setButtonUniformSize(alert.getDialogPane().lookupButton(choice), false));
        alert.setOnHidden(event -> Optional.ofNullable(alert.getResult())
                .ifPresent(choice -> Platform.runLater(() -> answered.accept(choice))));
        desk.dress(alert).show();
    }

    private Optional<Path> choose(FileModel file, String gameName) {
        boolean pasted = drafts.isPasted(file.path());
        String name = gameName.length() > " - ".length()
                ? gameName.replaceAll("[\\\\/:*?\"<>|]", "").strip()
                : pasted || !gameName.isEmpty()
                        ? WORDS.say("save.default-name")
                        : opener.name(file.path()).replaceFirst("(?i)(\\.pgn)?(\\.(gz|bz2|zst|zip))?$", "");
        return desk.chooseSaveFile(pasted ? null : file.path().getParent(), name, "pgn");
    }
}
