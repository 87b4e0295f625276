package org.jadoube.learn.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;
import org.jadoube.coach.Audience;
import org.jadoube.coach.Judge;
import org.jadoube.ending.Tablebase;
import org.jadoube.game.Shape;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.notation.San;
import org.jadoube.people.LearnerRecord;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Square;
import org.jadoube.text.AdviceText;
import org.jadoube.text.HintText;
import org.jadoube.text.RefusalText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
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
    final Judge judge;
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
    private int wrongTries;
    private final List<String> wrongMoves = new ArrayList<>();

    Attempt(Exercise exercise) {
        this(exercise, new Judge());
    }

    Attempt(Exercise exercise, Judge judge) {
        this.exercise = exercise;
        this.judge = judge;
        game = exercise.start();
    }

    /** Begins an exercise. Races, small games and endings use the random numbers, races the monotonic clock, and endings the tables. */
    public static Attempt at(
            Exercise exercise, Audience audience, RandomGenerator random, LongSupplier nanos, Tablebase tables) {
        Challenge challenge = exercise.challenge();
        if (challenge instanceof Challenge.Find find) {
            return new FindAttempt(exercise, find);
        } else if (challenge instanceof Challenge.Reach reach) {
            return new ReachAttempt(exercise, reach);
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
            return new SolveAttempt(exercise, solve, new AdviceText(audience));
        } else if (challenge instanceof Challenge.FindLine line) {
            return new LineAttempt(exercise, line, new AdviceText(audience));
        } else if (challenge instanceof Challenge.MateIn mate) {
            return new MateAttempt(exercise, mate);
        } else if (challenge instanceof Challenge.Improve improve) {
            return new ImproveAttempt(exercise, improve, new AdviceText(audience));
        } else if (challenge instanceof Study study) {
            return new StudyAttempt(exercise, study, audience, random);
        } else if (challenge instanceof Challenge.PlaySmall play) {
            return new SmallGameAttempt(exercise, play, random);
        } else if (challenge instanceof Challenge.Recall recall) {
            return new RecallAttempt(exercise, recall, new AdviceText(audience));
        }
        // An ending that begins beyond the tables must not stop halfway to build one.
        Tablebase known = tables.covers(exercise.start().position()) ? tables : Tablebase.THREE_MEN;
        return new PlayOutAttempt(exercise, (Challenge.PlayOut) challenge, known, new AdviceText(audience), random);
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
            refusal.ifPresentOrElse(
                    this::refused, () -> judgeMove(game.position().normalise(played.move())));
        } else {
            answered(answer);
        }
    }

    /** The first hint is the exercise's own sentence, or names the piece to move; later ones show what to do next. */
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

    /** Gives the next answer for the learner, which counts as a miss. */
    public final void giveUp() {
        if (state == AttemptState.OPEN) {
            loseStar(Remark.NONE);
            help = Help.ANSWER;
            answer(solution());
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
                List.copyOf(wrongMoves),
                waitsOnTime(),
                study());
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

    Study.@Nullable Progress study() {
        return null;
    }

    /** The sentence of the first hint; empty if naming the piece to move will do. */
    String hintText() {
        return exercise.hint();
    }

    void restart() {}

    /** Judges a legal move. */
    void played(Move move) {}

    /** Judges an answer that is not a move. */
    void answered(Answer answer) {}

    void refused(Refusal refusal) {
        loseStar(explain(refusal, Tone.REFUSAL));
    }

    static Remark wrong(String key) {
        return Remark.refusal(WORDS.say(key));
    }

    final Remark explain(Refusal refusal, Tone tone) {
        return RefusalText.explain(game.position(), refusal).in(tone);
    }

    /** What the judge holds against a move, if anything, in words that do not give the answer away. */
    final Optional<Remark> punishment(History before, Move move, AdviceText coach) {
        return judge.verdict(before, move)
                .fault()
                .map(fault -> coach.withoutAnswer(fault).in(Tone.REFUSAL));
    }

    /** Whether the question in hand has had a wrong try, or its answer has been given away. */
    final boolean wasMissed() {
        return misses > 0;
    }

    final boolean wasHelped() {
        return help != Help.NONE;
    }

    final boolean wasRevealed() {
        return help == Help.ANSWER;
    }

    /** A wrong try that brings help nearer. It costs a star only if it comes to showing the answer. */
    final void countWrongTry(@Nullable Remark why) {
        remark = why;
        faultless = false;
        wrongTries++;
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
            remark = why.pointing(List.of(), List.of());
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

    final void solve(int starsForQuality, String words) {
        solve(starsForQuality, Remark.of(Tone.SUCCESS, words));
    }

    /** Each slip or hint costs a star, but solving always earns one. */
    final void solve(int starsForQuality, Remark why) {
        stars = Math.max(1, Math.min(starsForQuality, MAX_STARS - slips - hints));
        state = AttemptState.SOLVED;
        remark = Remark.of(Tone.SUCCESS, WORDS.say("solved." + stars)).then(why);
    }

    final Shape arrow(Move move) {
        return game.position().isLegal(move)
                ? Shape.of(Shape.Colour.GREEN, game.position(), move)
                : new Shape(Shape.Colour.GREEN, move.from(), move.to());
    }

    private void judgeMove(Move move) {
        Position before = game.position();
        int triesBefore = wrongTries;
        played(move);
        if (wrongTries > triesBefore) {
            wrongMoves.add(San.write(before, move));
        }
    }

    /** The hint, with a ring round the piece to move for those who cannot read it. */
    private @Nullable Remark nudge(@Nullable Answer solution) {
        if (help == Help.NONE || state == AttemptState.SOLVED) {
            return null;
        }
        if (!(solution instanceof Answer.Played played)) {
            return hintText().isEmpty() ? null : Remark.of(Tone.HINT, hintText());
        }
        Remark piece = HintText.piece(game.position(), played.move());
        return hintText().isEmpty() ? piece : piece.saying(hintText());
    }

    private Remark reveal(Answer solution) {
        if (solution instanceof Answer.Played played) {
            return HintText.move(game.position(), played.move());
        } else if (solution instanceof Answer.Pointed pointed) {
            return Remark.of(Tone.HINT, WORDS.say("reveal.square", "square", pointed.square()))
                    .at(pointed.square());
        }
        String text = solution instanceof Answer.Chose chose ? chose.option() : ((Answer.Wrote) solution).text();
        return Remark.of(Tone.HINT, WORDS.say("reveal.answer", "answer", text));
    }
}
