package org.jadoube.learn.exercise;

import java.util.List;
import org.jadoube.game.Shape;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.text.MoveText;
import org.jadoube.text.Remark;

/** Stricter than the move box of a game, since the point is to learn the standard form. */
final class WriteAttempt extends Attempt {
    private final Move move;
    private final String san;

    WriteAttempt(Exercise exercise, Challenge.Write write) {
        super(exercise);
        move = write.move();
        san = MoveText.written(game.position(), move);
    }

    @Override
    void answered(Answer answer) {
        if (!(answer instanceof Answer.Wrote wrote) || wrote.text().isBlank()) {
            return;
        }
        String text = bare(wrote.text());
        // FIDE's Appendix C lets the x be left out.
        if (text.equals(bare(san)) || text.equals(bare(san).replace("x", ""))) {
            game = game.play(move);
            solve(MAX_STARS, text.equals(bare(san)) ? exercise.done() : WORDS.say("write.usual", "move", san));
        } else {
            loseStar(fault(text));
        }
    }

    private Remark fault(String text) {
        Position position = game.position();
        Role role = position.pieceAt(move.from()).orElseThrow().role();
        if (position.isCastling(move)) {
            return wrong("write.castling");
        } else if (text.equalsIgnoreCase(bare(san))) {
            return wrong("write.case");
        } else if (!text.contains(move.to().toString())) {
            return wrong("write.square").at(move.to());
        } else if (role == Role.PAWN) {
            return wrong(position.isCapture(move) ? "write.pawn-capture" : "write.pawn");
        } else if (text.charAt(0) != san.charAt(0)) {
            return Remark.refusal(WORDS.say("write.letter", "piece", role, "letter", san.charAt(0)));
        } else if (text.contains("x") && !position.isCapture(move)) {
            return wrong("write.no-capture");
        }
        return wrong(text.length() < bare(san).length() ? "write.which" : "write.extra");
    }

    private static String bare(String written) {
        return written.replaceAll("[\\s+#=]", "").replace('0', 'O');
    }

    @Override
    public Answer solution() {
        return new Answer.Wrote(san);
    }

    @Override
    AnswerKind input() {
        return AnswerKind.TEXT;
    }

    @Override
    List<Shape> arrows() {
        return state == AttemptState.SOLVED ? List.of() : List.of(arrow(move));
    }
}
