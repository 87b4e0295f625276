package org.jadoube.ui.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.engine.Level;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.MatchSettings.MatchOption;
import org.jadoube.play.Odds;
import org.jadoube.play.Player;
import org.jadoube.play.PlayerCodes;
import org.jadoube.play.PlayerKind;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.store.Setting;
import org.jadoube.ui.common.SettingsModel;

/** The choices for a new game. They open as they were last used, so one click starts the same game again. */
public final class NewGameModel {
    enum Start {
        STANDARD,
        CHESS960,
        ODDS,
        BOARD
    }

    private static final Setting<Start> START = Setting.choice("new-game.start", Start.STANDARD);
    private static final Setting<Odds> ODDS = Setting.choice("new-game.odds", Odds.KNIGHT);
    private static final Setting<Side> GIVER = Setting.choice("new-game.odds-giver", Side.WHITE);
    private static final Setting<Set<MatchOption>> OPTIONS = new Setting<>(
            "new-game.options", Set.of(), code -> PlayerCodes.set(MatchOption.class, code), PlayerCodes::write);

    final ObjectProperty<List<PlayerKind>> kinds = new SimpleObjectProperty<>(List.of());
    final SeatModel white;
    final SeatModel black;
    final ObjectProperty<Start> start = new SimpleObjectProperty<>();
    final ObjectProperty<Odds> odds = new SimpleObjectProperty<>();
    final ObjectProperty<Side> giver = new SimpleObjectProperty<>();
    final SwitchesModel<MatchOption> options = new SwitchesModel<>(MatchOption.class);
    final StringProperty problem = new SimpleStringProperty("");
    private final SettingsModel settings;
    private final EngineList engines;
    private final RandomGenerator random;
    private final BiConsumer<MatchSettings, Position> onStart;
    private Position onBoard = Position.standard();

    public NewGameModel(
            SettingsModel settings,
            EngineList engines,
            RandomGenerator random,
            BiConsumer<MatchSettings, Position> onStart) {
        this.settings = settings;
        this.engines = engines;
        this.random = random;
        this.onStart = onStart;
        white = new SeatModel(Side.WHITE, settings);
        black = new SeatModel(Side.BLACK, settings);
    }

    public static MatchSettings lastUsed(SettingsModel settings) {
        return new MatchSettings(
                SeatModel.lastUsed(Side.WHITE, settings),
                SeatModel.lastUsed(Side.BLACK, settings),
                settings.get(OPTIONS),
                MatchSettings.SeriesScore.NONE);
    }

    /** Starts afresh, with a position that can be chosen as the start, or is chosen already. */
    public void open(Position position, boolean chosen) {
        onBoard = position;
        List<PlayerKind> all = new ArrayList<>(List.of(PlayerKind.PERSON));
        Stream.of(Level.values()).forEach(level -> all.add(new PlayerKind.Computer(level.number())));
        engines.all().forEach(spec -> all.add(new PlayerKind.Outside(spec.name())));
        kinds.set(all);
        MatchSettings last = lastUsed(settings);
        Stream.of(white, black).forEach(seat -> seat.open(last, all));
        start.set(chosen ? Start.BOARD : settings.get(START));
        odds.set(settings.get(ODDS));
        giver.set(settings.get(GIVER));
        options.set(last.options());
        problem.set("");
    }

    void begin() {
        MatchSettings chosen;
        try {
            Player first = white.player(null);
            chosen =
                    new MatchSettings(first, black.player(first.time()), options.get(), MatchSettings.SeriesScore.NONE);
        } catch (IllegalArgumentException wrongTime) {
            problem.set(wrongTime.getMessage());
            return;
        }
        Stream.of(white, black).forEach(seat -> seat.remember(chosen));
        settings.set(OPTIONS, chosen.options());
        settings.set(GIVER, giver.get());
        settings.set(ODDS, odds.get());
        // The board will hold something else next time, perhaps a finished game.
        if (start.get() != Start.BOARD) {
            settings.set(START, start.get());
        }
        onStart.accept(
                chosen,
                switch (start.get()) {
                    case STANDARD -> Position.standard();
                    case CHESS960 -> Position.chess960(random.nextInt(960));
                    case ODDS -> odds.get().givenBy(giver.get());
                    case BOARD -> onBoard;
                });
    }
}
