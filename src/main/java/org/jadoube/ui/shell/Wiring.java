package org.jadoube.ui.shell;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jadoube.art.Sheet;
import org.jadoube.club.Club;
import org.jadoube.ending.Tablebase;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.game.opening.Openings;
import org.jadoube.language.Language;
import org.jadoube.learn.practice.PracticeLog;
import org.jadoube.learn.practice.TimeLog;
import org.jadoube.library.Library;
import org.jadoube.library.MyGames;
import org.jadoube.people.People;
import org.jadoube.people.PeopleBin;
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
import org.jadoube.store.PackagedJar;
import org.jadoube.store.SaveQueue;
import org.jadoube.store.Settings;
import org.jadoube.store.TemporaryFile;
import org.jadoube.task.Background;
import org.jadoube.task.Worker;
import org.jadoube.text.MoveText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Typefaces;
import org.jadoube.ui.board.PieceArt;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Frames;
import org.jadoube.ui.play.NewGameModel;
import org.jadoube.voice.Voice;
import org.jspecify.annotations.Nullable;

/** Makes the parts that last as long as the program runs, and opens the window on them in the language of whoever is using it. */
public final class Wiring implements AutoCloseable {
    /** What runs the game on the board. It outlives a window, so that a change of language interrupts nothing. */
    record LiveGame(Referee referee, LiveCoach coach, ComputerPlayer computer) {}

    /** Meets every error that nothing else catches. */
    public final ErrorLog errors;

    final PromptsModel prompts = new PromptsModel();
    final RandomGenerator random;
    final Session session;
    final Background background;
    final DataFolder folder;
    final Settings stored;
    private SettingsModel settings;
    final TimeLog time;
    final EngineList engineList;
    final MyGames myGames;
    private final Autosave autosave;
    final People people;
    final Bin bin;
    final Club club;
    final PeopleBin peopleBin;
    final Library library;
    final PracticeLog practice;
    final Voice voice;
    final Lazy<Tablebase> tables;
    final Lazy<Sounds> sounds;
    private final SettingsModel.PieceSet pieces;
    private final Locale system;
    private @Nullable LiveGame game;
    private @Nullable WindowWiring shown;
    private boolean preparing;

    /**
     * Reads what the first screen needs, so it is not for the JavaFX thread.
     *
     * @param nanos the monotonic time on which chess clocks run
     * @param system the language of those who have chosen none, and the country whose dates and numbers are written
     */
    public Wiring(
            Path home,
            LongSupplier nanos,
            BiConsumer<Duration, Runnable> timer,
            RandomGenerator random,
            Voice voice,
            Locale system) {
        this.system = system;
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
        use(language(stored.get(SettingsModel.LANGUAGE)));
        people = new People(folder, Words.of("people").say("first-name"));
        people.load();
        settings = new SettingsModel(stored, people);
        use(language(settings.get(SettingsModel.LANGUAGE)));
        sounds = new Lazy<>(() -> new Sounds(() -> settings.get(SettingsModel.SOUND)));
        tables = new Lazy<>(() -> Tablebase.in(folder.path()));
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
        autosave.follow(session);
        Referee referee = new Referee(session, background);
        referee.onTick(autosave::ticked);
        var coach = new LiveCoach(session, background, player -> shown().roster.audience(player), practice::advised);
        game = new LiveGame(
                referee,
                coach,
                new ComputerPlayer(session, coach, background, ComputerPlayer.engines(engineList, random)));
        build(stage);
        stage.show();
        background
                .task()
                .run(
                        progress -> {
                            // The first move will want its name.
                            var unused = Openings.of(Position.standard());
                            PackagedJar.restoreTime();
                            folder.sweep();
                            library.migrate();
                            eraseExpired();
                            return true;
                        },
                        done -> {});
        return window();
    }

    /** Has the other screens made while nobody is using the window, so that each opens at once. */
    public void prepareWhileIdle() {
        preparing = true;
        shown().prepareWhileIdle();
    }

    /** The window as it is now. A change of language replaces it. */
    public WindowModel window() {
        return shown().window;
    }

    /** Finishes writing, and lets go of engines and files. */
    @Override
    public void close() {
        background.close();
        voice.close();
        if (shown != null && game != null) {
            shown.leave();
            game.computer.close();
            library.release();
            autosave.finish();
            shown.storage.finish();
        }
        autosave.release();
    }

    /** Does on another thread what the first board would otherwise wait for. It needs no toolkit. */
    void prepareGame() {
        Stream.of(Sheet.STAUNTON, Sheet.FACES, Sheet.PICTURES).forEach(Sheet::prepare);
        Stream.of("common", "play", "shell", "people", "rules").forEach(Language.current()::file);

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

    private void build(Stage stage) {
        shown = new WindowWiring(this, Objects.requireNonNull(game), settings, stage, shown);
        // The change waits until whatever chose the language, or the person, has finished with this window.
        settings.property(SettingsModel.LANGUAGE).subscribe((old, now) -> background.post(() -> followLanguage(stage)));
    }

    private void followLanguage(Stage stage) {
        Language wanted = language(settings.get(SettingsModel.LANGUAGE));
        if (!wanted.equals(Language.current())) {
            shown().leave();
            prompts.news.set(null);
            use(wanted);
            settings = new SettingsModel(stored, people);
            build(stage);
            if (preparing) {
                shown().prepareWhileIdle();
            }
        }
    }

    private Language language(String code) {
        return Language.of(code).or(() -> Language.of(system.getLanguage())).orElse(Language.ENGLISH);
    }

    private void use(Language language) {
        language.use(system.getCountry());
        // JavaFX takes its own few words from this, such as those of a calendar and of a text field's menu.
        Locale.setDefault(Language.region());
    }

    private WindowWiring shown() {
        return Objects.requireNonNull(shown);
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
