package org.jadoube.ui.learn.training;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.learn.games.OwnGame;
import org.jadoube.learn.opening.Departure;
import org.jadoube.learn.opening.OpeningPlan;
import org.jadoube.learn.opening.Repertoire;
import org.jadoube.learn.opening.RepertoireException;
import org.jadoube.learn.opening.Repertoires;
import org.jadoube.learn.practice.Round;
import org.jadoube.library.Library;
import org.jadoube.people.Rating;
import org.jadoube.rules.Side;
import org.jadoube.store.FileNames;
import org.jadoube.store.Setting;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Progress;
import org.jadoube.text.FaultText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.PromptsModel.FileRequest;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.saving.SaveModel;

/** The user's openings: where they come from, what is due, and where their games left them. */
public final class OpeningsModel {
    static final List<Integer> DEPTHS = List.of(3, 4, 5, 6, 8, 10, 15, Repertoire.DEEPEST);

    private static final Words WORDS = Words.of("openings");

    /** A game, and where it left the openings. */
    record GameLine(String title, Departure departure) {}

    private record Loaded(Repertoire repertoire, String problem) {}

    public final ObjectProperty<Repertoires> repertoires = new SimpleObjectProperty<>(Repertoires.NONE);

    /** Why a side's file could not be read; empty if it could. */
    final ObjectProperty<Map<Side, String>> problems = new SimpleObjectProperty<>(Map.of());
    /** The latest first. */
    final ObjectProperty<List<GameLine>> departures = new SimpleObjectProperty<>(List.of());

    final SettingsModel settings;
    final RosterModel people;

    private final OwnGamesModel own;
    private final Library library;
    private final SaveModel saver;
    private final PromptsModel prompts;
    private final Navigator navigator;
    private final Supplier<LocalDate> today;
    private final RandomGenerator random;
    private final BackgroundTask reading;
    private final BackgroundTask comparing;
    private final BackgroundTask working;
    private Runnable whenRead = () -> {};

    public OpeningsModel(
            OwnGamesModel own,
            Library library,
            SettingsModel settings,
            SaveModel saver,
            PromptsModel prompts,
            Navigator navigator,
            Supplier<LocalDate> today,
            RandomGenerator random,
            Background background) {
        this.own = own;
        this.library = library;
        this.settings = settings;
        this.saver = saver;
        this.prompts = prompts;
        this.navigator = navigator;
        this.today = today;
        this.random = random;
        people = own.people;
        reading = background.task();
        comparing = background.task();
        working = background.task();
        Observables.watch(
                this::reload,
                settings.property(SettingsModel.WHITE_OPENINGS),
                settings.property(SettingsModel.BLACK_OPENINGS),
                settings.property(SettingsModel.OPENING_DEPTH));
        Observables.watch(this::compare, own.games, repertoires);
    }

    /** Runs some work once the openings are those of the present user. */
    public void whenRead(Runnable work) {
        if (reading.isRunning()) {
            whenRead = work;
        } else {
            work.run();
        }
    }

    void reload() {
        Optional<Path> whiteFile = file(Side.WHITE);
        Optional<Path> blackFile = file(Side.BLACK);
        int depth = settings.get(SettingsModel.OPENING_DEPTH);
        reading.run(
                progress -> List.of(read(whiteFile, Side.WHITE, progress), read(blackFile, Side.BLACK, progress)),
                both -> {
                    problems.set(Map.of(Side.WHITE, both.get(0).problem, Side.BLACK, both.get(1).problem));
                    var now = new Repertoires(both.get(0).repertoire, both.get(1).repertoire, depth);
                    if (!now.equals(repertoires.get())) {
                        repertoires.set(now);
                    }
                    Runnable waiting = whenRead;
                    whenRead = () -> {};
                    waiting.run();
                });
    }

    /** Empty for Jadoube's own openings. */
    Optional<Path> file(Side side) {
        return Optional.of(settings.get(source(side)))
                .filter(name -> !name.isEmpty())
                .flatMap(FileNames::ifSpellable);
    }

    OpeningPlan.Standing standing(Side side) {
        return plan(side).standing();
    }

    void train(Side side, Runnable onLeave, Consumer<Round> begin) {
        OpeningPlan plan = plan(side);
        int rating = Optional.ofNullable(own.games.get())
                .map(OwnGamesModel.OwnGames::rating)
                .orElse((int) Rating.NEWCOMER.value());
        var dice = new Random(random.nextLong());
        working.run(
                progress -> plan.sitting(rating, dice),
                steps -> begin.accept(Round.OfOpenings.of(
                        WORDS.sentence("title").with("side", side).text(), steps, onLeave)));
    }

    /** The positions in which the user left their openings, each once. */
    List<OpeningPlan.Step> missed() {
        return OpeningPlan.missed(
                repertoires.get(),
                departures.get().stream().map(GameLine::departure).toList());
    }

    void chooseFile(Side side) {
        prompts.fileRequest.set(FileRequest.forOne(
                WORDS.say("choose"),
                FileKind.PGN,
                null,
                "",
                file -> working.run(progress -> read(Optional.of(file), side, progress), read -> {
                    if (read.problem.isEmpty()) {
                        settings.set(source(side), file.toAbsolutePath().toString());
                    } else {
                        prompts.warn(read.problem);
                    }
                })));
    }

    /** Opens a side's file in Games. Jadoube's own openings are first saved as a file of the user's. */
    void edit(Side side) {
        file(side)
                .ifPresentOrElse(
                        navigator::open,
                        () -> working.run(
                                progress -> Repertoire.shipped(side),
                                games -> saver.export(
                                        games,
                                        WORDS.sentence("title")
                                                .with("side", side)
                                                .text(),
                                        file -> {
                                            settings.set(
                                                    source(side),
                                                    file.toAbsolutePath().toString());
                                            navigator.open(file);
                                            prompts.tell(WORDS.sentence("copied")
                                                    .with("file", name(file))
                                                    .text());
                                        })));
    }

    void useStandard(Side side) {
        settings.set(source(side), "");
    }

    static String name(Path file) {
        return Words.embedded(String.valueOf(file.getFileName()));
    }

    private OpeningPlan plan(Side side) {
        return new OpeningPlan(
                repertoires.get().of(side), repertoires.get().depth(), people.learning.get(), today.get());
    }

    private void compare() {
        List<OwnGame> games = Optional.ofNullable(own.games.get())
                .map(OwnGamesModel.OwnGames::all)
                .orElse(List.of());
        Repertoires now = repertoires.get();
        comparing.run(
                progress -> {
                    List<GameLine> lines = new ArrayList<>();
                    for (OwnGame game : games) {
                        progress.stopIfCancelled();
                        lines.add(new GameLine(
                                game.title(),
                                Departure.of(
                                        now.of(game.side()), game.read().last().history())));
                    }
                    Collections.reverse(lines);
                    return lines;
                },
                departures::set);
    }

    private Loaded read(Optional<Path> file, Side side, Progress progress) {
        try {
            return new Loaded(
                    file.isEmpty()
                            ? Repertoire.standard(side)
                            : Repertoire.read(library.stream(file.get()), side, progress),
                    "");
        } catch (IOException | RepertoireException failure) {
            String cause = failure instanceof RepertoireException
                    ? String.valueOf(failure.getMessage())
                    : WORDS.sentence("file.unreadable")
                            .with("cause", FaultText.cause(failure))
                            .text();
            return new Loaded(
                    Repertoires.NONE.of(side),
                    Words.sentences(
                            WORDS.sentence("file.refused")
                                    .with("file", name(file.orElseThrow()))
                                    .text(),
                            cause));
        }
    }

    private static Setting<String> source(Side side) {
        return side == Side.WHITE ? SettingsModel.WHITE_OPENINGS : SettingsModel.BLACK_OPENINGS;
    }
}
