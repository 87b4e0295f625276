package org.jadoube.ui.shell;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.stage.Stage;
import org.jadoube.art.Sheet;
import org.jadoube.backup.Records;
import org.jadoube.club.BoardGames;
import org.jadoube.club.Club;
import org.jadoube.club.Homework;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.ending.Tablebase;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.game.opening.Openings;
import org.jadoube.learn.games.ReviewCache;
import org.jadoube.learn.practice.PracticeLog;
import org.jadoube.learn.practice.TimeLog;
import org.jadoube.learn.puzzle.PuzzleSupply;
import org.jadoube.library.Library;
import org.jadoube.library.MyGames;
import org.jadoube.people.People;
import org.jadoube.people.PeopleBin;
import org.jadoube.people.Pin;
import org.jadoube.play.Autosave;
import org.jadoube.play.ComputerPlayer;
import org.jadoube.play.LiveCoach;
import org.jadoube.play.Match;
import org.jadoube.play.Referee;
import org.jadoube.play.Session;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.sound.Sounds;
import org.jadoube.store.Bin;
import org.jadoube.store.DataFolder;
import org.jadoube.store.SaveQueue;
import org.jadoube.store.Settings;
import org.jadoube.store.TemporaryFile;
import org.jadoube.task.Background;
import org.jadoube.task.Worker;
import org.jadoube.text.MoveText;
import org.jadoube.text.Words;
import org.jadoube.ui.analysis.AnalysisModel;
import org.jadoube.ui.analysis.EnginesController;
import org.jadoube.ui.analysis.EnginesModel;
import org.jadoube.ui.analysis.EnginesView;
import org.jadoube.ui.analysis.ExactModel;
import org.jadoube.ui.art.Typefaces;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.bin.BinController;
import org.jadoube.ui.bin.BinModel;
import org.jadoube.ui.bin.BinView;
import org.jadoube.ui.board.PieceArt;
import org.jadoube.ui.club.ClubController;
import org.jadoube.ui.club.ClubModel;
import org.jadoube.ui.club.ClubView;
import org.jadoube.ui.club.tournament.BoardGamesModel;
import org.jadoube.ui.club.tournament.TournamentModel;
import org.jadoube.ui.club.tournament.TournamentsModel;
import org.jadoube.ui.common.PinModel;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.RosterController;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.ScreenModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.common.ShelfModel;
import org.jadoube.ui.controls.Frames;
import org.jadoube.ui.games.GamesController;
import org.jadoube.ui.games.GamesModel;
import org.jadoube.ui.games.GamesView;
import org.jadoube.ui.games.list.GameListModel;
import org.jadoube.ui.games.list.PlayersModel;
import org.jadoube.ui.games.list.SelectionModel;
import org.jadoube.ui.games.print.PrintingModel;
import org.jadoube.ui.games.replay.ReplayModel;
import org.jadoube.ui.games.solve.SolveModel;
import org.jadoube.ui.games.tabs.FileModel;
import org.jadoube.ui.games.tabs.TabsModel;
import org.jadoube.ui.learn.CertificateModel;
import org.jadoube.ui.learn.DemonstrationModel;
import org.jadoube.ui.learn.ExerciseModel;
import org.jadoube.ui.learn.HomeworkModel;
import org.jadoube.ui.learn.LearnController;
import org.jadoube.ui.learn.LearnModel;
import org.jadoube.ui.learn.LearnView;
import org.jadoube.ui.learn.PuzzleHuntModel;
import org.jadoube.ui.learn.RoundModel;
import org.jadoube.ui.learn.training.ImportModel;
import org.jadoube.ui.learn.training.OpeningsModel;
import org.jadoube.ui.learn.training.OwnGamesModel;
import org.jadoube.ui.learn.training.TrainingModel;
import org.jadoube.ui.learn.training.WeaknessesModel;
import org.jadoube.ui.people.BackupModel;
import org.jadoube.ui.people.PeopleController;
import org.jadoube.ui.people.PeopleModel;
import org.jadoube.ui.people.PeopleView;
import org.jadoube.ui.people.PersonFormController;
import org.jadoube.ui.people.PersonFormModel;
import org.jadoube.ui.people.PersonFormView;
import org.jadoube.ui.people.WeekController;
import org.jadoube.ui.people.WeekModel;
import org.jadoube.ui.people.WeekView;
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
import org.jadoube.ui.practice.PracticeBoardController;
import org.jadoube.ui.practice.PracticeBoardModel;
import org.jadoube.ui.practice.PracticeBoardView;
import org.jadoube.ui.saving.SaveModel;
import org.jadoube.voice.Voice;

/** Makes the parts of the application, and hands each what it needs. */
public final class Wiring implements AutoCloseable {
    /** A screen's model, which is made when it is first wanted, and the way to build its view. */
    private record Page<M extends ScreenModel>(Supplier<M> model, Function<M, Node> view) {
        Node build() {
            return view.apply(model.get());
        }
    }

    /** Meets every error that nothing else catches. */
    public final ErrorLog errors;

    private final PromptsModel prompts = new PromptsModel();
    private final RandomGenerator random;
    private final Session session;
    private final Background background;
    private final DataFolder folder;
    private final Settings stored;
    private final SettingsModel settings;
    private final TimeLog time;
    private final EngineList engineList;
    private final MyGames myGames;
    private final Autosave autosave;
    private final People people;
    private final Bin bin;
    private final Club club;
    private final PeopleBin peopleBin;
    private final Library library;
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
        stored = new Settings(folder);
        engineList = new EngineList(folder);
        myGames = new MyGames(folder);
        autosave = new Autosave(folder, myGames);
        people = new People(folder, Words.of("people").say("first-name"));
        people.load();
        settings = new SettingsModel(stored, people);
        time = new TimeLog(people, nanos);
        bin = new Bin(folder);
        club = new Club(folder);
        peopleBin = new PeopleBin(people, bin);
        library = new Library(folder, stored, myGames, bin, background, Frames::afterNext);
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
        Sounds sounds = new Sounds(() -> settings.get(SettingsModel.SOUND));
        SpeechModel speech = new SpeechModel(voice, settings, prompts, background);
        autosave.follow(session);
        Referee referee = new Referee(session, background);
        referee.onTick(autosave::ticked);
        RosterModel roster = new RosterModel(people, settings, background);
        LiveCoach coach = new LiveCoach(session, background, roster::audience, practice::advised);
        ComputerPlayer computer =
                new ComputerPlayer(session, coach, background, ComputerPlayer.engines(engineList, random));

        PinModel pins = new PinModel(new Pin(folder), prompts, background);
        WindowModel window = new WindowModel(settings, prompts, roster, speech, pins, time);
        RosterController pickers = new RosterController(roster, prompts, window);
        SaveModel saver = new SaveModel(library, prompts, window);
        PlayModel play = new PlayModel(
                session, referee, computer, coach, roster, practice, window, settings, sounds, speech, background);
        Lazy<EnginesModel> engines = new Lazy<>(() -> new EnginesModel(engineList, prompts, background));
        Lazy<Tablebase> tables = new Lazy<>(() -> Tablebase.in(folder.path()));
        Lazy<AnalysisModel> analysis = new Lazy<>(
                () -> new AnalysisModel(engines.get(), new ExactModel(tables.get(), background), background));
        Lazy<GamesModel> games = new Lazy<>(() -> {
            TabsModel tabs = new TabsModel(library, settings, background);
            FileModel file = new FileModel(library, tabs, saver, prompts, new PrintingModel(prompts, background));
            PlayersModel players = new PlayersModel(myGames, session, roster, window, prompts, background);
            GameListModel list = new GameListModel(tabs, players, background);
            ReplayModel replay = new ReplayModel(
                    tabs, list, file, players, prompts, analysis.get(), roster, settings, sounds, speech, background);
            replay.review.review.subscribe(done -> Optional.ofNullable(done).ifPresent(coach::reviewed));
            return new GamesModel(
                    tabs,
                    file,
                    list,
                    players,
                    replay,
                    new SolveModel(tabs, roster, practice.today(), settings, sounds, speech, random, background),
                    roster,
                    background);
        });
        Lazy<NewGameModel> newGame = new Lazy<>(() ->
                new NewGameModel(settings, roster, engineList, myGames, background, random, (chosen, start) -> {
                    session.replace(Match.start(chosen, start, practice.today().get()));
                    window.showGame();
                }));
        Lazy<SetupModel> setup = new Lazy<>(() -> new SetupModel(settings, window));
        Records records = new Records(folder, people, myGames, club, stored);
        Lazy<ShelfModel<Homework>> homework = new Lazy<>(() -> new ShelfModel<>(club.homework, prompts, background));
        Lazy<BoardGamesModel> boardGames = new Lazy<>(() -> new BoardGamesModel(
                new BoardGames(club, myGames), session, roster, window, prompts, practice.today(), background));
        session.listen((before, after) -> {
            if (after.isBooked() && after.isOver() && !Objects.equals(before.outcome(), after.outcome())) {
                boardGames.get().ended(before, after);
            }
        });
        Lazy<ClubModel> clubPage = new Lazy<>(() -> {
            ShelfModel<Tournament> shelf = new ShelfModel<>(club.tournaments, prompts, background);
            var open = new TournamentModel(
                    people, shelf, boardGames.get(), roster, saver, prompts, practice.today(), background);
            return new ClubModel(
                    new ClubModel.Services(
                            records,
                            peopleBin,
                            roster,
                            settings,
                            pins,
                            saver,
                            prompts,
                            practice.today(),
                            random,
                            background),
                    homework.get(),
                    new TournamentsModel(shelf, open, roster, settings, prompts, practice.today(), random, background));
        });
        Lazy<TrainingModel> training = new Lazy<>(() -> {
            var own = new OwnGamesModel(myGames, roster, background);
            return new TrainingModel(
                    own,
                    new WeaknessesModel(own, new ReviewCache(folder.path()), settings, random, background),
                    new ImportModel(own, myGames, library, prompts, background),
                    new OpeningsModel(
                            own, library, settings, saver, prompts, window, practice.today(), random, background),
                    tables.get(),
                    random);
        });
        Lazy<LearnModel> learn = new Lazy<>(() -> new LearnModel(
                new ExerciseModel(
                        new RoundModel(roster, practice.today()),
                        settings,
                        sounds,
                        speech,
                        tables.get(),
                        random,
                        background),
                new DemonstrationModel(settings, sounds, speech, background),
                new PuzzleHuntModel(myGames, background),
                new HomeworkModel(records, homework.get(), roster, saver, prompts, practice.today(), background),
                training.get(),
                new PuzzleSupply(folder.path()),
                new CertificateModel(saver),
                speech,
                random,
                background));
        Lazy<PracticeBoardModel> practiceBoard =
                new Lazy<>(() -> new PracticeBoardModel(settings, window, sounds, speech));
        Lazy<PeopleModel> peoplePage = new Lazy<>(
                () -> new PeopleModel(roster, peopleBin, pins, practice.today(), myGames, prompts, background));
        Lazy<PersonFormModel> personForm = new Lazy<>(() -> new PersonFormModel(people, roster));
        Lazy<BinModel> binPage =
                new Lazy<>(() -> new BinModel(bin, library, peopleBin, club, saver, pins, prompts, background));
        Lazy<WeekModel> week = new Lazy<>(() -> new WeekModel(
                roster,
                myGames,
                practice.today(),
                new BackupModel(records, roster, settings, pins, saver, prompts, practice.today(), background),
                pins,
                saver,
                prompts,
                background));
        Function<Screen, Page<?>> pages = screen -> switch (screen) {
            case PLAY ->
                new Page<>(() -> play, model -> {
                    CoachModel coaching = new CoachModel(model);
                    return new PlayView(model, coaching, new PlayController(model, coaching, saver, window));
                });
            case NEW_GAME ->
                new Page<>(newGame, model -> new NewGameView(model, new NewGameController(model, pickers, window)));
            case SETUP -> new Page<>(setup, model -> new SetupView(model, new SetupController(model, window)));
            case GAMES ->
                new Page<>(
                        games,
                        model -> new GamesView(
                                model,
                                new GamesController(
                                        model,
                                        new SelectionModel(model.tabs, model.list, saver, prompts, model.file.printing),
                                        pickers,
                                        window)));
            case LEARN -> new Page<>(learn, model -> new LearnView(model, new LearnController(model, window)));
            case PRACTICE ->
                new Page<>(
                        practiceBoard,
                        model -> new PracticeBoardView(model, new PracticeBoardController(model, window)));
            case PEOPLE ->
                new Page<>(peoplePage, model -> new PeopleView(model, new PeopleController(model, pickers, window)));
            case CLUB -> new Page<>(clubPage, model -> new ClubView(model, new ClubController(model)));
            case SETTINGS ->
                new Page<>(() -> settings, model -> new SettingsView(model, roster, new SettingsController(model)));
            case WEEK -> new Page<>(week, model -> new WeekView(model, new WeekController(model, window)));
            case BIN -> new Page<>(binPage, model -> new BinView(model, new BinController(model, window)));
        };
        window.serve(new WindowModel.ScreenModels(
                screen -> pages.apply(screen).model.get(),
                play,
                newGame,
                setup,
                games,
                learn,
                practiceBoard,
                peoplePage,
                personForm,
                engines,
                clubPage));
        PlacementModel placement = new PlacementModel(settings, background);
        StorageModel storage = new StorageModel(folder.saves(), prompts, background);
        var controller = new WindowController(window, storage, placement, pickers, saver);

        Lazy<Node> enginesView = new Lazy<>(() -> new EnginesView(engines.get(), new EnginesController(engines.get())));
        new WindowView(
                stage, window, controller, screen -> pages.apply(screen).build(), (panel, keys) -> switch (panel) {
                    case ENGINES -> enginesView.get();
                    case NEW_PERSON, PERSON ->
                        new PersonFormView(personForm.get(), new PersonFormController(personForm.get()));
                    case RULES, KEYS, ABOUT ->
                        new HelpView(new HelpModel(panel, folder.path(), keys), new HelpController(window));
                });
        onClose = () -> {
            window.lookAway();
            window.noteActivity();
            time.flush();
            computer.close();
            analysis.ifMade(model -> model.on.set(false));
            games.ifMade(model -> model.tabs.keepPlaces());
            library.release();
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
                            library.migrate();
                            eraseExpired();
                            return true;
                        },
                        done -> learn.get());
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
            History game = session.match().history();
            var unused = List.of(
                    Openings.of(game),
                    MoveText.spoken(
                            game.previous().orElseThrow().position(),
                            game.lastMove().orElseThrow()));
        }
    }

    /** Does on another thread what the first board needs the toolkit for. */
    void prepareBoard() {
        Typefaces.loadWindowFont();
        PieceArt.prepare(pieces);
    }

    private void eraseExpired() {
        var unused = peopleBin.tidy();
        try {
            bin.eraseExpired();
        } catch (IOException later) {
            // Nothing is lost by waiting for the next start.
        }
    }
}
