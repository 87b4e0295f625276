package org.jadoube.ui.games;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOBiConsumer;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.game.Tags;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.file.FileChangedException;
import org.jadoube.pgn.file.GameCollection;
import org.jadoube.pgn.file.GameExport;
import org.jadoube.print.Paper;
import org.jadoube.print.Printout;
import org.jadoube.task.Progress;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.SaveModel;
import org.jadoube.ui.controls.Action;

/** Puts some of a tab's games elsewhere: in another file, or on pages to print. */
final class ExportingModel {
    private static final Words WORDS = Words.of("games");

    private final TabsModel tabs;
    private final FileSavingModel saving;
    private final SaveModel saver;
    private final PromptsModel prompts;

    ExportingModel(TabsModel tabs, FileSavingModel saving) {
        this.tabs = tabs;
        this.saving = saving;
        saver = tabs.services.saver();
        prompts = tabs.services.prompts();
    }

    /** Asks for a file. In one that is new or replaced, the games keep their bytes. */
    void export(ChosenGames chosen) {
        saver.choose(FileKind.PGN, chosen.tab().folder(), WORDS.say("export.name"), target -> {
            if (target.equals(chosen.tab().path())) {
                prompts.warn(WORDS.say("export.same", chosen.tab().name()));
            } else {
                saver.addOrReplace(
                        target,
                        chosen.games().canCopy(chosen.indexes()) ? SaveModel.adding(() -> copy(chosen, target)) : null,
                        () -> write(
                                chosen,
                                target,
                                (policy, progress) -> chosen.games().save(target, chosen.indexes(), policy, progress)));
            }
        });
    }

    /** Adds the games at the end of a file. */
    void copy(ChosenGames chosen, Path target) {
        if (chosen.games().canCopy(chosen.indexes())) {
            write(
                    chosen,
                    target,
                    (policy, progress) ->
                            GameExport.add(target, chosen.games().texts(chosen.indexes()), policy, progress));
        } else {
            prompts.warn(WORDS.say("export.too-many", GameCollection.MAX_COPIED_BYTES >> 20));
        }
    }

    /** Adds a position to a file as a task, with the move that follows it as the answer. */
    void copyPosition(Game.At at, Path target) {
        Node node = at.game().node(at.path());
        Game start = Game.from(node.position())
                .withTags(new Tags(Stream.of("White", "Black", "Event", "Date")
                        .flatMap(name -> at.game().tags().known(name).map(value -> new Tags.Tag(name, value)).stream())
                        .toList()));
        Game task = node.children().stream()
                .findFirst()
                .map(next -> start.play(NodePath.ROOT, next.move()).game())
                .orElse(start);
        saver.writeGames(
                target,
                (policy, progress) -> GameExport.add(target, List.of(Pgn.write(task)), policy, progress),
                () -> written(target, WORDS.say("export.position", target.getFileName())));
    }

    void print(ChosenGames chosen, Printout.PageKind kind) {
        if (chosen.indexes().length > Printout.MAX_GAMES) {
            prompts.warn(Words.of("print").say("too-many", Printout.MAX_GAMES));
            return;
        }
        print(kind, chosen.tab(), (pages, progress) -> {
            for (int done = 0; done < chosen.indexes().length; done++) {
                progress.reached(done, chosen.indexes().length);
                progress.stopIfCancelled();
                pages.add(chosen.games().game(chosen.indexes()[done]));
            }
        });
    }

    void print(Game game) {
        print(Printout.PageKind.GAMES, tabs.current(), (pages, progress) -> pages.add(game));
    }

    void printScoreSheet() {
        print(Printout.PageKind.SCORE_SHEET, tabs.current(), (pages, progress) -> {});
    }

    private void print(Printout.PageKind kind, TabModel tab, IOBiConsumer<Printout, Progress> fill) {
        String title = kind == Printout.PageKind.SCORE_SHEET ? "" : tab.stem();
        saver.choose(
                FileKind.PDF,
                tab.folder(),
                WORDS.name("print.name", kind, title).strip(),
                target -> saver.write(
                        target,
                        progress -> {
                            try (Printout pages = new Printout(kind, Paper.local(), title)) {
                                fill.accept(pages, progress);
                                return pages.write(target);
                            } catch (FileChangedException meanwhile) {
                                return Optional.of(WORDS.say("changed.untouched", tab.name()));
                            }
                        },
                        problem -> problem.ifPresentOrElse(
                                text -> prompts.warn(WORDS.say("print.problem", target.getFileName(), text)),
                                () -> saver.report(target))));
    }

    private void write(ChosenGames chosen, Path target, SaveModel.GamesJob writing) {
        saving.write(
                chosen.tab(),
                target,
                writing,
                () -> written(target, WORDS.say("export.done", chosen.indexes().length, target.getFileName())),
                () -> prompts.warn(
                        WORDS.say("changed.untouched", chosen.tab().name()),
                        new Action(WORDS, "games.reload", chosen.tab()::reload)));
    }

    private void written(Path target, String news) {
        tabs.reload(target);
        prompts.tell(
                news,
                new Action("export.show", WORDS.say("export.show", target.getFileName()), () -> tabs.open(target)));
    }
}
