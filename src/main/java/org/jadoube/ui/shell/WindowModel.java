package org.jadoube.ui.shell;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Subscription;
import org.jadoube.coach.Review;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.game.Game;
import org.jadoube.learn.exercise.EveryMove;
import org.jadoube.learn.practice.GameSource;
import org.jadoube.learn.practice.TimeLog;
import org.jadoube.manual.ManualLink;
import org.jadoube.notation.Fen;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.pgn.scan.PositionLine;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.store.FileNames;
import org.jadoube.store.Setting;
import org.jadoube.task.Background;
import org.jadoube.text.DiskText;
import org.jadoube.text.Words;
import org.jadoube.ui.analysis.EnginesModel;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.club.ClubModel;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.PinModel;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.PromptsModel.FileRequest;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.ScreenModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.games.GamesModel;
import org.jadoube.ui.learn.LearnModel;
import org.jadoube.ui.people.PeopleModel;
import org.jadoube.ui.people.PersonFormModel;
import org.jadoube.ui.play.NewGameModel;
import org.jadoube.ui.play.PlayModel;
import org.jadoube.ui.play.SetupModel;
import org.jadoube.ui.practice.PracticeBoardModel;
import org.jspecify.annotations.Nullable;

/** Which screen is showing and which panel is open over it, and the ways from one to another. */
public final class WindowModel implements Navigator {
    private static final Words WORDS = Words.of("shell");
    private static final Setting<String> OPEN_FOLDER = Setting.text("open-folder", "");

    private static final Setting<Screen> PAGE = Setting.choice("page", Screen.PLAY);

    enum Panel {
        ENGINES,
        NEW_PERSON,
        PERSON,
        MANUAL,
        RULES,
        KEYS,
        ABOUT
    }

    /** The models that other screens lead into, and the way to any screen's. */
    record ScreenModels(
            Function<Screen, ScreenModel> of,
            PlayModel play,
            Lazy<NewGameModel> newGame,
            Lazy<SetupModel> setup,

            Lazy<GamesModel> games,
            Lazy<LearnModel> learn,
            Lazy<PracticeBoardModel> practice,
            Lazy<PeopleModel> people,
            Lazy<PersonFormModel> personForm,
            Lazy<EnginesModel> engines,
            Lazy<ClubModel> club) {}

    final ObjectProperty<Screen> screen = new SimpleObjectProperty<>(Screen.PLAY);
    final ObjectProperty<@Nullable Panel> panel = new SimpleObjectProperty<>();
    final SettingsModel settings;
    final PromptsModel prompts;
    final RosterModel roster;
    final SpeechModel speech;
    final PinModel pins;
    final Background background;
    private final TimeLog time;
    private @Nullable ScreenModels models;

    /** Where Play leads: a half-filled New game or set-up stays. */
    private Screen inPlay = Screen.PLAY;

    private Screen beforeNewGame = Screen.PLAY;
    private Screen beforeSetup = Screen.PLAY;
    private Screen beforeBin = Screen.PLAY;
    private Screen beforeSettings = Screen.PLAY;

    WindowModel(
            SettingsModel settings,
            PromptsModel prompts,
            RosterModel roster,
            SpeechModel speech,
            PinModel pins,
            TimeLog time,
            Background background) {
        this.background = background;
        this.pins = pins;
        this.time = time;
        this.speech = speech;
        this.roster = roster;
        this.settings = settings;
        this.prompts = prompts;
    }

    /** The screens need this as their navigator, so they come afterwards. */
    void serve(ScreenModels screens) {
        models = screens;
        Stream.of(panel, prompts.fileRequest, prompts.pick, pins.form)
                .forEach(dialog -> hold(dialog.subscribe((old, now) -> lookAway())));
        hold(prompts.questions.subscribe(this::lookAway));
    }

    /** Turns to the place that was showing when the program last ran. */
    void resume() {
        resume(settings.get(PAGE).place());
    }

    /** Carries on where a window in another language was, with what its screens hold and have not stored. */
    void takeOver(WindowModel earlier) {
        ScreenModels old = earlier.models();
        models().play.takeOver(old.play);
        old.setup.ifMade(model -> models().setup.get().takeOver(model));
        old.newGame.ifMade(model -> models().newGame.get().takeOver(model));
        resume(earlier.screen.get());
        old.games.ifMade(model -> models().games.get().tabs.takeOver(model.tabs));
        if (roster.user.get().id() == null && earlier.roster.user.get().id() == null) {
            roster.learn(none -> earlier.roster.learning.get());
        }
        inPlay = earlier.inPlay;
        beforeNewGame = earlier.beforeNewGame;
        beforeSetup = earlier.beforeSetup;
        beforeBin = earlier.beforeBin;
        beforeSettings = earlier.beforeSettings;
    }

    /** Stops what the screens are doing, and stores what they keep, as this window is about to go. */
    void leave() {
        panel.set(null);
        lookAway();
        noteActivity();
        time.flush();
        speech.stop();
        models().of.apply(screen.get()).setInSight(false);
        models().games.ifMade(model -> model.tabs.keepPlaces());
    }

    /** Keeps a subscription to something that outlives this window, until the window goes. */
    void hold(Subscription subscription) {
        background.hold(subscription::unsubscribe);
    }

    private void resume(Screen left) {
        if (left != Screen.PLAY) {
            models().of.apply(left).resumed();
            go(left);
        }
    }

    @Override
    public void open(Path file) {
        open(List.of(file));
    }

    /** A file's ending says where it belongs. Only pupils' results are opened several at a time. */
    void open(List<Path> files) {
        Path file = files.get(0);
        if (FileKind.HOMEWORK.ends(file)) {
            go(Screen.LEARN);
            models().learn.get().openHomework(file);
        } else if (Stream.of(FileKind.RESULTS, FileKind.TRF, FileKind.CSV).anyMatch(kind -> kind.ends(file))) {
            go(Screen.CLUB);
            models().club.get().open(files);
        } else {
            go(Screen.GAMES);
            models().games.get().tabs.open(file);
        }
    }

    @Override
    public void showClub() {
        go(Screen.CLUB);
    }

    @Override
    public void showTournamentOf(String gameId) {
        models().club.get().showTournamentOf(gameId);
        go(Screen.CLUB);
    }

    @Override
    public void enterGame(Game game, Consumer<Game> back) {
        go(Screen.GAMES);
        models().games.get().enter(game, back);
    }

    /** For a name from another program, which may not be a path here. */
    public void openNamed(String name) {
        try {
            open(FileNames.path(name));
        } catch (IOException unspellable) {
            prompts.warn(Words.of("shell").say("unopened", "file", name, "cause", DiskText.cause(unspellable)));
        }
    }

    @Override
    public void showGame() {
        go(Screen.PLAY);
    }

    @Override
    public void newGame() {
        offerStart(presentKind(), models().play.game.history().position(), false);
    }

    @Override
    public void playComputer() {
        offerStart(NewGameModel.GameKind.COMPUTER, models().play.game.history().position(), false);
    }

    @Override
    public void playTwo() {
        offerStart(
                NewGameModel.GameKind.TWO_PLAYERS, models().play.game.history().position(), false);
    }

    @Override
    public void playFrom(Position position) {
        if (position.toSetup().faults().isEmpty()) {
            offerStart(presentKind(), position, true);
        } else {
            setUp(Fen.write(position));
        }
    }

    @Override
    public void showPracticeBoard() {
        choose(Screen.PRACTICE);
    }

    @Override
    public void practiseFrom(Position position, Side bottom) {
        Screen origin = screen.get();
        models().practice.get().open(position, bottom, () -> go(origin));
        go(Screen.PRACTICE);
    }

    @Override
    public void findEveryMove() {
        models().learn.get().findEveryMove(EveryMove.Stage.ALONE, () -> go(Screen.PRACTICE));
        go(Screen.LEARN);
    }

    @Override
    public void analyse(History game) {
        Screen origin = screen.get();
        models().games.get().replay.analyse(game, () -> go(origin));
        go(Screen.GAMES);
    }

    @Override
    public void chooseFile() {
        prompts.fileRequest.set(FileRequest.forOne(
                WORDS.say("open.title"),
                FileKind.PGN,
                FileNames.ifSpellable(settings.get(OPEN_FOLDER)).orElse(null),
                "",
                file -> {
                    settings.set(OPEN_FOLDER, Objects.toString(file.getParent(), ""));
                    open(file);
                }));
    }

    @Override
    public void back() {
        if (screen.get().place() == Screen.PLAY) {
            inPlay = Screen.PLAY;
        }
        switch (screen.get()) {
            case NEW_GAME -> go(beforeNewGame);
            case SETUP -> go(beforeSetup);
            case SETTINGS -> {
                if (beforeSettings == Screen.PEOPLE) {
                    choose(Screen.PEOPLE);
                } else {
                    go(beforeSettings);
                }
            }
            case WEEK -> choose(Screen.PEOPLE);
            case BIN -> choose(beforeBin.place());
            default -> go(Screen.PLAY);
        }
    }

    @Override
    public void showWeek() {
        go(Screen.WEEK);
    }

    @Override
    public void showRewards() {
        go(Screen.SETTINGS);
    }

    @Override
    public void showBin() {
        if (screen.get() != Screen.BIN) {
            beforeBin = screen.get();
        }
        go(Screen.BIN);
    }

    @Override
    public void review(Game game) {
        models().games.get().review(game);
        go(Screen.GAMES);
    }

    @Override
    public void addToFile(Position position) {
        go(Screen.GAMES);
        inPlay = Screen.PLAY;
        models().games.get().replay.details.addPosition(position);
    }

    @Override
    public void openLesson(String id) {
        models().learn.get().openLesson(id);
        go(Screen.LEARN);
    }

    @Override
    public void showGamesOf(PersonId person) {
        models().games.get().showOwn(person);
        go(Screen.GAMES);
    }

    @Override
    public void beginLearning() {
        models().learn.get().beginLearning();
        go(Screen.LEARN);
    }

    @Override
    public void guide(Review review, Side side) {
        models().learn.get().guide(review, side, () -> go(Screen.GAMES));
        go(Screen.LEARN);
    }

    @Override
    public void findPuzzles(GameSource games) {
        models().learn.get().findPuzzles(progress -> games, () -> go(Screen.GAMES));
        go(Screen.LEARN);
    }

    @Override
    public void solvePuzzles(@Nullable MotifKind motif) {
        models().learn.get().solvePuzzles(motif);
        go(Screen.LEARN);
    }

    @Override
    public void showWeakSpots() {
        models().learn.get().showWeakSpots(null);
        go(Screen.LEARN);
    }

    @Override
    public void addOwnGames(Path file) {
        models().learn.get().showWeakSpots(file);
        go(Screen.LEARN);
    }

    @Override
    public void practise() {
        models().learn.get().practise();
        go(Screen.LEARN);
    }

    @Override
    public void showPerson(@Nullable PersonId person) {
        models().people.get().open(person);
        go(Screen.PEOPLE);
    }

    @Override
    public void addPerson(Consumer<PersonId> added) {
        models().personForm.get().add(added);
        panel.set(Panel.NEW_PERSON);
    }

    @Override
    public void editPerson(Person person) {
        models().personForm.get().edit(person);
        panel.set(Panel.PERSON);
    }

    @Override
    public void showEngines() {
        models().engines.get().open();
        panel.set(Panel.ENGINES);
    }

    void choose(Screen place) {
        Screen next = place == Screen.PLAY ? inPlay : place;
        models().of.apply(next).chosen();
        go(next);
    }

    /** The place in the manual that explains the screen that is showing. */
    ManualLink manualPage() {
        return models().of.apply(screen.get()).manualPage();
    }

    void showMyGames() {
        models().games.get().showOwn(roster.user.get().id());
        go(Screen.GAMES);
    }

    /** A position that is still being worked on is not thrown away. */
    @Override
    public void setUpShown() {
        if (screen.get() == Screen.SETUP || (screen.get() == Screen.NEW_GAME && beforeNewGame == Screen.SETUP)) {
            go(Screen.SETUP);
        } else {
            setUp(Fen.write(shown().map(WindowModel::position).orElse(Position.standard())));
        }
    }

    void playFromShown() {
        withShown(at -> playFrom(position(at)));
    }

    void copyGame(Consumer<String> clipboard) {
        boolean found = models().of.apply(screen.get()).copy(pgn -> {
            clipboard.accept(pgn);
            prompts.tell(WORDS.say("copied.pgn"));
        });
        if (!found) {
            prompts.tell(WORDS.say("no-game"));
        }
    }

    void copyPosition(Consumer<String> clipboard) {
        withShown(at -> {
            clipboard.accept(Fen.write(position(at)));
            prompts.tell(WORDS.say("copied.fen"));
        });
    }

    /** A position goes to the practice board if that is showing, and else to the editor. Anything else goes to Games, unless the screen has a use for it. */
    public void paste(String text) {
        if (text.isBlank()) {
            prompts.tell(WORDS.say("paste.empty"));
        } else if (!models().of.apply(screen.get()).takesPasted(text)) {
            pasteChess(text);
        }
    }

    private void pasteChess(String text) {
        if (PositionLine.isAll(text.strip()) && screen.get() == Screen.PRACTICE) {
            models().practice.get().paste(text);
        } else if (PositionLine.isAll(text.strip())) {
            setUp(text);
        } else {
            go(Screen.GAMES);
            models().games.get().file.paste(text.strip(), tab -> {});
        }
    }

    /** A key or a button has been pressed. The time counts for whoever is playing or learning. */
    void noteActivity() {
        time.active(
                switch (screen.get()) {
                    case PLAY -> models().play.peoplePlaying();
                    case LEARN, PRACTICE ->
                        Stream.ofNullable(roster.user.get().id()).collect(Collectors.toSet());
                    default -> Set.of();
                });
    }

    /** Nobody loses on time behind another screen or a dialog. */
    void lookAway() {
        models().play.lookAway();
    }

    private void go(Screen next) {
        Screen before = screen.get();
        panel.set(null);
        if (next.place() == Screen.PLAY) {
            inPlay = next;
        }
        if (next == Screen.CLUB) {
            settings.set(SettingsModel.CLUB, true);
        }
        if (next != before) {
            beforeSettings = before;
            models().of.apply(before).setInSight(false);
            speech.stop();
            screen.set(next);
            noteActivity();
            time.flush();
            if (next != Screen.SETTINGS) {
                settings.set(PAGE, next.place());
            }
            models().of.apply(next).setInSight(true);
        }
    }

    private NewGameModel.GameKind presentKind() {
        return models().play.isAgainstComputer() ? NewGameModel.GameKind.COMPUTER : NewGameModel.GameKind.TWO_PLAYERS;
    }

    private void offerStart(NewGameModel.GameKind kind, Position position, boolean chosen) {
        if (screen.get() != Screen.NEW_GAME) {
            beforeNewGame = screen.get() == Screen.SETUP ? Screen.SETUP : Screen.PLAY;
        }
        models().newGame.get().open(kind, position, chosen);
        go(Screen.NEW_GAME);
    }

    private void setUp(String fen) {
        if (screen.get() != Screen.SETUP) {
            beforeSetup = screen.get() == Screen.GAMES ? Screen.GAMES : Screen.PLAY;
        }
        models().setup
                .get()
                .open(
                        models().play.game.history().position(),
                        fen,
                        beforeSetup == Screen.GAMES
                                ? models().games
                                        .get()
                                        .replay
                                        .details
                                        .positionsFile()
                                        .orElse("")
                                : "");
        go(Screen.SETUP);
    }

    private Optional<Game.At> shown() {
        return models().of.apply(screen.get()).shown();
    }

    void withShown(Consumer<Game.At> use) {
        shown().ifPresentOrElse(use, () -> prompts.tell(WORDS.say("no-game")));
    }

    private static Position position(Game.At at) {
        return at.game().node(at.path()).position();
    }

    private ScreenModels models() {
        return Objects.requireNonNull(models);
    }
}
