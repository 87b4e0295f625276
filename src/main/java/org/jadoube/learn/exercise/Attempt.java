package org.jadoube.learn.exercise;

import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;
import org.jadoube.game.Shape;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.learn.exercise.Remark.Kind;
import org.jadoube.people.LearnerRecord;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;
import org.jadoube.text.Explanation;
import org.jadoube.text.MoveStyle;
import org.jadoube.text.PieceText;
import org.jadoube.text.RefusalText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * One go at an exercise: it takes answers, and gives a {@link AttemptSnapshot} of how things stand. Starting and judging may
 * search, so keep an attempt on one worker thread.
 */
public abstract class Attempt {
    public static final int MAX_STARS = LearnerRecord.MAX_STARS;

    public static final Words WORDS = Words.of("lessons");

    /** How much help is on show. A second miss brings the hint, and a third the answer. */
    private enum Help {
        NONE,
        HINT,
        ANSWER
    }

    final Exercise exercise;
    History game;
    AttemptState state = AttemptState.OPEN;

    @Nullable
    Remark remark;

    private int slips;
    private int hints;
    private int misses;
    private boolean faultless = true;
    private Help help = Help.NONE;
    private int stars;

    Attempt(Exercise exercise) {
        this.exercise = exercise;
        game = exercise.start();
    }

    /** Begins an exercise. Races and small games use the random numbers, and races the monotonic clock. */
    public static Attempt at(Exercise exercise, MoveStyle style, RandomGenerator random, LongSupplier nanos) {
        Challenge challenge = exercise.challenge();
        if (challenge instanceof Challenge.Find find) {
            return new FindAttempt(exercise, find);
        } else if (challenge instanceof Challenge.Race race) {
            return new RaceAttempt(exercise, race, random, nanos);
        } else if (challenge instanceof Challenge.Choose choose) {
            return new ChooseAttempt(exercise, choose);
        } else if (challenge instanceof Challenge.Write write) {
            return new WriteAttempt(exercise, write);
        } else if (challenge instanceof Challenge.Copy copy) {
            return new CopyAttempt(exercise, copy);
        } else if (challenge instanceof Challenge.Collect collect) {
            return new CollectAttempt(exercise, collect);
        } else if (challenge instanceof Challenge.Provoke provoke) {
            return new ProvokeAttempt(exercise, provoke);
        } else if (challenge instanceof Challenge.Solve solve) {
            return new SolveAttempt(exercise, solve, style);
        } else if (challenge instanceof Challenge.FindLine line) {
            return new LineAttempt(exercise, line, style);
        } else if (challenge instanceof Challenge.MateIn mate) {
            return new MateAttempt(exercise, mate, style);
        } else if (challenge instanceof Challenge.PlaySmall play) {
            return new SmallGameAttempt(exercise, play, random);
        }
        return new PlayOutAttempt(exercise);
    }

    /** Judges an answer. One that comes at the wrong time, or is of the wrong sort, is ignored. */
    public final void answer(Answer answer) {
        proceed();
        if (state != AttemptState.OPEN) {
            return;
        }
        if (answer instanceof Answer.Played played && input() == AnswerKind.MOVE) {
            remark = null;
            Optional<Refusal> refusal = game.refusal(played.move());
            refusal.ifPresentOrElse(this::refused, () -> played(game.position().normalise(played.move())));
        } else {
            answered(answer);
        }
    }

    /** The first hint is the exercise's own sentence; later ones show what to do next. */
    public final void hint() {
        if (state == AttemptState.MISSED) {
            retry();
        }
        if (state == AttemptState.OPEN) {
            hints++;
            faultless = false;
            remark = null;
            help = help == Help.NONE ? Help.HINT : Help.ANSWER;
        }
    }

    /** Goes back to the start. Slips and hints still count. */
    public final void retry() {
        if (state != AttemptState.SOLVED) {
            game = exercise.start();
            state = AttemptState.OPEN;
            remark = null;
            restart();
        }
    }

    /** Lets time pass: the computer replies, and a race's clock is read. */
    public void proceed() {}

    /** A best next answer, while the attempt is open. */
    public abstract Answer solution();

    public final AttemptSnapshot snapshot() {
        Answer solution = state == AttemptState.OPEN && help != Help.NONE ? solution() : null;
        Answer revealed = help == Help.ANSWER ? solution : null;
        return new AttemptSnapshot(
                game,
                state,
                input(),
                targets(),
                marks(),
                arrows(),
                options(),
                prompt(),
                tally(),
                remark,
                revealed == null ? nudge(solution) : reveal(revealed),
                revealed,
                stars,
                faultless,
                waitsOnTime());
    }

    AnswerKind input() {
        return AnswerKind.MOVE;
    }

    List<Square> targets() {
        return List.of();
    }

    List<Square> marks() {
        return List.of();
    }

    List<Shape> arrows() {
        return List.of();
    }

    List<String> options() {
        return List.of();
    }

    String prompt() {
        return "";
    }

    String tally() {
        return "";
    }

    boolean waitsOnTime() {
        return state == AttemptState.REPLYING;
    }

    void restart() {}

    /** Judges a legal move. */
    void played(Move move) {}

    /** Judges an answer that is not a move. */
    void answered(Answer answer) {}

    void refused(Refusal refusal) {
        loseStar(explain(refusal, Kind.WRONG));
    }

    final Remark explain(Refusal refusal, Kind tone) {
        Explanation why = RefusalText.explain(game.position(), refusal);
        return new Remark(tone, why.sentence(), why.squares(), why.arrows(), refusal);
    }

    /** A wrong try that brings help nearer. It costs a star only if it comes to showing the answer. */
    final void countWrongTry(@Nullable Remark why) {
        remark = why;
        faultless = false;
        misses++;
        if (misses == Help.values().length) {
            hints++;
        }
        help = Help.values()[Math.max(help.ordinal(), Math.min(misses - 1, Help.ANSWER.ordinal()))];
    }

    final void loseStar(Remark why) {
        slips++;
        countWrongTry(why);
    }

    /** A slip that leaves the board as it went wrong, to be looked at. The third goes straight back, to show the move. */
    final void failAndShow(Remark why) {
        loseStar(why);
        state = AttemptState.MISSED;
        if (misses > Help.ANSWER.ordinal()) {
            retry();
            remark = Remark.of(why.tone(), why.text());
        }
    }

    /** The learner's own moves, where the other side replies to each. */
    final int movesMade() {
        return (game.plies() - exercise.start().plies() + 1) / 2;
    }

    /** Each new question in an exercise begins without help. */
    final void withdrawHelp() {
        misses = 0;
        help = Help.NONE;
    }

    final void solve() {
        solve(MAX_STARS, exercise.done());
    }

    /** Each slip or hint costs a star, but solving always earns one. */
    final void solve(int starsForQuality, String words) {
        stars = Math.max(1, Math.min(starsForQuality, MAX_STARS - slips - hints));
        state = AttemptState.SOLVED;
        remark = Remark.of(Kind.RIGHT, (WORDS.say("solved." + stars) + " " + words).strip());
    }

    final Shape arrow(Move move) {
        return game.position().isLegal(move)
                ? Shape.of(Shape.Colour.GREEN, game.position(), move)
                : new Shape(Shape.Colour.GREEN, move.from(), move.to());
    }

    /** The hint, with a ring round the piece to move for those who cannot read it. */
    private @Nullable Remark nudge(@Nullable Answer solution) {
        if (help == Help.NONE || state == AttemptState.SOLVED) {
            return null;
        }
        Remark hint = Remark.of(Kind.HINT, exercise.hint());
        return solution instanceof Answer.Played played ? hint.at(played.move().from()) : hint;
    }

    private Remark reveal(Answer solution) {
        if (solution instanceof Answer.Played played) {
            Shape arrow = arrow(played.move());
            Role promotion = played.move().promotion();
            // The squares are named for those who cannot see the arrow.
            String text = promotion == null
                    ? WORDS.say("reveal.move", arrow.from(), arrow.to())
                    : WORDS.say("reveal.promotion", arrow.from(), arrow.to(), PieceText.role(promotion));
            return Remark.of(Kind.HINT, text).along(arrow.from(), arrow.to());
        } else if (solution instanceof Answer.Pointed pointed) {
            return Remark.of(Kind.HINT, WORDS.say("reveal.square", pointed.square()))
                    .at(pointed.square());
        }
        String text = solution instanceof Answer.Chose chose ? chose.option() : ((Answer.Wrote) solution).text();
        return Remark.of(Kind.HINT, WORDS.say("reveal.answer", text));
    }
}
