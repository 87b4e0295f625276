package org.jadoube.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.File;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.apache.commons.io.FileUtils;
import org.jadoube.bench.TranslationCheck;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.engine.uci.FakeEngine;
import org.jadoube.language.Language;
import org.jadoube.rules.Side;
import org.jadoube.text.MoveText;
import org.jadoube.text.Words;
import org.jadoube.ui.FitInspector;
import org.jadoube.ui.TabInspector;
import org.jadoube.ui.WindowTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Tours the screens in the smallest window, and looks for text that is cut and controls that the mouse or Tab cannot reach. */
class FitTest extends WindowTest {
    private static final String GAMES = """
            [Event "Club championship"]
            [White "Morphy, Paul"]
            [Black "Anderssen, Adolf"]

            1. e4 e5 2. Qh5 {Too early.} Nc6 3. Bc4 Nf6 4. Qxf7# 1-0

            1. d4 d5 *
            """;

    /** What a screen 600 pixels high leaves under the title bar and the menu bar. */
    private static final int ROOM_FOR_A_MENU = 535;

    private final FitInspector fit = new FitInspector();

    /** Every language at the usual size of text, and English at the largest too. */
    static Stream<Arguments> looks() {
        return Stream.concat(
                TranslationCheck.shipped().stream().map(language -> Arguments.of(language, 100)),
                Stream.of(Arguments.of(Language.ENGLISH, 200)));
    }

    static Stream<Arguments> middleSize() {
        return Stream.of(Arguments.of(Language.ENGLISH, 130));
    }

    private Map<String, Object> wordyEngine() {
        EngineSpec spec = FakeEngine.spec(
                home.resolve("log"),
                "uci=id name Fake;option name SyzygyProbeDepth type spin default 1 min 1 max 100;"
                        + "option name UCI_ShowRefutations type check default true;option name Syzygy50MoveRule type check default true;uciok");
        return Map.of(
                "name",
                spec.name(),
                "file",
                spec.file().toString(),
                "arguments",
                spec.arguments(),
                "options",
                Map.of());
    }

    private void tourClub() {
        click("#place-people");
        click("#people-club");
        await(() -> shows("#class-grid"));
        click("#class-add");
        interact(() -> window.paste("Ada,Okafor\nBen,Novak"));
        awaitText(Words.of("club").say("list.ambiguous"));
        inspect("add pupils");
        click("#layout-first-name-first");
        awaitText(Words.of("class").say("add.confirm", "count", 2));
        click("#add-confirm");
        awaitText(Words.of("club").say("list.added", "added", 2, "known", 0));
        interact(
                () -> lookup("#class-grid").queryTableView().getSelectionModel().selectFirst());
        inspect("class");
        click("#club-homework");
        click("#homework-start");
        inspect("lessons as homework");
        click("#source-puzzles");
        awaitText(Words.of("class").say("set.count", "count", 8));
        inspect("puzzles as homework");
        click("#set-save");
        await(() -> shows("#homework-send"));
        inspect("homework");
        click("#club-tournaments");
        click("#tournament-new");
        inspect("new tournament");
        click("#form-save");
        inspect("players");
        click("#tournament-pair");
        awaitText(Words.of("tournaments").say("round.keys"));
        write("1=0w");
        inspect("pairings");
        click("#tab-standings");
        awaitText(Words.of("tournament").say("table.standings", "finished", false, "round", 1));
        inspect("standings");
        click("#tournament-back");
        inspect("tournaments");
        click("#place-learn");
        await(() -> shows("#learn-homework-start"));
        inspect("homework in Learn");
    }

    @ParameterizedTest
    @MethodSource("looks")
    void nothingIsCutOrCoveredInClub(Language language, int percent) throws Exception {
        openAt(language, percent);
        tourClub();
        assertThat(String.join("\n", fit.faults)).isEmpty();
    }

    private void openAt(Language language, int percent) throws Exception {
        restart(() -> {
            FileUtils.copyDirectory(
                    new File(getClass().getResource("/org/jadoube/data-1").toURI()), home.toFile());
            Files.delete(home.resolve("current.pgn"));
            // The sample names a real engine, which only some machines have.
            Files.writeString(
                    home.resolve("engines.json"),
                    new Gson().toJson(Map.of("version", 1, "engines", List.of(wordyEngine()))));
            Files.writeString(
                    home.resolve("settings.properties"),
                    "format=1\nanimation=false\nsound=false\nwindow=0 0 900 600\ntext-percent=" + percent
                            + "\nlanguage=" + language.code());
        });
        // The height that a title bar leaves of 600.
        interact(() -> {
            stage.setMinHeight(0);
            stage.setHeight(575);
        });
        await(() -> stage.getScene().getHeight() == 575);
    }

    @ParameterizedTest
    @MethodSource({"looks", "middleSize"})
    void nothingIsCutOrCovered(Language language, int percent) throws Exception {
        openAt(language, percent);
        inspect("start");

        click("#choice-computer");
        click("#new-more");
        choose("#white-time", 10);
        choose("#start", 2);
        inspect("computer");
        click("#new-two-players");
        choose("#white-time", 9);
        click("#touch-move");
        click("#black-coach");
        inspect("two players");
        click("#new-start");
        inspect("board");
        typeMoves(MoveText.letters("e4 e5 Bc4 Nc6 Qh5 Ke6"));
        menu("copy-fen");
        inspect("refusal");
        typeMoves(MoveText.letters("Nf6"));
        await(() -> lookup("#coach").tryQuery().isPresent());
        inspect("coach");
        typeMoves(MoveText.letters("Qxf7"));
        inspect("win");
        assertThat(fit.boards).containsExactly(440.0);

        menu("set-up");
        inspect("set-up");
        click("#place-people");
        await(() -> lookup("#figure-rating").tryQuery().isPresent());
        inspect("person");
        click("#people-mai");
        await(() -> text("#person-name").equals("Mai"));
        inspect("new person");
        click("#place-games");
        await(() -> !lookup("#games-table").queryTableView().getItems().isEmpty());
        inspect("my games");
        type(KeyCode.DELETE);
        awaitText(Words.of("library").say("deleted", "games", 1));
        click("#games-bin");
        await(() -> shows("#bin-list .list-cell:filled"));
        inspect("the bin");
        interact(() -> window.paste(GAMES));
        await(() -> lookup("#games-table").tryQuery().isPresent()
                && !lookup("#games-replay").query().isDisabled());
        inspect("file");
        inspectDialog(() -> menu("games-search"));
        inspectDialog(() -> {
            menu("shown-print");
            awaitText(Words.of("print").say("preview.page", "page", 1, "pages", 1));
            choose("#print-kind", 1);
            awaitText(Words.of("print").say("preview.page", "page", 1, "pages", 2));
        });
        click("#games-replay");
        await(() -> lookup("#tool-review").tryQuery().isPresent());
        inspect("replay");

        for (String tool : List.of("enter", "tree", "annotate", "analyse", "annotate", "review")) {
            click("#tool-" + tool);
            inspect(tool);
        }
        await(() -> lookup(".score-graph").tryQuery().isPresent()
                || lookup("#review-start").tryQuery().isPresent());
        if (lookup("#review-start").tryQuery().isPresent()) {
            click("#review-start");
        }
        await(() -> lookup(".score-graph").tryQuery().isPresent());
        inspect("reviewed");
        inspectDialog(() -> menu("games-tags"));
        menu("games-solve");
        awaitText(Words.of("lessons").say("study.task.guess", "side", Side.WHITE));
        inspect("solve");

        click("#place-learn");
        await(() -> lookup("#lesson-rook").tryQuery().isPresent());
        inspect("course");
        for (String lesson : List.of("castling-conditions", "values", "writing-moves", "queen-and-pawns")) {
            interact(() -> window.openLesson(lesson));
            await(() -> shows(".sentence") || shows(".task"));
            menu("watch");
            // Not by the mouse: the demonstration is running, and its column may shift between aiming and pressing.
            interact(() -> lookup("#learn-pause").<ButtonBase>query().fire());
            inspect(lesson + " shown");
            click("#learn-next");
            await(() -> shows(".task"));
            menu("hint");
            await(() -> shows("#learn-help"));
            inspect(lesson);
        }
        interact(() -> window.openLesson("pawn-grab"));
        click("#learn-step-2");
        await(() -> shows(".option"));
        inspect("long options");
        interact(() -> window.solvePuzzles(MotifKind.REMOVING_THE_DEFENDER));
        await(() -> shows("#puzzles-motif"));
        inspect("puzzle");
        menu("training");
        await(() -> shows("#weaknesses-empty"));
        inspect("no weak spots yet");
        click("#training-openings");
        await(() -> shows("#train-white"));
        inspect("openings");
        click("#training-endings");
        inspect("endings");
        click("#place-practice");
        inspect("practice board");
        menu("board-reset");
        clickMoves("a1a4");
        inspect("practice refusal");
        click("#every-move");
        await(() -> shows(".task"));
        inspect("every move");
        menu("settings");
        inspect("settings");
        click("#place-people");
        await(() -> shows("#people-week"));
        click("#people-week");
        await(() -> shows(".week-card"));
        inspect("week");
        inspectDialog(() -> {
            click("#pin-set");
            await(() -> shows("#pin"));
        });
        click("#place-learn");
        menu("back");
        click("#place-learn");
        for (String round : List.of("#test-toadstools", "#learn-run-rush", "#lesson-pawn-race")) {
            await(() -> shows(round));
            interact(lookup(round).queryAs(ButtonBase.class)::fire);
            await(() -> shows(".task") || shows(".sentence"));
            if (shows(".sentence")) {
                menu("next");
            }
            await(() -> shows(".task"));
            inspect(round);
            menu("back");
        }
        interact(lookup("#test-windmill").queryAs(ButtonBase.class)::fire);
        while (!shows("#celebration")) {
            await(() -> shows(".task"));
            menu("next");
        }
        inspect("result");
        for (String dialog : List.of("help-manual", "help-rules", "help-keys", "help-about")) {
            inspectDialog(() -> menu(dialog));
        }
        inspectDialog(() -> {
            menu("engines");
            awaitText("Syzygy50MoveRule");
        });
        inspectDialog(() -> interact(() -> window.addPerson(id -> {})));
        assertThat(fit.seen).isGreaterThan(800);
        assertThat(String.join("\n", fit.faults)).isEmpty();
    }

    @Test
    void coordinatesGrowWithTheTextAndAProjectorGetsTheWholeHeight() throws Exception {
        double usual = lookup(".coordinate").queryText().getFont().getSize();
        openAt(Language.ENGLISH, 150);
        assertThat(lookup(".coordinate").queryText().getFont().getSize()).isEqualTo(1.5 * usual);
        menu("full-screen");
        await(() -> stage.isFullScreen() && !lookup(".rail").query().isVisible());
        assertThat(lookup(".board").query().getLayoutBounds().getHeight())
                .isGreaterThan(0.95 * stage.getScene().getHeight());
        assertThat(lookup(".outer-coordinate").queryAll()).hasSize(16);
        clickMoves("e2e4");
        assertThat(square("e4")).isEqualTo("white pawn, e4");
        type(KeyCode.ESCAPE);
        await(() -> !stage.isFullScreen() && lookup(".rail").query().isVisible());
    }

    private void inspectDialog(Runnable open) {
        open.run();
        settle();
        Window dialog = onFx(() -> Window.getWindows().get(Window.getWindows().size() - 1));
        assertThat(dialog).isNotSameAs(stage);
        assertThat(dialog.getScene().getWidth()).isLessThanOrEqualTo(900);
        assertThat(dialog.getScene().getHeight()).isLessThanOrEqualTo(575);
        inspect(((Stage) dialog).getTitle(), dialog.getScene());
        interact(dialog::hide);
    }

    private void inspect(String screen) {
        settle();
        inspect(screen, stage.getScene());
        interact(() -> lookup(".menu-bar").queryAs(MenuBar.class).getMenus().stream()
                .filter(menu -> height(menu) > ROOM_FOR_A_MENU)
                .forEach(menu -> fit.faults.add(screen + ": the menu " + menu.getText() + " is too tall")));
    }

    /** In pixels, at the usual size of text. */
    private static int height(Menu menu) {
        return menu.getItems().stream()
                .mapToInt(item -> item instanceof SeparatorMenuItem ? 11 : 25)
                .sum();
    }

    private void inspect(String screen, Scene scene) {
        await(() -> scene.getFocusOwner() != null);
        interact(() -> {
            fit.inspect(screen, scene);
            TabInspector.unreached(scene)
                    .forEach(control -> fit.faults.add(screen + ": Tab does not reach " + control));
        });
    }
}
