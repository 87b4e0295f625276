package org.jadoube.ui.play;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.engine.opponent.Level;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.library.MyGames;
import org.jadoube.manual.ManualLink;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Player;
import org.jadoube.play.PlayerKind;
import org.jadoube.play.Results;
import org.jadoube.play.Seating;
import org.jadoube.play.StoredMatches;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.store.Setting;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.ScreenModel;
import org.jadoube.ui.common.SettingsModel;
import org.jspecify.annotations.Nullable;

/** New game: an opponent to pick, or two seats to fill. All else opens as it was last used. */
public final class NewGameModel implements ScreenModel {
    public enum GameKind {
        COMPUTER,
        TWO_PLAYERS
    }

    /** The person's colour against the computer. */
    enum ColourChoice {
        WHITE,
        BLACK,
        EITHER
    }

    /** Stands for the opponent that adapts, whose level is settled when the game begins. */
    private static final PlayerKind ADAPTIVE = new PlayerKind.Adaptive(Level.TWO);

    private static final Setting<GameKind> LAST_KIND = Setting.choice("new-game.kind", GameKind.TWO_PLAYERS);
    private static final Setting<ColourChoice> COLOUR = Setting.choice("computer-game.colour", ColourChoice.WHITE);

    private static final Setting<Boolean> GUEST_CHOSEN = Setting.flag("new-game.guest-chosen", false);

    /** Among more people than this, any guess at the second player would be wrong. */
    private static final int FAMILY = 6;

    final ObjectProperty<GameKind> kind = new SimpleObjectProperty<>(GameKind.COMPUTER);
    final ObjectProperty<List<PlayerKind>> opponents = new SimpleObjectProperty<>(List.of());
    /** For whoever is using the program, once their games have been read. Guest has none. */
    final ObjectProperty<@Nullable Level> suggested = new SimpleObjectProperty<>();

    final ObjectProperty<ColourChoice> colour = new SimpleObjectProperty<>();
    final BooleanProperty unfolded = new SimpleBooleanProperty();
    final StringProperty problem = new SimpleStringProperty("");
    final RosterModel people;
    final ObservableValue<Boolean> faceToFace;

    /** Filled in as if the person had White; the colour then turns it round. */
    final MatchFormModel computer;

    final MatchFormModel two;

    private final SettingsModel settings;
    private final EngineList engines;
    private final MyGames myGames;
    private final BackgroundTask suggesting;
    private final RandomGenerator random;
    private final BiConsumer<MatchSettings, Position> onStart;
    private Position onBoard = Position.standard();

    public NewGameModel(
            SettingsModel settings,
            RosterModel people,
            EngineList engines,
            MyGames myGames,
            Background background,
            RandomGenerator random,
            BiConsumer<MatchSettings, Position> onStart) {
        this.settings = settings;
        this.people = people;
        this.engines = engines;
        this.myGames = myGames;
        suggesting = background.task();
        this.random = random;
        this.onStart = onStart;
        computer = form(GameKind.COMPUTER, settings);
        two = form(GameKind.TWO_PLAYERS, settings);
        faceToFace = settings.property(PlayModel.FACE_TO_FACE);
        people.user.subscribe((old, now) -> seatUser());
        // The page may be made before it is opened.
        fillAsLastUsed(false);
    }

    /** The last game's players for a fresh board, on which a person has the first move. */
    public static MatchSettings lastUsed(SettingsModel settings, Roster roster) {
        MatchSettings last = form(settings.get(LAST_KIND), settings).lastUsed(roster);
        MatchSettings ready =
                !last.hasPerson() ? MatchSettings.DEFAULT : last.white().isPerson() ? last : last.swapped();
        boolean nameless =
                ready.white().name().isEmpty() && ready.black().name().isEmpty();
        return nameless || ready.lonePerson().isPresent() ? new Seating(roster).withUserSeated(ready) : ready;
    }

    /** Opens for the same kind of game and the same start as in an earlier window. */
    public void takeOver(NewGameModel earlier) {
        MatchFormModel form = earlier.kind.get() == GameKind.COMPUTER ? earlier.computer : earlier.two;
        open(earlier.kind.get(), earlier.onBoard, form.start.get() == MatchFormModel.Start.BOARD);
    }

    /** Starts afresh, with a position that can be chosen as the start, or is chosen already. */
    public void open(GameKind wanted, Position position, boolean chosen) {
        onBoard = position;
        fillAsLastUsed(chosen);
        seatUser();
        seatPartner();
        unfolded.set(false);
        turnTo(wanted);
    }

    private void fillAsLastUsed(boolean fromBoard) {
        Roster roster = people.roster.get();
        opponents.set(Stream.<PlayerKind>concat(
                        Stream.of(Level.values()).map(level -> new PlayerKind.Computer(level)),
                        Stream.concat(
                                Stream.of(ADAPTIVE),
                                engines.all().stream().map(spec -> new PlayerKind.Outside(spec.name()))))
                .toList());
        computer.open(computer.lastUsed(roster), roster, fromBoard);
        two.open(two.lastUsed(roster), roster, fromBoard);
        Stream.of(two.white, two.black).forEach(seat -> seat.kind.set(PlayerKind.PERSON));
        colour.set(settings.get(COLOUR));
    }

    void turnTo(GameKind wanted) {
        problem.set("");
        kind.set(wanted);
    }

    RosterModel.Portrait portrait(SeatModel seat) {
        Player player = Player.DEFAULT.withKind(seat.kind.get());
        return people.portrait(
                player.isPerson() ? people.seating().seat(seat.person.get().orElse(null), player) : player);
    }

    void toggleFold() {
        unfolded.set(!unfolded.get());
    }

    /** Nobody has both seats: someone who crosses the board changes places with whoever was there. */
    void seat(Side side, @Nullable PersonId id) {
        SeatModel seat = two.seat(side);
        SeatModel other = two.seat(side.other());
        if (id != null && other.person.get().equals(Optional.of(id))) {
            other.person.set(seat.person.get());
        }
        seat.kind.set(PlayerKind.PERSON);
        seat.person.set(Optional.ofNullable(id));
        settings.set(GUEST_CHOSEN, id == null);
    }

    /** Gives both players one clock. A custom one is then asked for. */
    void chooseTime(SeatModel.TimeChoice time) {
        two.white.time.set(time);
        two.black.time.set(SeatModel.TimeChoice.SAME);
        if (time.timing() == SeatModel.Timing.CUSTOM) {
            unfolded.set(true);
        }
    }

    void toggleFaceToFace() {
        settings.update(PlayModel.FACE_TO_FACE, on -> !on);
    }

    void beginAgainst(PlayerKind opponent) {
        Level fitting = suggested.get();
        computer.black.kind.set(
                opponent.equals(ADAPTIVE) && fitting != null ? new PlayerKind.Adaptive(fitting) : opponent);
        settings.set(COLOUR, colour.get());
        begin(
                computer,
                colour.get() == ColourChoice.EITHER ? random.nextBoolean() : colour.get() == ColourChoice.BLACK);
    }

    void beginTwo() {
        begin(two, false);
    }

    private static MatchFormModel form(GameKind kind, SettingsModel settings) {
        return kind == GameKind.TWO_PLAYERS
                ? new MatchFormModel(settings, "new-game", MatchSettings.DEFAULT, Side.WHITE)
                : new MatchFormModel(
                        settings,
                        "computer-game",
                        MatchSettings.DEFAULT
                                .withPlayer(Side.WHITE, Player.DEFAULT.withAid(Player.Aid.COACH, true))
                                .withPlayer(
                                        Side.BLACK, Player.DEFAULT.withKind(new PlayerKind.Computer(Level.FIRST_STEP))),
                        Side.BLACK);
    }

    private void seatUser() {
        Optional<PersonId> user = Optional.ofNullable(people.user.get().id());
        computer.white.person.set(user);
        suggest(user);
        if (!two.black.person.get().equals(user)) {
            two.white.person.set(user);
        }
    }

    /** An empty seat is offered to another of the family, unless Guest was asked for last time. */
    private void seatPartner() {
        List<Person> all = people.roster.get().people();
        if (two.black.person.get().isEmpty()
                && two.white.person.get().isPresent()
                && all.size() <= FAMILY
                && !settings.get(GUEST_CHOSEN)) {
            two.black.person.set(all.stream()
                    .map(Person::id)
                    .filter(id -> !two.white.person.get().equals(Optional.of(id)))
                    .findFirst());
        }
    }

    private void suggest(Optional<PersonId> user) {
        Roster roster = people.roster.get();
        suggested.set(null);
        suggesting.run(
                progress -> Results.of(roster, StoredMatches.summaries(myGames)),
                results -> {
                    suggested.set(user.map(results::get).map(Results::next).orElse(null));
                    // Wins that were stored before there were medals earn theirs now.
                    roster.people()
                            .forEach(person -> people.award(
                                    person,
                                    Objects.requireNonNull(results.get(person.id()))
                                            .medals()));
                },
                unreadable -> {}); // Games and People say so, and choosing an opponent needs no suggestion.
    }

    /** The place among the opponents of the one who was played last. */
    int lastOpponent() {
        PlayerKind last = computer.black.kind.get();
        return Math.max(0, opponents.get().indexOf(last instanceof PlayerKind.Adaptive ? ADAPTIVE : last));
    }

    private void begin(MatchFormModel form, boolean turned) {
        MatchSettings chosen;
        try {
            chosen = form.agree(people.roster.get());
        } catch (IllegalArgumentException wrongTime) {
            unfolded.set(true);
            problem.set(wrongTime.getMessage());
            return;
        }
        settings.set(LAST_KIND, kind.get());
        onStart.accept(
                turned ? chosen.swapped() : chosen,
                switch (form.start.get()) {
                    case STANDARD -> Position.standard();
                    case CHESS960 -> Position.chess960(random.nextInt(960));
                    case ODDS ->
                        form.odds.get().givenBy(turned ? form.giver.get().other() : form.giver.get());
                    case BOARD -> onBoard;
                });
    }

    @Override
    public ManualLink manualPage() {
        return new ManualLink(
                "playing", kind.get() == GameKind.COMPUTER ? "playing-the-computer" : "two-people-at-one-computer");
    }
}
