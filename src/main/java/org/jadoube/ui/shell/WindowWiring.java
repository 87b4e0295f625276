package org.jadoube.ui.shell;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.input.InputEvent;
import javafx.stage.Stage;
import org.jadoube.backup.Records;
import org.jadoube.club.BoardGames;
import org.jadoube.club.Homework;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.learn.games.ReviewCache;
import org.jadoube.learn.puzzle.PuzzleSupply;
import org.jadoube.people.Pin;
import org.jadoube.play.Match;
import org.jadoube.sound.Sounds;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.ui.analysis.AnalysisModel;
import org.jadoube.ui.analysis.EnginesController;
import org.jadoube.ui.analysis.EnginesModel;
import org.jadoube.ui.analysis.EnginesView;
import org.jadoube.ui.analysis.ExactModel;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.bin.BinController;
import org.jadoube.ui.bin.BinModel;
import org.jadoube.ui.bin.BinView;
import org.jadoube.ui.club.ClubController;
import org.jadoube.ui.club.ClubModel;
import org.jadoube.ui.club.ClubView;
import org.jadoube.ui.club.tournament.BoardGamesModel;
import org.jadoube.ui.club.tournament.TournamentModel;
import org.jadoube.ui.club.tournament.TournamentsModel;
import org.jadoube.ui.common.PinModel;
import org.jadoube.ui.common.RosterController;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.ScreenModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.common.ShelfModel;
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
import org.jspecify.annotations.Nullable;

/** Makes the window's models and views in the language that is in use. A change of language makes them all anew. */
final class WindowWiring {
    /** A screen's model, which is made when it is first wanted, and the way to build its view. */
    private record Page<M extends ScreenModel>(Supplier<M> model, Function<M, Node> view) {
        Node build() {
            return view.apply(model.get());
        }
    }

    final WindowModel window;
    final RosterModel roster;
    final StorageModel storage;
    private final Lazy<LearnModel> learn;
    private final IdleWork pagesAhead;
    private final BackgroundTask warming;
    private final Background background;
    private final PlacementModel placement;
    private final Lazy<AnalysisModel> analysis;

    /** Puts itself on the stage, where it carries on from an earlier window if there was one. */
    WindowWiring(
            Wiring parts, Wiring.LiveGame game, SettingsModel settings, Stage stage, @Nullable WindowWiring earlier) {
        background = parts.background;
        Sounds sounds = parts.sounds.get();
        SpeechModel speech = new SpeechModel(parts.voice, settings, parts.prompts, background);
        roster = new RosterModel(parts.people, settings, background);
        PinModel pins = new PinModel(new Pin(parts.folder), parts.prompts, background);
        window = new WindowModel(settings, parts.prompts, roster, speech, pins, parts.time, background);
        RosterController pickers = new RosterController(roster, parts.prompts, window);
        SaveModel saver = new SaveModel(parts.library, parts.prompts, window);
        PlayModel play = new PlayModel(
                parts.session,
                game.referee(),
                game.computer(),
                game.coach(),
                roster,
                parts.practice,
                window,
                settings,
                sounds,
                speech,
                background);
        Lazy<EnginesModel> engines = new Lazy<>(() -> new EnginesModel(parts.engineList, parts.prompts, background));

        analysis = new Lazy<>(
                () -> new AnalysisModel(engines.get(), new ExactModel(parts.tables.get(), background), background));
        Lazy<GamesModel> games = new Lazy<>(() -> {
            TabsModel tabs = new TabsModel(parts.library, settings, background);
            FileModel file = new FileModel(
                    parts.library,
                    tabs,
                    saver,
                    parts.prompts,
                    new PrintingModel(parts.prompts, background),
                    background);
            PlayersModel players =
                    new PlayersModel(parts.myGames, parts.session, roster, window, parts.prompts, background);
            GameListModel list = new GameListModel(tabs, players, background);
            ReplayModel replay = new ReplayModel(
                    tabs,
                    list,
                    file,
                    players,
                    parts.prompts,
                    analysis.get(),
                    roster,
                    settings,
                    sounds,
                    speech,
                    background);
            replay.review.review.subscribe(done -> Optional.ofNullable(done).ifPresent(game.coach()::reviewed));
            return new GamesModel(
                    tabs,
                    file,
                    list,
                    players,
                    replay,
                    new SolveModel(
                            tabs, roster, parts.practice.today(), settings, sounds, speech, parts.random, background),
                    roster,
                    background);
        });
        Lazy<NewGameModel> newGame = new Lazy<>(() -> new NewGameModel(
                settings, roster, parts.engineList, parts.myGames, background, parts.random, (chosen, start) -> {
                    parts.session.replace(
                            Match.start(chosen, start, parts.practice.today().get()));
                    window.showGame();
                }));
        Lazy<SetupModel> setup = new Lazy<>(() -> new SetupModel(settings, window));
        Records records = new Records(parts.folder, parts.people, parts.myGames, parts.club, parts.stored);
        Lazy<ShelfModel<Homework>> homework =
                new Lazy<>(() -> new ShelfModel<>(parts.club.homework, parts.prompts, background));
        Lazy<BoardGamesModel> boardGames = new Lazy<>(() -> new BoardGamesModel(
                new BoardGames(parts.club, parts.myGames),
                parts.session,
                roster,
                window,
                parts.prompts,
                parts.practice.today(),
                background));
        background.hold(parts.session.listen((before, after) -> {
            if (after.isBooked() && after.isOver() && !Objects.equals(before.outcome(), after.outcome())) {
                boardGames.get().ended(before, after);
            }
        }));
        Lazy<ClubModel> clubPage = new Lazy<>(() -> {
            ShelfModel<Tournament> shelf = new ShelfModel<>(parts.club.tournaments, parts.prompts, background);
            var open = new TournamentModel(
                    parts.people,
                    shelf,
                    boardGames.get(),
                    roster,
                    saver,
                    parts.prompts,
                    parts.practice.today(),
                    background);
            return new ClubModel(
                    new ClubModel.Services(
                            records,
                            parts.peopleBin,
                            roster,
                            settings,
                            pins,
                            saver,
                            parts.prompts,
                            parts.practice.today(),
                            parts.random,
                            background),
                    homework.get(),
                    new TournamentsModel(
                            shelf,
                            open,
                            roster,
                            settings,
                            parts.prompts,
                            parts.practice.today(),
                            parts.random,
                            background));
        });
        Lazy<TrainingModel> training = new Lazy<>(() -> {
            var own = new OwnGamesModel(parts.myGames, roster, background);
            return new TrainingModel(
                    own,
                    new WeaknessesModel(own, new ReviewCache(parts.folder.path()), settings, parts.random, background),
                    new ImportModel(own, parts.myGames, parts.library, parts.prompts, background),
                    new OpeningsModel(
                            own,
                            parts.library,
                            settings,
                            saver,
                            parts.prompts,
                            window,
                            parts.practice.today(),
                            parts.random,
                            background),
                    parts.tables.get(),
                    parts.random);
        });
        learn = new Lazy<>(() -> new LearnModel(
                new ExerciseModel(
                        new RoundModel(roster, parts.practice.today()),
                        settings,
                        sounds,
                        speech,
                        parts.tables.get(),
                        parts.random,
                        background),
                new DemonstrationModel(settings, sounds, speech, background),
                new PuzzleHuntModel(parts.myGames, background),
                new HomeworkModel(
                        records, homework.get(), roster, saver, parts.prompts, parts.practice.today(), background),
                training.get(),
                new PuzzleSupply(parts.folder.path()),
                new CertificateModel(saver),
                speech,
                parts.random,
                background));
        Lazy<PracticeBoardModel> practiceBoard =
                new Lazy<>(() -> new PracticeBoardModel(settings, window, sounds, speech));
        Lazy<PeopleModel> peoplePage = new Lazy<>(() -> new PeopleModel(
                roster, parts.peopleBin, pins, parts.practice.today(), parts.myGames, parts.prompts, background));
        Lazy<PersonFormModel> personForm = new Lazy<>(() -> new PersonFormModel(parts.people, roster));
        Lazy<BinModel> binPage = new Lazy<>(() -> new BinModel(
                parts.bin, parts.library, parts.peopleBin, parts.club, saver, pins, parts.prompts, background));
        Lazy<WeekModel> week = new Lazy<>(() -> new WeekModel(
                roster,
                parts.myGames,
                parts.practice.today(),
                new BackupModel(
                        records, roster, settings, pins, saver, parts.prompts, parts.practice.today(), background),
                pins,
                saver,
                parts.prompts,
                background));
        Function<Screen, Page<?>> pages = screen -> switch (screen) {
            case PLAY ->
                new Page<>(() -> play, model -> {
                    CoachModel coaching = new CoachModel(model, background);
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
                                        new SelectionModel(
                                                model.tabs, model.list, saver, parts.prompts, model.file.printing),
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
        if (earlier == null) {
            window.resume();
        } else {
            window.takeOver(earlier.window);
        }
        placement = new PlacementModel(settings, background);
        storage = new StorageModel(parts.folder.saves(), parts.prompts, background);
        var controller = new WindowController(window, storage, placement, pickers, saver);

        Lazy<Node> enginesView = new Lazy<>(() -> new EnginesView(engines.get(), new EnginesController(engines.get())));
        var view = new WindowView(
                stage, window, controller, screen -> pages.apply(screen).build(), (panel, keys) -> switch (panel) {
                    case ENGINES -> enginesView.get();
                    case NEW_PERSON, PERSON ->
                        new PersonFormView(personForm.get(), new PersonFormController(personForm.get()));
                    case MANUAL, RULES, KEYS, ABOUT -> {
                        var manual = new ManualModel(window.manualPage(), background);
                        yield new HelpView(
                                new HelpModel(panel, manual, parts.folder.path(), keys),
                                new HelpController(manual, window));
                    }
                });
        warming = background.task();
        // A step could cost a player on the clock a tenth of a second.
        pagesAhead = new IdleWork(background, () -> !parts.session.match().isClockRunning(), view::prepareNextPage);
        stage.getScene().addEventFilter(InputEvent.ANY, event -> pagesAhead.postpone());
    }

    /** Loads and makes, while nobody is using the window, what the other screens will need. */
    void prepareWhileIdle() {
        warming.after(
                Warmup.AFTER,
                () -> warming.run(
                        progress -> {
                            Warmup.run();
                            return true;
                        },
                        done -> {
                            learn.get();
                            if (Boolean.getBoolean("jadoube.pages.ahead")) {
                                pagesAhead.start();
                            }
                        }));
    }

    /** Stores what the screens keep, and stops listening to all that outlives this window. */
    void leave() {
        warming.cancel();
        pagesAhead.stop();
        window.leave();
        placement.rememberNow();
        analysis.ifMade(model -> model.on.set(false));
        background.release();
    }
}
