package org.jadoube.text;

import java.util.List;
import org.jadoube.arbiter.Outcome;
import org.jadoube.play.LevelChange;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Player;
import org.jadoube.play.PlayerKind;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.Remark.Tone;

/** The sentences that need a match's players. */
public final class MatchText {
    private static final Words WORDS = Words.of("play");

    private MatchText() {}

    public static String name(Match match, Side side) {
        String name = ownName(match, side);
        return name.isEmpty() ? PieceText.side(side) : name;
    }

    /** A sentence about one side as "player", and the other as "opponent". */
    public static Sentence about(String key, Match match, Side side) {
        return about(WORDS.sentence(key), match, side);
    }

    private static Sentence about(Sentence sentence, Match match, Side side) {
        return sentence.player("player", side, ownName(match, side))
                .player("opponent", side.other(), ownName(match, side.other()));
    }

    private static String ownName(Match match, Side side) {
        return Words.embedded(shortName(match.settings().player(side)));
    }

    public static String name(PlayerKind kind) {
        if (kind instanceof PlayerKind.Computer computer) {
            return EngineText.numberedName(computer.level());
        }
        if (kind instanceof PlayerKind.Adaptive) {
            return Words.of("engine").say("adaptive");
        }
        return kind instanceof PlayerKind.Outside outside ? outside.engine() : WORDS.say("player.person");
    }

    /** Without a level's number, for where its face is shown too. */
    public static String shortName(Player player) {
        return player.isPerson() ? player.name() : shortName(player.kind());
    }

    public static String shortName(PlayerKind kind) {
        return kind instanceof PlayerKind.Computer computer ? EngineText.name(computer.level()) : name(kind);
    }

    public static String turn(Match match) {
        if (!match.toMove().isPerson()) {
            return WORDS.say("say.thinking", "name", name(match, match.turn()));
        }
        String turn = whoseTurn(match);
        return match.history().plies() > 0
                ? turn
                : Words.sentences(turn, WORDS.say(match.settings().isTimed() ? "say.first-timed" : "say.first"));
    }

    public static String whoseTurn(Match match) {
        return EndingText.turn(match.history().position(), calling(match, match.turn()));
    }

    /** The first draw that may be claimed, and by whom. */
    public static Remark claim(Match match) {
        return EndingText.explain(
                match.history(), match.claims().get(0), match.claimant(), calling(match, match.claimant()));
    }

    /** Explains a refusal. Two people hear by name whose turn it is. */
    public static Remark refusal(Match match, Refusal refusal) {
        Position position = match.history().position();
        Remark why = RefusalText.explain(position, refusal);
        if (refusal.reason() != Refusal.Reason.NOT_YOUR_TURN
                || !match.settings().hasTwoPeople()) {
            return why;
        }
        return why.saying(about("refuse.turn", match, match.turn())
                .piece("piece", position, refusal.attempt().from())
                .asWritten());
    }

    /** Two people are called by their names. Against the computer, the colours are clear enough. */
    private static String calling(Match match, Side side) {
        return match.settings().hasTwoPeople() ? ownName(match, side) : "";
    }

    /** A person's win is cheered, and the computer's is left to the sentence below. */
    public static String headline(Match match, Outcome outcome) {
        Side winner = outcome.winner().orElse(null);
        if (winner == null) {
            return EndingText.headline(outcome);
        }
        if (match.isLostToComputer()) {
            String loser = match.settings().player(winner.other()).name();
            return WORDS.say(loser.isEmpty() ? "end.good-game" : "end.good-game.named", "name", Words.embedded(loser));
        }
        return about(
                        match.isWonByPerson()
                                ? WORDS.sentence("end.wins")
                                : Words.of("rules").sentence("ending.wins"),
                        match,
                        winner)
                .asWritten();
    }

    /** The cause of the ending, a kind word for whoever lost and, against the computer, which level to try next. */
    public static Remark ending(Match match, Outcome outcome) {
        Remark ending = EndingText.explain(match.history(), outcome, side -> calling(match, side));
        Side winner = outcome.winner().orElse(null);
        if (winner != null && match.isLostToComputer()) {
            ending = Remark.of(Tone.ENDING, WORDS.say("end.this-time", "name", name(match, winner)))
                    .then(ending);
        } else if (winner != null && match.settings().player(winner.other()).isPerson()) {
            ending = ending.then(about("end.well-fought", match, winner.other()).asWritten());
        }
        return ending.then(match.isUnratedForHelp() ? WORDS.say("end.unrated") : "")
                .then(LevelChange.after(match)
                        .map(change -> EngineText.suggestion(change.played(), change.points()))
                        .orElse(""))
                .in(match.isWonByPerson() ? Tone.VICTORY : Tone.ENDING);
    }

    /** Empty in the first game between two players. */
    public static String score(Match match) {
        MatchSettings.SeriesScore score =
                match.settings().score().after(match.game().result());
        return match.settings().score().equals(MatchSettings.SeriesScore.NONE)
                ? ""
                : WORDS.sentence("game.score")
                        .with("white", name(match, Side.WHITE))
                        .with("whitePoints", Words.halves(score.white()))
                        .with("blackPoints", Words.halves(score.black()))
                        .with("black", name(match, Side.BLACK))
                        .asWritten();
    }

    /** What touch-move obliges: moving one piece, taking one, or taking one with another. */
    public static Remark touched(Position position, List<Square> binding) {
        boolean own = position.pieceAt(binding.get(0)).orElseThrow().side() == position.turn();
        return Remark.refusal(WORDS.sentence(
                                binding.size() > 1
                                        ? "refuse.touched-both"
                                        : own ? "refuse.touched-own" : "refuse.touched-enemy")
                        .piece("first", position, binding.get(0))
                        .piece("second", position, binding.get(binding.size() - 1))
                        .asWritten())
                .pointing(binding, List.of());
    }
}
