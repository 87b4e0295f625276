package org.jadoube.ui.play;

import java.util.List;
import org.jadoube.arbiter.Outcome;
import org.jadoube.engine.Level;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.PlayerKind;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.store.Trouble;
import org.jadoube.text.DiskText;
import org.jadoube.text.EndingText;
import org.jadoube.text.EngineText;
import org.jadoube.text.Explanation;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;

/** The sentences that need a match's players. */
final class PlayText {
    private static final Words WORDS = Words.of("play");

    private PlayText() {}

    static String name(Match match, Side side) {
        String name = match.terms().player(side).name();
        return name.isEmpty() ? PieceText.side(side) : name;
    }

    static String name(PlayerKind mind) {
        if (mind instanceof PlayerKind.Computer computer) {
            return EngineText.numberedName(Level.of(computer.level()));
        }
        return mind instanceof PlayerKind.Outside outside ? outside.engine() : WORDS.say("mind.person");
    }

    static String turn(Match match) {
        if (!match.toMove().isPerson()) {
            return WORDS.say("say.thinking", name(match, match.turn()));
        }
        String turn = EndingText.turn(match.history().position());
        return match.history().plies() > 0
                ? turn
                : turn + " " + WORDS.say(match.terms().isTimed() ? "say.first-timed" : "say.first");
    }

    static String headline(Match match, Outcome outcome) {
        return outcome.winner()
                .map(side -> Words.of("rules").say("ending.wins", name(match, side)))
                .orElse(EndingText.headline(outcome));
    }

    /** The cause of the ending and, after a game against the computer, which level to try next. */
    static Explanation ending(Match match, Outcome outcome) {
        Explanation cause = EndingText.explain(match.history(), outcome);
        String advice = LevelChange.after(match)
                .map(change -> " " + EngineText.suggestion(change.played(), change.points()))
                .orElse("");
        return new Explanation(cause.sentence() + advice, cause.squares(), cause.arrows());
    }

    /** Empty in the first game between two players. */
    static String score(Match match) {
        MatchSettings.SeriesScore score =
                match.terms().score().after(match.game().result());
        return match.terms().score().equals(MatchSettings.SeriesScore.NONE)
                ? ""
                : WORDS.say(
                        "game.score",
                        name(match, Side.WHITE),
                        points(score.white()),
                        points(score.black()),
                        name(match, Side.BLACK));
    }

    static Explanation touched(Position position, Square square) {
        boolean own = position.pieceAt(square).orElseThrow().side() == position.turn();
        return new Explanation(
                WORDS.say(own ? "refuse.touched-own" : "refuse.touched-enemy", PieceText.at(position, square)),
                List.of(square),
                List.of());
    }

    static String of(Trouble trouble) {
        if (trouble instanceof Trouble.Damaged damaged) {
            return WORDS.say("trouble.damaged", damaged.keptAs());
        }
        if (trouble instanceof Trouble.Unsaved unsaved) {
            return WORDS.say("trouble.unsaved", unsaved.folder(), DiskText.cause(unsaved.cause()));
        }
        return WORDS.say(trouble instanceof Trouble.SecondCopy ? "trouble.second-copy" : "trouble.recovered");
    }

    private static String points(int halves) {
        return (halves == 1 ? "" : Integer.toString(halves / 2)) + (halves % 2 == 1 ? "½" : "");
    }
}
