package org.jadoube.learn.exercise;

import java.util.List;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.game.Shape;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.learn.exercise.Remark.Kind;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Refusal;
import org.jadoube.text.MotifText;
import org.jadoube.text.MoveStyle;
import org.jadoube.text.PieceText;
import org.jspecify.annotations.Nullable;

/** A puzzle. A wrong move is answered on the board, and once it is solved the board goes back to show why it works. */
final class LineAttempt extends Attempt {
    /** How long the last move stays on the board, in calls of {@link #proceed}. */
    private static final int BEATS_TO_ADMIRE = 3;

    private final List<Move> line;
    private final MoveStyle style;

    /** As far as the line has been followed rightly. */
    private History reached;

    private @Nullable Remark refutation;
    private @Nullable Move reply;
    private @Nullable Motif motif;
    private int beats;

    LineAttempt(Exercise exercise, Challenge.FindLine challenge, MoveStyle style) {
        super(exercise);
        this.style = style;
        line = challenge.line();
        reached = exercise.start();
        if (challenge.leadIn()) {
            game = reached.previous().orElseThrow();
            awaitReply(reached.lastMove().orElseThrow(), null);
        }
    }

    @Override
    void played(Move move) {
        History before = game;
        game = game.play(move);
        if (game.position().isCheckmate() || (move.equals(line.get(done())) && done() + 1 == line.size())) {
            finish();
        } else if (move.equals(line.get(done()))) {
            withdrawHelp();
            remark = Remark.of(Kind.RIGHT, WORDS.say("line.go-on"));
            awaitReply(line.get(done() + 1), null);
        } else {
            refute(before, move);
        }
    }

    /** Trying an illegal move says nothing about seeing the tactic. */
    @Override
    void refused(Refusal refusal) {
        remark = explain(refusal, Kind.HINT);
    }

    @Override
    public void proceed() {
        if (state == AttemptState.REPLYING && reply != null) {
            game = game.play(reply);
            state = AttemptState.OPEN;
            if (refutation == null) {
                reached = game;
            } else {
                failAndShow(refutation);
            }
        } else if (state == AttemptState.SOLVED && motif != null && waitsOnTime() && ++beats == BEATS_TO_ADMIRE) {
            while (game.plies() > exercise.start().plies() + motif.plies()) {
                game = game.previous().orElseThrow();
            }
        }
    }

    @Override
    boolean waitsOnTime() {
        return super.waitsOnTime() || (motif != null && beats < BEATS_TO_ADMIRE);
    }

    @Override
    List<Shape> arrows() {
        return motif == null || waitsOnTime() ? List.of() : motif.arrows();
    }

    @Override
    void restart() {
        game = reached;
    }

    @Override
    public Answer solution() {
        return new Answer.Played(line.get(done()));
    }

    private int done() {
        return reached.plies() - exercise.start().plies();
    }

    private void awaitReply(Move move, @Nullable Remark refuting) {
        reply = move;
        refutation = refuting;
        state = AttemptState.REPLYING;
    }

    private void refute(History before, Move move) {
        var examiner = new MoveExaminer(before, style);
        if (examiner.isSound(move)) {
            game = before;
            remark = Remark.of(Kind.HINT, WORDS.say("line.good-too"));
        } else if (game.position().isStalemate()) {
            failAndShow(Remark.wrong("goal.no-stalemate"));
        } else {
            Move answer = examiner.reply(move)
                    .orElseGet(() -> game.position().legalMoves().get(0));
            awaitReply(
                    answer,
                    examiner.punishment(move)
                            .orElseGet(() -> Remark.wrong(
                                    "line.gone",
                                    PieceText.side(game.position().turn()),
                                    style.name(game.position(), answer))));
        }
    }

    private void finish() {
        List<Move> moves = game.moves();
        var found =
                new Combination(exercise.start(), moves.subList(exercise.start().plies(), moves.size()));
        motif = Motif.in(found).stream().findFirst().orElse(null);
        String why = motif != null
                ? WORDS.say("line.motif", MotifText.name(motif.kind()), MotifText.why(motif))
                : WORDS.say(found.endsInMate() ? "line.mate" : "line.won");
        solve(MAX_STARS, exercise.done().isEmpty() ? why : exercise.done());
    }
}
