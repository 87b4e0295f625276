package org.jadoube.text;

import org.jadoube.coach.Audience.MoveStyle;
import org.jadoube.coach.Proof;
import org.jadoube.engine.EngineException;
import org.jadoube.engine.Score;
import org.jadoube.engine.opponent.Level;
import org.jadoube.play.PlayerKind;
import org.jadoube.play.Reaction;

/** Words for levels, scores and the failures of engines. */
public final class EngineText {
    private static final Words WORDS = Words.of("engine");
    private static final int LEVEL_MARGIN = 15;

    private EngineText() {}

    /** Such as "Rabbit". */
    public static String name(Level level) {
        return WORDS.say("level." + level.code());
    }

    /** Such as "Rabbit (level 3)". */
    public static String numberedName(Level level) {
        return numbered("level", level).with("name", name(level)).asWritten();
    }

    /** Such as "Level 3". */
    public static String rank(Level level) {
        return numbered("rank", level).asWritten();
    }

    /** The starters, whose codes are 0a to 0d, are numbered apart. */
    private static Sentence numbered(String key, Level level) {
        boolean starter = level.code().startsWith("0");
        return WORDS.sentence(key)
                .with("starter", starter)
                .with("number", starter ? level.ordinal() + 1 : level.code().replace(".5", "½"));
    }

    /** What an opponent says. The number picks one of a few ways to say it. */
    public static String remark(PlayerKind opponent, Reaction reaction, int turn) {
        if (reaction == Reaction.GREETING) {
            return WORDS.say(
                    opponent instanceof PlayerKind.Computer computer
                            ? "hello." + computer.level().code()
                            : "hello.adaptive");
        }
        return reaction == Reaction.NOTHING ? "" : WORDS.say("says." + Words.id(reaction) + "." + (1 + turn % 3));
    }

    public static String description(Level level) {
        return WORDS.say("about." + level.code());
    }

    /** Offers {@link Level#suggestedAfter} to a person who scored 1, 0.5 or 0. */
    public static String suggestion(Level level, double points) {
        Level next = level.suggestedAfter(points);
        if (points > 0.5) {
            return WORDS.say(next == level ? "suggest.top" : "suggest.up", "opponent", name(next));
        }
        return WORDS.say(
                points == 0.5 ? "suggest.same" : next == level ? "suggest.bottom" : "suggest.down",
                "opponent",
                name(next));
    }

    /** Why a request failed. */
    public static String failure(Throwable thrown) {

        return thrown instanceof EngineException failed
                ? WORDS.sentence("failure", failed.failure())
                        .with("engine", failed.engine())
                        .with("detail", failed.detail())
                        .asWritten()
                : WORDS.say("failure.other", "cause", String.valueOf(thrown.getMessage()));
    }

    /** White's score as players write it: "+0.4", "−1.2", "#3". */
    public static String score(Score forWhite) {
        if (forWhite.isMate()) {
            return forWhite.mateIn() == 0 ? "#" : (forWhite.mates() ? "#" : "#−") + Math.abs(forWhite.mateIn());
        }
        return (forWhite.value() >= 5 ? "+" : forWhite.value() <= -5 ? "−" : "") + pawns(forWhite);
    }

    /** Such as "White threatens Qxf7#". */
    public static String threat(Proof proof) {
        return WORDS.sentence("threat")
                .with("side", proof.side())
                .with("move", MoveText.name(proof.from(), proof.first(), MoveStyle.NOTATION))
                .text();
    }

    public static String scoreInWords(Score forWhite) {
        if (forWhite.isMate()) {
            String key =
                    forWhite.mateIn() == 0 ? "score.mate" : forWhite.mates() ? "score.whiteMates" : "score.blackMates";
            return WORDS.say(key, "moves", Math.abs(forWhite.mateIn()));
        }
        boolean level = Math.abs(forWhite.value()) < LEVEL_MARGIN;
        return WORDS.say(
                level ? "score.level" : forWhite.value() > 0 ? "score.white" : "score.black", "pawns", pawns(forWhite));
    }

    private static String pawns(Score score) {
        return Words.decimal(Math.abs(score.value()) / 100.0, 1, 1);
    }
}
