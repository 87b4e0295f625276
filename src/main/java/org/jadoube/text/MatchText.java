package org.jadoube.text;

import java.util.List;
import org.jadoube.arbiter.Outcome;
import org.jadoube.engine.Level;
import org.jadoube.play.LevelChange;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.PlayerKind;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;

/** The sentences that need a match's players. */
public final class MatchText {
    private static final Words WORDS = Words.of("play");

    private MatchText() {}

    public static String name(Match match, Side side) {
        String name = match.settings().player(side).name();
        return name.isEmpty() ? PieceText.side(side) : name;
    }

    public static String name(PlayerKind kind) {
        if (kind instanceof PlayerKind.Computer computer) {
            return EngineText.numberedName(Level.of(computer.level()));
        }
        return kind instanceof PlayerKind.Outside outside ? outside.engine() : WORDS.say("player.person");
    }

    public static String turn(Match match) {
        if (!match.toMove().isPerson()) {
            return WORDS.say("say.thinking", name(match, match.turn()));
        }
        String turn = EndingText.turn(match.history().position());
        return match.history().plies() > 0
                ? turn
                : turn + " " + WORDS.say(match.settings().isTimed() ? "say.first-timed" : "say.first");
    }

    public static String headline(Match match, Outcome outcome) {
        return outcome.winner()
                .map(side -> Words.of("rules").say("ending.wins", name(match, side)))
                .orElse(EndingText.headline(outcome));
    }

    /** The cause of the ending and, after a game against the computer, which level to try next. */
    public static Explanation ending(Match match, Outcome outcome) {
        Explanation cause = EndingText.explain(match.history(), outcome);
        String advice = LevelChange.after(match)
                .map(change -> " " + EngineText.suggestion(change.played(), change.points()))
                .orElse("");
        return new Explanation(cause.sentence() + advice, cause.squares(), cause.arrows());
    }

    /** Empty in the first game between two players. */
    public static String score(Match match) {
        MatchSettings.SeriesScore score =
                match.settings().score().after(match.game().result());
        return match.settings().score().equals(MatchSettings.SeriesScore.NONE)
                ? ""
                : WORDS.say(
                        "game.score",
                        name(match, Side.WHITE),
                        points(score.white()),
                        points(score.black()),
                        name(match, Side.BLACK));
    }

    /** What touch-move obliges: moving one piece, taking one, or taking one with another. */
    public static Explanation touched(Position position, List<Square> binding) {
        boolean own = position.pieceAt(binding.get(0)).orElseThrow().side() == position.turn();
        return new Explanation(
                WORDS.say(
                        binding.size() > 1
                                ? "refuse.touched-both"
                                : own ? "refuse.touched-own" : "refuse.touched-enemy",
                        PieceText.at(position, binding.get(0)),
                        PieceText.at(position, binding.get(binding.size() - 1))),
                binding,
                List.of());
    }

    private static String points(int halves) {
        return (halves == 1 ? "" : Integer.toString(halves / 2)) + (halves % 2 == 1 ? "½" : "");
    }
}
