package org.jadoube.ui.play;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.arbiter.Outcome;
import org.jadoube.coach.Audience;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.game.opening.Opening;
import org.jadoube.game.opening.Openings;
import org.jadoube.language.OpeningNames;
import org.jadoube.learn.Syllabus;
import org.jadoube.learn.practice.PracticeLog;
import org.jadoube.manual.ManualLink;
import org.jadoube.people.Earned;
import org.jadoube.people.Medal;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.play.ComputerPlayer;
import org.jadoube.play.GameSummary;
import org.jadoube.play.LevelChange;
import org.jadoube.play.LiveCoach;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.MatchSettings.MatchOption;
import org.jadoube.play.Player;
import org.jadoube.play.PlayerKind;
import org.jadoube.play.Reaction;
import org.jadoube.play.Referee;
import org.jadoube.play.Seating;
import org.jadoube.play.Session;
import org.jadoube.play.TimeControl;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.sound.Sound;
import org.jadoube.sound.Sounds;
import org.jadoube.store.Setting;
import org.jadoube.task.Background;
import org.jadoube.text.EngineText;
import org.jadoube.text.MatchText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.board.BoardModel;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.ScreenModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.moves.GameModel;
import org.jadoube.ui.moves.GameModel.ClockFace;
import org.kordamp.ikonli.feather.Feather;

/** The game being played: keeps the board and the session in step, and says how the game stands. */
public final class PlayModel implements ScreenModel, GameModel.GameOwner {
    private static final Words WORDS = Words.of("play");
    static final Setting<Boolean> FACE_TO_FACE = Setting.flag("face-to-face", false);

    record Rival(Picture picture, String says) {}

    public final GameModel game;
    final Session session;
    final LiveCoach coach;
    final ObjectProperty<Match> match = new SimpleObjectProperty<>();
    /** Nothing has been chosen or played since the window opened, so the ways to start are on offer. */
    final BooleanProperty undecided = new SimpleBooleanProperty();

    /** Whether two people are playing with the screen flat between them. */
    final ObservableValue<Boolean> faceToFace;

    final QuestionsModel questions;
    private final RosterModel people;
    private final PracticeLog practice;
    private final Navigator navigator;
    private final Sounds sounds;

    /** The medal that the game on the board has just won. */
    private Medal newMedal = Medal.NONE;

    public PlayModel(
            Session session,
            Referee referee,
            ComputerPlayer computer,
            LiveCoach coach,
            RosterModel people,
            PracticeLog practice,
            Navigator navigator,
            SettingsModel settings,
            Sounds sounds,
            SpeechModel speech,
            Background background) {
        this.session = session;
        this.coach = coach;
        this.people = people;
        this.practice = practice;
        this.navigator = navigator;
        this.sounds = sounds;
        game = new GameModel(this, settings, sounds, speech, background);
        questions = new QuestionsModel(
                session,
                words -> game.say(Message.of(Tone.PLAIN, Words.sentences(words, MatchText.whoseTurn(session.match())))),
                background);
        background.hold(session.listen(this::changed));
        background.hold(referee.onTick(this::showClocks));
        background.hold(computer.onDecline(side -> game.say(
                Message.of(Tone.PLAIN, WORDS.say("say.declined", "name", MatchText.name(session.match(), side))))));
        background.hold(computer.onFailure(failure -> game.say(Message.of(
                Tone.REFUSAL,
                EngineText.failure(failure),
                resume("game.resume"),
                new Action(WORDS, "game.take-over", computer::handOver).icon(Feather.USER)))));
        undecided.set(session.match().history().plies() == 0);
        faceToFace = Observables.derive(
                () -> isFaceToFace(session.match()) && !undecided.get(),
                match,
                undecided,
                settings.property(FACE_TO_FACE));
        faceToFace.subscribe(game.board.faceToFace::set);
        questions.open.subscribe((old, now) -> asked(now));
        orient(session.match(), true);
        navigate(session.match().end());
        people.portraits.subscribe(all -> reseat(false));
        people.user.subscribe((old, now) -> reseat(!Objects.equals(old.id(), now.id())));
    }

    /** A game that was chosen in an earlier window stays chosen, also before its first move. */
    public void takeOver(PlayModel earlier) {
        undecided.set(earlier.undecided.get());
    }

    public boolean isAgainstComputer() {
        return session.match().settings().lonePerson().isPresent();
    }

    @Override
    public void setInSight(boolean inSight) {
        if (!inSight) {
            lookAway();
        }
    }

    @Override
    public Optional<Game.At> shown() {
        return Optional.of(game.shown.get());
    }

    /** Another screen or a dialog has come in front of the board. */
    public void lookAway() {
        game.stopAutoplay();
        game.board.endPreview();
        session.lookAway();
    }

    @Override
    public void navigate(NodePath path) {
        Match now = session.match();
        game.show(new Game.At(now.game(), path));
        match.set(now);
        showPlayers(now);
        game.board.setMode(isPersonsTurn() ? BoardModel.Mode.PLAY : BoardModel.Mode.WATCH);
        game.board.setAids(
                now.toMove().has(Player.Aid.HIGHLIGHTS),
                now.settings().options().contains(MatchOption.ALWAYS_QUEEN));
        showClocks(now);
        game.say(narration(now));
    }

    @Override
    public boolean mayAttempt() {
        session.tick();
        Match now = session.match();
        if (now.isOver()) {
            game.refuse(Remark.refusal(Words.of("rules").say("refusal.game-over")), afterGame(now));
        } else if (isBrowsing()) {
            game.refuse(Remark.refusal(WORDS.say("refuse.browsing")), dismiss("game.return"));
        } else if (!now.toMove().isPerson()) {
            game.refuse(
                    Remark.refusal(WORDS.say("refuse.computer", "name", MatchText.name(now, now.turn()))),
                    narration(now).actions().toArray(Action[]::new));
        }
        return isPersonsTurn();
    }

    @Override
    public void play(Move move) {
        if (!session.play(move) && !session.match().isOver()) {
            game.refuse(MatchText.touched(game.history().position(), session.binding()));
        }
    }

    @Override
    public void touched(Square square) {
        if (!isBrowsing()) {
            session.touch(square);
        }
    }

    @Override
    public Remark explain(Position position, Refusal refusal) {
        return MatchText.refusal(session.match(), refusal);
    }

    @Override
    public Action[] refused(Refusal refusal) {
        Position position = game.history().position();
        practice.refused(session.match().toMove(), position, refusal);
        return new Action[] {lesson("game.lesson", Syllabus.lessonOn(refusal, position), position.turn())};
    }

    /** The lesson is for whoever has that side, and so its stars are theirs. */
    Action lesson(String key, String id, Side side) {
        return new Action(WORDS, key, () -> {
                    MatchSettings settings = session.match().settings();
                    Optional<Person> seated = people.seating().personIn(settings.player(side));
                    boolean userSitsOpposite = people.seating()
                            .personIn(settings.player(side.other()))
                            .filter(other -> other.id().equals(people.user.get().id()))
                            .isPresent();
                    if (seated.isPresent()
                            || (userSitsOpposite && settings.player(side).isPerson())) {
                        people.choose(seated.map(Person::id).orElse(null));
                    }
                    navigator.openLesson(id);
                })
                .icon(Feather.BOOK_OPEN);
    }

    /** The people whose time the game is taking. */
    public Set<PersonId> peoplePlaying() {
        Match now = session.match();
        return now.isOver() || now.history().plies() == 0
                ? Set.of()
                : Stream.of(Side.values())
                        .flatMap(
                                side -> people.seating().personIn(now.settings().player(side)).stream())
                        .map(Person::id)
                        .collect(Collectors.toSet());
    }

    /** One of our opponents and what it says, while it is playing a person. */
    Optional<Rival> rival() {
        Match now = session.match();
        return now.settings()
                .lonePerson()
                .map(Side::other)
                .filter(side -> !(now.settings().player(side).kind() instanceof PlayerKind.Outside))
                .map(side -> {
                    PlayerKind kind = now.settings().player(side).kind();
                    return new Rival(
                            Picture.of(kind),
                            EngineText.remark(
                                    kind, Reaction.to(now, side), now.history().plies() / 2));
                });
    }

    /** Gives the winner their medal, and notes it if they did not have it. */
    private void awardMedal(Match over) {
        for (Side side : Side.values()) {
            Earned won = GameSummary.of(over).medalFor(side);
            Optional<Person> winner = people.seating().personIn(over.settings().player(side));
            if (winner.isPresent()
                    && over.settings().player(side.other()).kind() instanceof PlayerKind.Computer computer
                    && Medal.against(computer.level(), won)
                                    .compareTo(Medal.against(
                                            computer.level(),
                                            winner.get().learning().earned()))
                            > 0) {
                newMedal = Medal.against(computer.level(), won);
                people.award(winner.get(), won);
            }
        }
    }

    @Override
    public boolean takes(Move attempt) {
        boolean advised = !isBrowsing() && coach.isAlongArrow(attempt);
        if (advised) {
            coach.playBetter();
        }
        return advised;
    }

    @Override
    public boolean isComputer(Side side) {
        return !session.match().settings().player(side).isPerson();
    }

    Audience audience(Side side) {
        return people.audience(session.match().settings().player(side));
    }

    boolean isBrowsing() {
        return !game.history().equals(session.match().history());
    }

    boolean isPersonsTurn() {
        return !isBrowsing()
                && !session.match().isOver()
                && session.match().toMove().isPerson();
    }

    String title() {
        History shown = game.history();
        return Optional.of(shown)
                .filter(played -> played.plies() > 0)
                .flatMap(Openings::of)
                .map(Opening::name)
                .map(OpeningNames::local)
                .orElse(WORDS.say(shown.start().isChess960() ? "start.chess960" : "game.untitled"));
    }

    void takeBack() {
        session.takeBack();
    }

    void takeBack(Side side) {
        session.takeBack(side);
    }

    void togglePause() {
        session.setPaused(!session.match().clock().paused());
    }

    void offerDraw(Side side) {
        session.offerDraw(side);
    }

    /** Whom the keyboard and the menus speak for: the one person, or else whoever is to move. */
    Side sideAtKeys() {
        return session.match().settings().lonePerson().orElse(session.match().turn());
    }

    void toggleFaceToFace() {
        game.board.settings.update(FACE_TO_FACE, on -> !on);
    }

    void claim() {
        if (!session.claimDraw()) {
            game.refuse(Remark.refusal(WORDS.say("refuse.claim")));
        }
    }

    void adjust() {
        game.say(
                session.adjust()
                        ? Message.of(Tone.PLAIN, WORDS.say("say.adjust"))
                        : Message.of(Tone.REFUSAL, WORDS.say("refuse.adjust")));
    }

    void rematch() {
        playNext(session.match().rematch(practice.today().get()));
    }

    void review() {
        navigator.review(session.match().game());
    }

    private void changed(Match before, Match after) {
        if (!before.history().equals(after.history()) || !before.id().equals(after.id())) {
            game.stopAutoplay();
            orient(after, !before.id().equals(after.id()));
        }
        if (!before.id().equals(after.id()) || after.history().plies() > 0 || after.isOver()) {
            undecided.set(false);
        }
        if (before.history().plies() == 0 && after.history().plies() > 0) {
            Stream.of(after.settings().white(), after.settings().black())
                    .map(Seating::idOf)
                    .forEach(practice.people()::notePlaying);
        }
        if (!after.isOver()) {
            newMedal = Medal.NONE;
        } else if (!before.isOver()) {
            awardMedal(after);
        }
        navigate(after.end());
        if (after.isOver() && !before.isOver()) {
            sounds.play(after.isWonByPerson() ? Sound.VICTORY : after.isLostToComputer() ? Sound.DEFEAT : Sound.END);
            if (after.isWonByPerson()) {
                game.board.celebrate();
            }
        }
    }

    /** The computer's next game is with whoever is using the program by then. */
    private void playNext(Match next) {
        session.replace(next);
        reseat(isAgainstComputer());
    }

    private void reseat(boolean userChanged) {
        MatchSettings seated = people.seating().reseated(session.match(), userChanged);
        Stream.of(Side.values()).forEach(side -> session.change(side, seated.player(side)));
        showPlayers(session.match());
    }

    private void showPlayers(Match now) {
        game.players.set(Map.of(
                Side.WHITE,
                people.portrait(now.settings().white()),
                Side.BLACK,
                people.portrait(now.settings().black())));
    }

    private void orient(Match now, boolean fresh) {
        Optional<Side> person = now.settings().lonePerson();
        if (person.isEmpty()
                && now.settings().options().contains(MatchOption.TURN_BOARD)
                && !now.isOver()
                && !isFaceToFace(now)) {
            game.board.bottom.set(now.turn());
        } else if (fresh) {
            game.board.bottom.set(person.orElse(Side.WHITE));
        }
    }

    private void showClocks(Match now) {
        Map<Side, ClockFace> faces = new EnumMap<>(Side.class);
        for (Side side : Side.values()) {
            TimeControl control = now.settings().player(side).time();
            Duration left = now.clock().left(side);
            if (control != null) {
                faces.put(side, new ClockFace(left, now.isClockRunning() && now.turn() == side, control.isLow(left)));
            }
        }
        ClockFace face = faces.get(now.turn());
        if (face != null
                && face.low()
                && face.running()
                && now.toMove().isPerson()
                && !game.clocks.get().getOrDefault(now.turn(), face).low()) {
            sounds.play(Sound.LOW_TIME);
        }
        game.clocks.set(faces);
    }

    private Message narration(Match now) {
        Outcome outcome = now.outcome();
        String turn = MatchText.whoseTurn(now);
        if (isBrowsing()) {
            return Message.of(Tone.PLAIN, WORDS.say("say.browsing"), dismiss("game.return"));
        }
        if (outcome != null) {
            Picture picture =
                    outcome.winner().map(side -> winnersPicture(now, side)).orElse(Picture.TWO_PLAYERS);
            Remark ending = MatchText.ending(now, outcome);
            if (newMedal != Medal.NONE) {
                Side beaten = outcome.winner().orElseThrow().other();
                ending = Remark.of(
                                ending.tone(),
                                WORDS.sentence("medal.won", newMedal)
                                        .with(
                                                "opponent",
                                                MatchText.shortName(
                                                        now.settings().player(beaten)))
                                        .asWritten())
                        .then(ending);
                picture = Picture.of(newMedal);
            }
            return Message.of(ending, afterGame(now))
                    .headed(MatchText.headline(now, outcome))
                    .pictured(picture);
        }
        if (questions.open.get().isPresent() && !now.settings().hasTwoPeople()) {
            return questions.open.get().get().message();
        }
        boolean held = now.clock().paused() && now.awaitsClaim();
        if (now.clock().paused() && !held) {
            return Message.of(Tone.ADVICE, turn, resume("game.resume")).headed(WORDS.say("say.paused"));
        }
        if (now.claims().isEmpty()) {
            return Message.of(Tone.PLAIN, MatchText.turn(now));
        }
        Remark why = MatchText.claim(now);
        Action claim = new Action(WORDS, "game.claim", this::claim).icon(Feather.CHECK);
        return held
                ? Message.of(why, claim, resume("game.play-on"))
                : Message.of(Remark.of(Tone.ADVICE, turn).then(why), claim);
    }

    /** The winner's face, unless a person has beaten the computer or has no face of their own. */
    private Picture winnersPicture(Match over, Side winner) {
        Player player = over.settings().player(winner);
        RosterModel.Portrait portrait = people.portrait(player);
        return player.isPerson() && (portrait.id() == null || !over.settings().hasTwoPeople())
                ? Picture.TROPHY
                : portrait.picture();
    }

    private Action[] afterGame(Match over) {
        if (over.isBooked()) {
            return new Action[] {
                new Action(WORDS, "game.tournament", () -> navigator.showTournamentOf(over.id())).icon(Feather.AWARD),
                new Action(WORDS, "game.review", this::review).icon(Feather.SEARCH)
            };
        }
        Stream<Action> level = LevelChange.after(over).filter(change -> change.suggested() != change.played()).stream()
                .map(change -> new Action(
                                "game.level",
                                WORDS.say("game.level", "opponent", EngineText.name(change.suggested())),
                                () -> playNext(Match.start(
                                        change.applyTo(over.settings(), EngineText.numberedName(change.suggested())),
                                        over.history().start(),
                                        practice.today().get())))
                        .picture(Picture.of(new PlayerKind.Computer(change.suggested()))));
        return Stream.concat(
                        Stream.of(
                                new Action(WORDS, "game.rematch", this::rematch).icon(Feather.REFRESH_CW),
                                new Action(WORDS, "game.review", this::review).icon(Feather.SEARCH)),
                        level)
                .toArray(Action[]::new);
    }

    /** Each of two people has a place for questions. One person reads them where everything else is said. */
    private void asked(Optional<QuestionsModel.Question> question) {
        if (!session.match().settings().hasTwoPeople()) {
            navigate(session.match().end());
        } else {
            question.ifPresent(asked -> game.speech.add(asked.text()));
        }
    }

    private boolean isFaceToFace(Match now) {
        return now.settings().hasTwoPeople() && game.board.settings.get(FACE_TO_FACE);
    }

    Action resume(String key) {
        return new Action(WORDS, key, () -> session.setPaused(false)).icon(Feather.PLAY);
    }

    /** The way back to the present position and its message. */
    private Action dismiss(String key) {
        return new Action(WORDS, key, () -> navigate(session.match().end())).icon(Feather.PLAY);
    }

    @Override
    public ManualLink manualPage() {
        return ManualLink.to("playing");
    }
}
