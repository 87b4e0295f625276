package org.jadoube.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jadoube.arbiter.Claim;
import org.jadoube.arbiter.Outcome;
import org.jadoube.coach.Audience.MoveStyle;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.Remark.Tone;

/** Says how a game stands or why it has ended, and shows it where the board can. */
public final class EndingText {
    private static final Words WORDS = Words.of("rules");

    private EndingText() {}

    /** "White wins" or "Draw". */
    public static String headline(Outcome outcome) {
        return outcome.winner()
                .map(side ->
                        WORDS.sentence("ending.wins").player("player", side, "").asWritten())
                .orElse(WORDS.say("ending.draw"));
    }

    public static Remark explain(History history, Outcome outcome) {
        return explain(history, outcome, side -> "");
    }

    /** Explains an ending, calling the players by their names, or by their colours where those are empty. */
    public static Remark explain(History history, Outcome outcome, Function<Side, String> names) {
        Position position = history.position();
        Remark cause = Remark.of(
                Tone.ENDING,
                style -> checkers(repeated(WORDS.sentence("ending", outcome.cause()), history, style), position)
                        .player("player", outcome.side(), names.apply(outcome.side()))
                        .player(
                                "opponent",
                                outcome.side().other(),
                                names.apply(outcome.side().other()))
                        .with("kingSquare", position.king(position.turn()).orElse(null))
                        .asWritten(),
                MoveStyle.NOTATION);
        return switch (outcome.cause()) {
            case CHECKMATE, STALEMATE -> trappedKing(history, cause);
            case THREEFOLD_REPETITION, FIVEFOLD_REPETITION -> cause.pointing(List.of(), repeatedMoves(history));
            default -> cause;
        };
    }

    public static Remark explain(History history, Claim claim, Side claimant) {
        return explain(history, claim, claimant, "");
    }

    public static Remark explain(History history, Claim claim, Side claimant, String name) {
        return Remark.of(
                Tone.ADVICE,
                style -> repeated(WORDS.sentence("claim", claim), history, style)
                        .player("player", claimant, name)
                        .asWritten(),
                MoveStyle.NOTATION);
    }

    /** Whose move it is, and who gives check. */
    public static String turn(Position position) {
        return turn(position, "");
    }

    /** Says whose move it is and who gives check, calling the player by name. */
    public static String turn(Position position, String player) {
        if (!position.isCheck()) {
            return player.isEmpty() ? GameText.turn(position.turn()) : WORDS.say("turn.named", "name", player);
        }
        return checkers(WORDS.sentence("turn.check"), position)
                .player("player", position.turn(), player)
                .asWritten();
    }

    /** Says that the side to move is stalemated, also in a position that belongs to no game. */
    public static String stalemate(Position position) {
        return WORDS.sentence("ending.stalemate")
                .player("player", position.turn(), "")
                .asWritten();
    }

    private static Sentence checkers(Sentence sentence, Position position) {
        return sentence.pieces("checkers", "first", position, position.checkers());
    }

    private static Sentence repeated(Sentence sentence, History history, MoveStyle style) {
        return sentence.with("times", history.occurrences().size())
                .with(
                        "when",
                        Words.list(history.occurrences().stream()
                                .map(time -> when(time, style))
                                .toList()));
    }

    private static String when(History time, MoveStyle style) {
        Position before = time.previous().map(History::position).orElse(null);
        if (before == null) {
            return WORDS.say("repetition.start");
        }
        return style == MoveStyle.WORDS
                ? WORDS.say("repetition.after.words", "number", before.moveNumber())
                : WORDS.say(
                        "repetition.after",
                        "move",
                        MoveText.line(before, List.of(time.lastMove().orElseThrow())));
    }

    private static List<Shape> repeatedMoves(History history) {
        List<History> times = history.occurrences();
        int since = times.get(Math.max(0, times.size() - 2)).plies();
        return history.moves().stream()
                .skip(since)
                .limit(8)
                .filter(move -> !move.isPass())
                .map(move -> Remark.arrow(move.from(), move.to()))
                .toList();
    }

    /** Marks each square that the king cannot use, with an arrow from a piece that guards it. */
    private static Remark trappedKing(History history, Remark cause) {
        Position position = history.position();
        List<Square> squares = new ArrayList<>();
        List<Shape> arrows = new ArrayList<>();
        for (Square king : position.squaresOf(position.turn(), Role.KING)) {
            position.checkers().forEach(checker -> arrows.add(Remark.arrow(checker, king)));
            for (Square target : Square.values()) {
                history.refusal(new Move(king, target))
                        .filter(refusal -> refusal.reason() == Refusal.Reason.KING_INTO_CHECK
                                || refusal.reason() == Refusal.Reason.KINGS_ADJACENT)
                        .ifPresent(refusal -> {
                            squares.add(target);
                            if (Collections.disjoint(refusal.squares(), position.checkers())) {
                                arrows.add(Remark.arrow(refusal.squares().get(0), target));
                            }
                        });
            }
        }
        return cause.pointing(squares, arrows);
    }
}
