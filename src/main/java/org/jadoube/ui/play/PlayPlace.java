package org.jadoube.ui.play;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jadoube.coach.Review;
import org.jadoube.engine.Level;
import org.jadoube.game.Game;
import org.jadoube.game.Result;
import org.jadoube.learn.Learners;
import org.jadoube.notation.Fen;
import org.jadoube.pgn.Pgn;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Player;
import org.jadoube.play.PlayerKind;
import org.jadoube.play.Session;
import org.jadoube.rules.Position;
import org.jadoube.rules.SetupFault;
import org.jadoube.store.Autosave;
import org.jadoube.store.Trouble;
import org.jadoube.text.Words;
import org.jadoube.ui.analysis.EnginesModel;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Controls;
import org.jadoube.ui.common.Desk;
import org.jadoube.ui.common.Notice;
import org.jadoube.ui.common.Place;
import org.jadoube.ui.moves.GameController;
import org.jspecify.annotations.Nullable;

/** The Play place: wires a session to its board and its autosave, and turns between the game and its pages. */
public final class PlayPlace implements Place {
    private static final Words WORDS = Words.of("play");

    private final Desk desk;
    private final Autosave autosave;
    private final EnginesModel engines;
    private final Session session;
    private final GameController game;
    private final PlayActions actions;
    private final PlayController controller;
    private final ClockController clocks;
    private final OpponentController opponent;
    private final CoachController coach;
    private final List<MenuItem> coachSwitches;
    private final StackPane view = new StackPane();
    private final Action back = new Action(WORDS, "page.cancel", this::showGame);
    private final Action saveAs = new Action(WORDS, "game.save-as", this::saveAs).shortcut("Shortcut+S");
    private Runnable onPageTurned = () -> {};
    private List<MenuItem> pageMenu = List.of();
    private @Nullable Parent myGamesPage;

    /** The time source is monotonic, in nanoseconds. */
    public PlayPlace(Desk desk, Autosave autosave, EnginesModel engines, Learners learners, LongSupplier nanos) {
        this.desk = desk;
        this.autosave = autosave;
        this.engines = engines;
        session = new Session(firstMatch(), nanos);
        session.listen(this::save);
        game = new GameController(desk);
        actions = new PlayActions(desk, session, game);
        controller = new PlayController(desk, session, game, actions, learners);
        clocks = new ClockController(desk, session, game.view(), autosave);
        coach = new CoachController(session, game, actions, learners);
        opponent = new OpponentController(session, game, actions, engines, coach);
        coachSwitches = coach.switches();
        controller.onBrowse(() -> {
            clocks.refresh();
            coach.refresh();
        });
        arrangeButtons();
        session.listen((before, after) -> {
            if (!before.terms().equals(after.terms())) {
                arrangeButtons();
            }
        });
        view.getChildren().add(game.view());
        view.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE && !isShowingGame()) {
                showGame();
            }
        });
        autosave.start(trouble -> desk.tell(
                trouble instanceof Trouble.Recovered
                        ? Notice.info(PlayText.of(trouble)).about(autosave)
                        : trouble instanceof Trouble.Unsaved
                                ? Notice.warning(PlayText.of(trouble), saveAs).about(autosave)
                                : Notice.warning(PlayText.of(trouble))));
        autosave.save(session.match());
    }

    /** The game in progress or, if the last one had ended, a board that is ready for a move. */
    private Match firstMatch() {
        Match resumed = autosave.resumed().orElse(null);
        if (resumed != null && resumed.game().result() == Result.UNFINISHED) {
            return resumed;
        }

        return Match.start(new NewGameModel(desk.preferences()).terms(), Position.standard(), PlayActions.today());
    }

    private void save(Match before, Match after) {
        boolean replaced = !before.id().equals(after.id());
        if (replaced && !before.isOver()) {
            autosave.retire(before);
        }
        if (after.isOver() && (replaced || !Objects.equals(before.outcome(), after.outcome()))) {
            autosave.retire(after);
        }
        autosave.save(after);
    }

    private void arrangeButtons() {
        MatchSettings terms = session.match().terms();
        List<Button> buttons = new ArrayList<>(List.of(new Action(WORDS, "game.new", this::newGame).button()));
        Stream.of(actions.takeBack, coach.hint).forEach(action -> buttons.add(action.iconButton()));
        if (terms.white().has(Player.Aid.COACH) || terms.black().has(Player.Aid.COACH)) {
            buttons.add(coach.threat.iconButton());
        }
        if (terms.isTimed()) {
            buttons.add(actions.pause.iconButton());
        }
        if (terms.options().contains(MatchSettings.MatchOption.TOUCH_MOVE)) {
            buttons.add(actions.adjust.iconButton());
        }
        Button draw = actions.offerDraw.iconButton();
        draw.setGraphic(Controls.label("½", "heading"));
        buttons.addAll(List.of(draw, actions.resign.iconButton()));
        buttons.get(0).setMinWidth(Region.USE_PREF_SIZE);
        game.view().setActions(buttons.toArray(Button[]::new));
    }

    /** Hears that the menus have changed. */
    public void onPageTurned(Runnable listener) {
        onPageTurned = listener;
    }

    public void newGame() {
        offerStart(game.history().position(), false);
    }

    public void playFrom(Position position) {
        List<SetupFault> faults = position.toSetup().faults();
        if (faults.isEmpty()) {
            offerStart(position, true);
        } else {
            setUp(Fen.write(position));
        }
    }

    /** Opens the editor on a FEN, which may be wrong. */
    public void setUp(String fen) {
        SetupController editor = new SetupController(
                desk.preferences(), game.history().position().toSetup(), this::playFrom, back);
        editor.paste(fen);
        turnTo(editor.view(), List.of());
    }

    public void myGames() {
        MyGamesController list = new MyGamesController(
                desk,
                autosave,
                match -> begin(match.id().equals(session.match().id()) ? session.match() : match),
                new Action(WORDS, "game.return", this::showGame));
        myGamesPage = list.view();
        turnTo(myGamesPage, list.menu());
    }

    /** My games has its own button, so Play leads out of it. A half-filled New game or set-up stays. */
    @Override
    public void chosen() {
        if (view.getChildren().contains(myGamesPage)) {
            showGame();
        }
        enter();
    }

    private void offerStart(Position onBoard, boolean fromBoard) {
        List<PlayerKind> minds = new ArrayList<>(List.of(PlayerKind.PERSON));
        Stream.of(Level.values()).forEach(level -> minds.add(new PlayerKind.Computer(level.number())));
        engines.engines().forEach(spec -> minds.add(new PlayerKind.Outside(spec.name())));
        NewGameView panel = new NewGameView(
                desk.preferences(),
                minds,
                onBoard,
                fromBoard,
                (terms, start) -> begin(Match.start(terms, start, PlayActions.today())),
                back);
        turnTo(panel, List.of());
        panel.focus();
    }

    private void begin(Match match) {
        session.replace(match);
        showGame();
    }

    private void turnTo(Parent page, List<MenuItem> menu) {
        leave();
        pageMenu = menu;
        view.getChildren().setAll(page);
        page.requestFocus();
        onPageTurned.run();
    }

    private void showGame() {
        pageMenu = List.of();
        view.getChildren().setAll(game.view());
        onPageTurned.run();
        game.focus();
    }

    private boolean isShowingGame() {
        return view.getChildren().contains(game.view());
    }

    private void saveAs() {
        Game played = session.match().game();
        desk.chooseSaveFile(WORDS.say("game.file-name"), "pgn")
                .ifPresent(file ->
                        desk.write(file, out -> out.write(Pgn.write(played).getBytes(StandardCharsets.UTF_8))));
    }

    /** Whether closing now would lose moves. */
    public boolean isUnsaved() {
        return autosave.isFailing() && session.match().history().plies() > 0;
    }

    /** Hears of every finished review, of whatever game. */
    public void reviewed(Review review) {
        coach.reviewed(review);
    }

    @Override
    public Parent view() {
        return view;
    }

    @Override
    public List<List<MenuItem>> gameMenu() {
        if (!isShowingGame()) {
            return List.of(pageMenu);
        }
        return List.of(
                items(saveAs),
                items(actions.pause, actions.adjust),
                items(actions.offerDraw, actions.accept, actions.decline, actions.claim, actions.resign),
                items(actions.rematch, actions.review));
    }

    @Override
    public List<List<MenuItem>> editMenu() {
        return isShowingGame() ? List.of(items(actions.takeBack)) : List.of();
    }

    @Override
    public List<List<MenuItem>> viewMenu() {
        return isShowingGame()
                ? Stream.concat(game.viewMenu().stream(), Stream.of(items(coach.hint, coach.threat), coachSwitches))
                        .toList()
                : List.of();
    }

    private static List<MenuItem> items(Action... actions) {
        return Stream.of(actions).map(Action::menuItem).toList();
    }

    @Override
    public Optional<Game.At> shown() {
        return isShowingGame() ? Optional.of(game.shown()) : Optional.empty();
    }

    @Override
    public void enter() {
        if (isShowingGame()) {
            game.focus();
        }
    }

    /** Nobody loses on time while looking at another screen. */
    @Override
    public void leave() {
        game.stopAutoplay();
        session.lookAway();
    }

    @Override
    public void close() {
        leave();
        clocks.close();
        opponent.close();
        coach.close();
        controller.close();
        autosave.close();
    }
}
