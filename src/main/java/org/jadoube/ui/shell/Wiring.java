package org.jadoube.ui.shell;

import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.stage.Stage;
import org.jadoube.art.Sheet;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.game.opening.Openings;
import org.jadoube.learn.practice.PracticeLog;
import org.jadoube.people.People;
import org.jadoube.pgn.file.Drafts;
import org.jadoube.pgn.file.IndexCache;
import org.jadoube.play.Autosave;
import org.jadoube.play.ComputerPlayer;
import org.jadoube.play.LiveCoach;
import org.jadoube.play.Match;
import org.jadoube.play.MyGames;
import org.jadoube.play.Referee;
import org.jadoube.play.Session;
import org.jadoube.rules.Position;
import org.jadoube.store.DataFolder;
import org.jadoube.store.SaveQueue;
import org.jadoube.store.Settings;
import org.jadoube.store.TemporaryFile;
import org.jadoube.task.Background;
import org.jadoube.task.Worker;
import org.jadoube.text.Words;
import org.jadoube.ui.analysis.AnalysisModel;
import org.jadoube.ui.analysis.EnginesController;
import org.jadoube.ui.analysis.EnginesModel;
import org.jadoube.ui.analysis.EnginesView;
import org.jadoube.ui.analysis.ReviewModel;
import org.jadoube.ui.art.Typefaces;
import org.jadoube.ui.audio.Sounds;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.board.PieceArt;
import org.jadoube.ui.common.ChosenEncodings;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.RosterController;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.SaveModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.games.FileServices;
import org.jadoube.ui.games.GamesController;
import org.jadoube.ui.games.GamesModel;
import org.jadoube.ui.games.GamesView;
import org.jadoube.ui.games.MyGamesModel;
import org.jadoube.ui.games.ReplayController;
import org.jadoube.ui.games.ReplayModel;
import org.jadoube.ui.games.SolveModel;
import org.jadoube.ui.games.TabsModel;
import org.jadoube.ui.learn.CertificateModel;
import org.jadoube.ui.learn.DemonstrationModel;
import org.jadoube.ui.learn.ExerciseModel;
import org.jadoube.ui.learn.LearnController;
import org.jadoube.ui.learn.LearnModel;
import org.jadoube.ui.learn.LearnView;
import org.jadoube.ui.learn.PracticeBoardModel;
import org.jadoube.ui.learn.PuzzleHuntModel;
import org.jadoube.ui.learn.RoundModel;
import org.jadoube.ui.people.PeopleController;
import org.jadoube.ui.people.PeopleModel;
import org.jadoube.ui.people.PeopleView;
import org.jadoube.ui.people.PersonFormController;
import org.jadoube.ui.people.PersonFormModel;
import org.jadoube.ui.people.PersonFormView;
import org.jadoube.ui.play.CoachModel;
import org.jadoube.ui.play.NewGameController;
import org.jadoube.ui.play.NewGameModel;
import org.jadoube.ui.play.NewGameView;
import org.jadoube.ui.play.PlayController;
import org.jadoube.ui.play.PlayModel;
import org.jadoube.ui.play.PlayView;
import org.jadoube.ui.play.SetupController;
import org.jadoube.ui.play.SetupModel;
import org.jadoube.ui.play.SetupView;
import org.jadoube.ui.shell.WindowModel.Screen;
import org.jadoube.voice.Voice;

/** Makes the parts of the application, and hands each what it needs. */
public final class Wiring implements AutoCloseable {
    /** Meets every error that nothing else catches. */
    public final ErrorLog errors;

    private final PromptsModel prompts = new PromptsModel();
    private final RandomGenerator random;
    private final Session session;
    private final Background background;
    private final DataFolder folder;
    private final SettingsModel settings;
    private final EngineList engineList;
    private final MyGames myGames;
    private final Autosave autosave;
    private final People people;
    private final PracticeLog practice;
    private final Voice voice;
    private final SettingsModel.PieceSet pieces;
    private Runnable onClose = () -> {};

    /**
     * Reads what the first screen needs, so it is not for the JavaFX thread.
     *
     * @param nanos the monotonic time on which chess clocks run
     */
    public Wiring(
            Path home, LongSupplier nanos, BiConsumer<Duration, Runnable> timer, RandomGenerator random, Voice voice) {
        this.voice = voice;

        this.random = random;
        errors = new ErrorLog(home, prompts, Platform::runLater);
        background = new Background(Worker.THREADS, Platform::runLater, timer, errors);
        folder = new DataFolder(home, new SaveQueue(Worker.THREADS, timer, errors));
        TemporaryFile.sweep(home);
        settings = new SettingsModel(new Settings(folder));
        engineList = new EngineList(folder);
        myGames = new MyGames(folder);
        autosave = new Autosave(folder, myGames);
        people = new People(folder, Words.of("people").say("first-name"));
        people.load();
        practice = new PracticeLog(people, () -> LocalDate.now(ZoneId.systemDefault()));
        pieces = settings.get(SettingsModel.PIECES);
        session = new Session(
                autosave.resumed()
                        .orElseGet(() -> Match.start(
                                NewGameModel.lastUsed(settings, people.roster()),
                                Position.standard(),
                                practice.today().get())),
                nanos);
    }

    /** Opens the window. */
    public WindowModel show(Stage stage) {
        Sounds sounds = new Sounds(settings);
        SpeechModel speech = new SpeechModel(voice, settings, prompts, background);
        autosave.follow(session);
        Referee referee = new Referee(session, background);
        referee.onTick(autosave::ticked);
        LiveCoach coach = new LiveCoach(session, background, practice::advised);
        ComputerPlayer computer =
                new ComputerPlayer(session, coach, background, ComputerPlayer.engines(engineList, random));

        RosterModel roster = new RosterModel(people, background);
        WindowModel window = new WindowModel(settings, prompts, roster, speech);
        RosterController pickers = new RosterController(roster, window);
        PlayModel play = new PlayModel(
                session, referee, computer, coach, roster, practice, window, settings, sounds, speech, background);
        Lazy<EnginesModel> engines = new Lazy<>(() -> new EnginesModel(engineList, prompts, background));
        Lazy<AnalysisModel> analysis = new Lazy<>(() -> new AnalysisModel(engines.get(), background));
        Lazy<TabsModel> tabs = new Lazy<>(() -> new TabsModel(
                new FileServices(new Drafts(folder), new IndexCache(folder.path()), saver(window), prompts, background),
                myGames,
                settings));
        Lazy<ReplayModel> replay = new Lazy<>(() -> {
            ReviewModel review = new ReviewModel(analysis.get(), roster::moveStyle, background);
            review.review.subscribe(done -> Optional.ofNullable(done).ifPresent(coach::reviewed));
            return new ReplayModel(tabs.get(), analysis.get(), review, settings, sounds, speech, background);
        });
        var models = new WindowModel.ScreenModels(
                play,
                new Lazy<>(() ->
                        new NewGameModel(settings, roster, engineList, myGames, background, random, (chosen, start) -> {
                            session.replace(
                                    Match.start(chosen, start, practice.today().get()));
                            window.showGame();
                        })),
                new Lazy<>(() -> new SetupModel(settings, window)),
                new Lazy<>(() -> new GamesModel(
                        tabs.get(),
                        new MyGamesModel(myGames, session, roster, window, prompts, background),
                        replay.get(),
                        new SolveModel(practice, settings, sounds, speech, random, background))),
                new Lazy<>(() -> new LearnModel(
                        new ExerciseModel(
                                new RoundModel(roster, practice.today()), settings, sounds, speech, random, background),
                        new DemonstrationModel(settings, sounds, speech, background),
                        new PracticeBoardModel(settings, sounds, speech),
                        new PuzzleHuntModel(myGames, background),
                        new CertificateModel(saver(window), prompts),
                        speech,
                        random,
                        background)),
                new Lazy<>(() -> new PeopleModel(roster, practice, myGames, prompts, background)),
                new Lazy<>(() -> new PersonFormModel(people, roster)),
                engines);
        window.serve(models);
        PlacementModel placement = new PlacementModel(settings, background);
        StorageModel storage = new StorageModel(folder.saves(), prompts, background);
        var controller = new WindowController(window, storage, placement, pickers, saver(window));

        Function<Screen, Node> screens = screen -> switch (screen) {
            case PLAY -> {
                CoachModel coaching = new CoachModel(play);
                yield new PlayView(play, coaching, new PlayController(play, coaching, saver(window), window));
            }
            case NEW_GAME ->
                new NewGameView(
                        models.newGame().get(),
                        new NewGameController(models.newGame().get(), pickers, window));
            case SETUP ->
                new SetupView(
                        models.setup().get(), new SetupController(models.setup().get(), window));
            case PEOPLE ->
                new PeopleView(
                        models.people().get(),
                        new PeopleController(models.people().get(), pickers, window));
            case GAMES ->
                new GamesView(
                        models.games().get(),
                        new GamesController(models.games().get(), new ReplayController(replay.get(), window), window));

            case LEARN ->
                new LearnView(
                        models.learn().get(), new LearnController(models.learn().get(), window));
        };
        Lazy<Node> enginesView = new Lazy<>(() -> new EnginesView(engines.get(), new EnginesController(engines.get())));
        new WindowView(stage, window, controller, screens, (panel, keys) -> switch (panel) {
            case SETTINGS -> new SettingsView(settings, new SettingsController(settings));
            case ENGINES -> enginesView.get();
            case NEW_PERSON, PERSON ->
                new PersonFormView(
                        models.personForm().get(),
                        new PersonFormController(models.personForm().get()));
            case RULES, KEYS, ABOUT ->
                new HelpView(new HelpModel(panel, folder.path(), keys), new HelpController(window));
        });
        onClose = () -> {
            window.lookAway();
            computer.close();
            analysis.ifMade(model -> model.on.set(false));
            tabs.ifMade(TabsModel::release);
            autosave.finish();
            storage.finish();
        };
        stage.show();
        background
                .task()
                .run(
                        progress -> {
                            Warmup.run();
                            folder.sweep();
                            return true;
                        },
                        done -> models.learn().get());
        return window;
    }

    /** Finishes writing, and lets go of engines and files. */
    @Override
    public void close() {
        background.close();
        voice.close();
        onClose.run();
        autosave.release();
    }

    /** Does on another thread what the first board would otherwise wait for. It needs no toolkit. */
    void prepareGame() {
        Stream.of(Sheet.STAUNTON, Sheet.FACES, Sheet.PICTURES).forEach(Sheet::prepare);
        Stream.of("common", "play", "shell").forEach(Words::of);
        if (session.match().history().plies() > 0) {
            var unused = Openings.of(session.match().history());
        }
    }

    /** The same, once the toolkit is up. */
    void prepareBoard() {
        Typefaces.loadWindowFont();
        PieceArt.prepare(pieces);
    }

    private SaveModel saver(WindowModel window) {
        return new SaveModel(folder, new ChosenEncodings(settings), prompts, background, window::exported);
    }
}
