package org.jadoube.play;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.arbiter.Claim;
import org.jadoube.arbiter.Outcome;
import org.jadoube.arbiter.Outcome.Cause;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.game.Result;
import org.jadoube.game.Tags;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * One game as it is being played. Each method gives the match after something has happened.
 *
 * @param id tells this game from others with the same moves, so that it is stored once however often it is saved
 * @param offer the side whose offer of a draw stands
 * @param helped whether a move was taken back or the coach was asked, which keeps the game out of the ratings
 */
public record Match(
        String id,
        MatchSettings settings,
        Game game,
        Clock clock,
        @Nullable Outcome outcome,
        @Nullable Side offer,
        boolean helped) {
    /** The id of a game that belongs to a tournament begins with this. */
    public static final String BOOKED = "board_";

    /** A tournament's game, whose id must begin with {@link #BOOKED}. */
    public static Match booked(String id, MatchSettings settings, String event, String round, LocalDate today) {
        Match casual = start(settings, Position.standard(), today);
        Game game = casual.game.withTags(casual.game.tags().with("Event", event).with("Round", round));
        return new Match(id, settings, game, casual.clock, null, null, false);
    }

    public static Match start(MatchSettings settings, Position start, LocalDate today) {
        Tags tags = Tags.NONE
                .with("Event", "Casual game")
                .with("Site", "Jadoube")
                .with("Date", today.toString().replace('-', '.'))
                .with("Round", "-")
                .with("White", nameTag(settings.white()))
                .with("Black", nameTag(settings.black()))
                .with("Result", "*");
        if (settings.isTimed()) {
            String white = timeTag(settings.white());
            String black = timeTag(settings.black());
            tags = tags.with("TimeControl", settings.white().time() == null ? black : white);
            tags = white.equals(black)
                    ? tags
                    : tags.with("WhiteTimeControl", white).with("BlackTimeControl", black);
        }
        Game game = Game.from(start).withTags(tags);
        return new Match(newId(), settings, game, Clock.after(game, settings), null, null, false).judged(Set.of());
    }

    public static String newId() {
        return Long.toHexString(System.currentTimeMillis()) + "-"
                + Integer.toHexString(ThreadLocalRandom.current().nextInt());
    }

    private static String nameTag(Player player) {
        return player.name().isEmpty() ? "?" : player.name();
    }

    private static String timeTag(Player player) {
        return player.time() == null ? "-" : player.time().tag();
    }

    /** Two people change colours. Against the computer, a person keeps the colour that they chose. */
    public Match rematch(LocalDate today) {
        MatchSettings scored = settings.withScore(settings.score().after(game.result()));
        return settings.lonePerson().isPresent()
                ? start(scored, history().start(), today)
                : start(scored.swapped(), Odds.afterSwap(history().start()), today);
    }

    public History history() {
        return game.last().history();
    }

    /** The path to the last move. */
    public NodePath end() {
        return game.endOfLine(NodePath.ROOT);
    }

    public Side turn() {
        return history().position().turn();
    }

    public Player toMove() {
        return settings.player(turn());
    }

    /** Whether it belongs to a tournament, and so keeps its players and has no hints. */
    public boolean isBooked() {
        return id.startsWith(BOOKED);
    }

    /** The game as My games keeps it, with its id and its players'. */
    public Game stored() {
        return MatchTags.write(this);
    }

    public boolean isOver() {
        return outcome != null;
    }

    public boolean isWonByPerson() {
        return outcome != null
                && outcome.winner()
                        .map(settings::player)
                        .filter(Player::isPerson)
                        .isPresent();
    }

    public boolean isLostToComputer() {
        return outcome != null && outcome.winner().isPresent() && !isWonByPerson() && settings.hasPerson();
    }

    /** Whether help has kept this game out of somebody's rating. Guest has none. */
    public boolean isUnratedForHelp() {
        return helped && (settings.white().person() != null || settings.black().person() != null);
    }

    /** Clocks start with the first move, as they do online. */
    public boolean isClockRunning() {
        return settings.isTimed()
                && !isOver()
                && !clock.paused()
                && !game.root().children().isEmpty();
    }

    public List<Claim> claims() {
        return isOver() ? List.of() : Arbiter.claims(history());
    }

    /** Who would claim: the player to move (Article 9.2), or against the computer the person. */
    public Side claimant() {
        return settings.lonePerson().orElse(turn());
    }

    /** Whether a person's last move made a claim possible, which the computer's reply could take away. */
    public boolean awaitsClaim() {
        return claimant() != turn()
                && history().plies() > 0
                && !claims().isEmpty()
                && (claims().contains(Claim.THREEFOLD_REPETITION)
                        || history().position().halfmoves() <= 101);
    }

    public boolean mayResign() {
        return !isOver() && settings.hasPerson();
    }

    /** Two engines can be paused with no clock. */
    public boolean mayPause() {
        return isClockRunning() || clock.paused() || (!settings.hasPerson() && !isOver());
    }

    public boolean isTouchMove() {
        return !isOver() && settings.options().contains(MatchSettings.MatchOption.TOUCH_MOVE);
    }

    /** Whether a person has been offered a draw. */
    public boolean awaitsAnswer() {
        return offer != null && settings.player(offer.other()).isPerson();
    }

    public boolean mayOfferDraw() {
        return mayResign() && offer == null && Arbiter.mayAgreeDraw(history());
    }

    /** How many half-moves a take-back removes: back to a person's turn. Zero when none is allowed. */
    public int takeBackPlies() {
        return takeBackPlies(lastPersonToMove());
    }

    /** How many half-moves go if this side has its last move back. Zero when it may not. */
    public int takeBackPlies(Side taker) {
        int plies = taker == turn() ? 2 : 1;
        boolean byChoice = outcome != null && !outcome.isAutomatic();
        return byChoice || plies > history().plies() || !settings.player(taker).has(Player.Aid.TAKE_BACKS) ? 0 : plies;
    }

    Side lastPersonToMove() {
        return settings.player(turn().other()).isPerson() ? turn().other() : turn();
    }

    /** After a legal move in a game that is not over. It restarts a paused clock, and declines the other side's offer. */
    Match play(Move move) {
        Side mover = turn();
        TimeControl control = toMove().time();
        Clock pressed =
                clock.press(mover, control == null || history().plies() == 0 ? Duration.ZERO : control.increment());
        Game.At at = game.play(end(), move);
        Game played = at.game();
        if (control != null) {
            played = played.annotate(at.path(), notes -> notes.withClock(pressed.left(mover)));
        }
        if (control != null && !control.delay().isZero() && history().plies() > 0) {
            // The clock does not show how much of a delay was used.
            played = played.annotate(at.path(), notes -> notes.withElapsed(clock.spent()));
        }
        Match next =
                new Match(id, settings, played, pressed, null, offer == mover ? offer : null, helped).judged(Set.of());
        return next.awaitsClaim() ? next.withClock(pressed.withPaused(true)) : next;
    }

    Match takeBack(Side taker) {
        NodePath first = NodePath.mainLine(history().plies() - takeBackPlies(taker) + 1);
        Game earlier = game.update(first.parent(), node -> node.withChildren(List.of()))
                .withResult(Result.UNFINISHED);
        return new Match(
                id,
                settings,
                earlier.withTags(earlier.tags().without("Termination")),
                Clock.after(earlier, settings),
                null,
                null,
                true);
    }

    Match elapse(Duration elapsed) {
        TimeControl control = toMove().time();
        if (control == null || !isClockRunning()) {
            return this;
        }
        Match later = withClock(clock.run(turn(), control, elapsed));
        return later.clock.left(turn()).isZero() ? later.ended(Arbiter.flagFall(turn(), Set.of())) : later;
    }

    /** In the light of which sides cannot mate. That may end the game, or turn a resignation or flag fall into a draw. */
    public Match judged(Set<Side> cannotMate) {
        if (outcome == null) {
            return Arbiter.outcome(history(), cannotMate).map(this::ended).orElse(this);
        }
        if (outcome.cause() == Cause.RESIGNATION
                && cannotMate.contains(outcome.side().other())) {
            return ended(Arbiter.resignation(outcome.side(), cannotMate));
        }
        return outcome.cause() == Cause.FLAG_FALL
                        && cannotMate.contains(outcome.side().other())
                ? ended(Arbiter.flagFall(outcome.side(), cannotMate))
                : this;
    }

    Match ended(Outcome ending) {
        Game finished = game.withResult(ending.winner().map(Result::winFor).orElse(Result.DRAW));
        boolean onTime = ending.cause() == Cause.FLAG_FALL || ending.cause() == Cause.FLAG_FALL_DRAWN;
        return new Match(
                id,
                settings,
                finished.withTags(finished.tags().with("Termination", onTime ? "time forfeit" : "normal")),
                clock.withPaused(false),
                ending,
                null,
                helped);
    }

    Match withClock(Clock changed) {
        return new Match(id, settings, game, changed, outcome, offer, helped);
    }

    Match withHelp() {
        return new Match(id, settings, game, clock, outcome, offer, true);
    }

    Match withOffer(@Nullable Side side) {
        return new Match(id, settings, game, clock, outcome, side, helped);
    }

    Match withPlayer(Side side, Player player) {
        Game named = player.name().equals(settings.player(side).name())
                ? game
                : game.withTags(game.tags().with(MatchTags.nameTag(side), nameTag(player)));
        MatchSettings seated = settings.withPlayer(side, player);
        // Somebody new does not inherit the score of earlier games.
        boolean newcomer = history().plies() == 0
                && !Objects.equals(player.person(), settings.player(side).person());
        return new Match(
                id,
                newcomer ? seated.withScore(MatchSettings.SeriesScore.NONE) : seated,
                named,
                clock,
                outcome,
                offer,
                helped);
    }
}
