package org.jadoube.ui.saving;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jadoube.game.Game;
import org.jadoube.library.Command;
import org.jadoube.library.Consent;
import org.jadoube.library.Document;
import org.jadoube.library.Library;
import org.jadoube.library.OpenCollection;
import org.jadoube.library.Outcome;
import org.jadoube.library.Outcome.Done;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.share.SharedGame;
import org.jadoube.store.Bin;
import org.jadoube.store.FileNames;
import org.jadoube.text.DiskText;
import org.jadoube.text.FaultText;
import org.jadoube.text.GameText;
import org.jadoube.text.LibraryText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.PromptsModel.FileRequest;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;

/** Asks where to save, runs the library's commands, and puts each outcome to the user as a question or a notice. */
public final class SaveModel {
    private static final Words WORDS = Words.of("library");

    private final Library library;
    private final PromptsModel prompts;
    private final Navigator navigator;

    public SaveModel(Library library, PromptsModel prompts, Navigator navigator) {
        this.library = library;
        this.prompts = prompts;
        this.navigator = navigator;
    }

    /** Asks where to save one game. */
    public void export(Game game, @Nullable Path start) {
        save(
                FileKind.PGN,
                start,
                GameText.players(game.tags()),
                target -> library.export(List.of(game), target),
                this::report);
    }

    /** Asks where to save some games, and tells the listener the file once they are in it. */
    public void export(List<Game> games, String name, Consumer<Path> saved) {
        save(FileKind.PGN, null, name, target -> library.export(games, target), done -> {
            report(done);
            saved.accept(done.file());
        });
    }

    /** Asks where to save a game for someone who has no chess program. */
    public void share(SharedGame shared) {
        FileKind kind = switch (shared.form()) {
            case HTML -> FileKind.HTML;
            case GIF -> FileKind.GIF;
            case PNG -> FileKind.PNG;
        };
        shared.obstacle()
                .ifPresentOrElse(
                        prompts::warn,
                        () -> export(kind, null, GameText.players(shared.game().tags()), shared));
    }

    /** Asks where to save pages or a picture. */
    public void export(FileKind kind, @Nullable Path start, String name, Document document) {
        save(kind, start, name, target -> library.write(document, target), this::report);
    }

    /** The same, and then says what to do with the file, whose name the sentence is made from. */
    public void export(
            FileKind kind, @Nullable Path start, String name, Document document, UnaryOperator<String> advice) {
        save(
                kind,
                start,
                name,
                target -> library.write(document, target),
                done -> prompts.ask(
                        WORDS.say("save.done", "file", name(done.file())), advice.apply(name(done.file())), null));
    }

    /** Asks for a file's name, adds the ending if it is left out, and runs the command for that file. */
    public void save(
            FileKind kind, @Nullable Path start, String name, Function<Path, Command> write, Consumer<Done> done) {
        Words common = Words.of("common");
        String ending = "." + Words.id(kind);
        String stem = FileNames.portable(name);
        prompts.fileRequest.set(FileRequest.forOne(
                common.say("file.save-as"),
                kind,
                start,
                (stem.isEmpty() ? common.name("file.name", kind) : stem) + ending,
                file -> {
                    boolean whole = kind == FileKind.PGN
                            ? String.valueOf(file.getFileName()).contains(".")
                            : kind.ends(file);
                    Command command = write.apply(whole ? file : file.resolveSibling(file.getFileName() + ending));
                    // The chooser has already asked about replacing a file with the name as typed.
                    // For a PGN file we ask again, since the games could be added to it instead.
                    run(whole && kind != FileKind.PGN ? command.with(Consent.REPLACE) : command, done);
                }));
    }

    public void run(Command command, Consumer<Done> done) {
        command.run(outcome -> handle(command, outcome, done));
    }

    /** Runs the command again if the user agrees to what it needs. */
    public void handle(Command command, Outcome outcome, Consumer<Done> done) {
        BiFunction<String, Consent, Action> again =
                (key, consent) -> new Action(WORDS, key, () -> run(command.with(consent), done));
        if (outcome instanceof Done finished) {
            done.accept(finished);
        } else if (outcome instanceof Outcome.Occupied held) {
            Action replace = again.apply("save.replace", Consent.REPLACE);
            Action other = held.canAdd()
                    ? again.apply("save.add", Consent.ADD)
                    : new Action(WORDS, "save.open-instead", () -> navigator.open(held.file()));
            prompts.ask(
                    WORDS.say(
                            held.games() > 0 ? "save.holds" : "save.exists",
                            "file",
                            name(held.file()),
                            "games",
                            held.games()),
                    WORDS.say("save.holds.text", "games", held.games(), "days", Bin.KEPT_FOR.toDays()),
                    held.games() > 0 ? other : null,
                    held.games() > 0 ? new Action[] {replace, other} : new Action[] {replace});
        } else if (outcome instanceof Outcome.NeedsUtf8 narrow) {
            prompts.ask(
                    WORDS.say("save.narrow", "file", name(narrow.file()), "character", narrow.character()),
                    WORDS.say("save.narrow.text", "encoding", LibraryText.encoding(narrow.encoding())),
                    null,
                    again.apply("save.convert", Consent.CONVERT_TO_UTF8));
        } else if (outcome instanceof Outcome.NoRoomInBin full) {
            prompts.ask(
                    WORDS.say("no-room"),
                    WORDS.say("no-room.text", "file", name(full.file()), "cause", LibraryText.whyNoRoom(full.cause())),
                    null,
                    again.apply("no-room.go-on", Consent.SKIP_BIN),
                    new Action(WORDS, "bin.open", navigator::showBin));
        } else if (outcome instanceof Outcome.FileGone gone) {
            tellGone(gone.file(), gone.canRewrite());
        } else if (outcome instanceof Outcome.ChangedOnDisk changed) {
            prompts.warn(WORDS.say("changed.untouched", "file", name(changed.file())), reload(changed.file()));
        } else if (outcome instanceof Outcome.Unreadable unreadable) {
            prompts.warn(WORDS.say(
                    "save.refused", "file", name(unreadable.file()), "cause", FaultText.cause(unreadable.cause())));
        } else if (outcome instanceof Outcome.Refused refused) {
            prompts.warn(LibraryText.refusal(refused.reason(), name(refused.file())));
        } else if (outcome instanceof Outcome.NotKept lost) {
            prompts.warn(WORDS.say("paste.failed", "cause", DiskText.cause(lost.cause())));
        } else if (outcome instanceof Outcome.Busy) {
            prompts.tell(WORDS.say("busy"));
        }
    }

    /** Offers to write a file again from the games that are still shown. */
    public void tellGone(Path file, boolean canRewrite) {
        Optional<OpenCollection> open = library.find(file).filter(unused -> canRewrite);
        if (open.isEmpty()) {
            prompts.warn(WORDS.say("gone.lost", "file", name(file)));
            return;
        }
        Action rewrite =
                new Action(WORDS, "gone.rewrite", () -> run(open.get().save().with(Consent.REPLACE), this::report));
        int games = open.get().state().games().map(GameCollection::size).orElse(0);
        prompts.ask(WORDS.say("gone", "file", name(file)), WORDS.say("gone.text", "games", games), rewrite, rewrite);
    }

    public Action reload(Path file) {
        return new Action(WORDS, "games.reload", () -> library.find(file).ifPresent(OpenCollection::reload));
    }

    public void report(Done done) {
        if (done.remark().isEmpty()) {
            prompts.tell(WORDS.say("save.done", "file", name(done.file())));
        } else {
            prompts.warn(WORDS.say("save.remark", "file", name(done.file()), "remark", done.remark()));
        }
    }

    /** Says where games have gone, and offers to show them there. */
    public void reportIn(Path file, String news) {
        prompts.tell(
                news, new Action("export.show", WORDS.say("show", "file", name(file)), () -> navigator.open(file)));
    }

    public String name(Path file) {
        return LibraryText.title(library.titleOf(file));
    }
}
