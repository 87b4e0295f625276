package org.jadoube.learn.practice;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Review;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.game.Shape;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.learn.exercise.Goal;
import org.jadoube.notation.San;
import org.jadoube.people.Card;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.text.AdviceText;
import org.jadoube.text.MoveStyle;
import org.jadoube.text.PieceText;

/** Exercises made from positions that went wrong, and from puzzles. */
public final class Retries {
    private Retries() {}

    /** A review's mistakes, to be played again better. What the coach said of each comes once it is solved. */
    public static List<Drill> ofMistakes(Review review, Side side, MoveStyle style) {
        List<Drill> drills = new ArrayList<>();
        for (Advice advice : review.mistakes(side)) {
            Move better = advice.better();
            if (better != null) {
                var mistake = new Card.Mistake(advice.before(), advice.move(), better);
                String task = Attempt.WORDS.say(
                        "guided.task",
                        advice.before().moveNumber(),
                        PieceText.side(side),
                        style.name(advice.before(), advice.move()));
                drills.add(new Drill(improve(mistake, task, AdviceText.cause(advice, style)), null, 0, mistake));
            }
        }
        return List.copyOf(drills);
    }

    /** Missing it makes a card. */
    public static Drill ofPuzzle(Combination puzzle) {
        return new Drill(puzzle(puzzle, "puzzle.task"), null, 0, new Card.MissedPuzzle(puzzle.start(), puzzle.moves()));
    }

    /** Empty for a lesson's card, which has its lesson's exercises. */
    static Optional<Drill> ofCard(Card.Subject subject, MoveStyle style) {
        Exercise exercise = null;
        if (subject instanceof Card.Mistake mistake) {
            String played = style.name(mistake.position(), mistake.played());
            exercise = improve(
                    mistake, Attempt.WORDS.say("mistake.task", played), Attempt.WORDS.say("mistake.done", played));
        } else if (subject instanceof Card.StudyMove study) {
            exercise = askAgain(study);
        } else if (subject instanceof Card.MissedPuzzle missed) {
            exercise = puzzle(Combination.of(missed.start(), missed.moves()), "puzzle.again");
        }
        return Optional.ofNullable(exercise).map(made -> new Drill(made, null, 0, subject));
    }

    private static Exercise puzzle(Combination puzzle, String task) {
        return new Exercise(
                Attempt.WORDS.say(task, PieceText.side(puzzle.solver())),
                Attempt.WORDS.say(puzzle.endsInMate() ? "puzzle.hint.mate" : "puzzle.hint.win", puzzle.solverMoves()),
                "",
                puzzle.setting(),
                puzzle.solver(),
                new Challenge.FindLine(puzzle.line(), true),
                List.of());
    }

    /** Any sound move will do, not only the coach's, except that a missed mate in one must be found. */
    private static Exercise improve(Card.Mistake mistake, String task, String done) {
        Position position = mistake.position();
        var avoid = new Goal(Goal.Kind.AVOID, San.write(position, mistake.played()));
        return new Exercise(
                task,
                hint(position, mistake.better()),
                done,
                History.from(position),
                position.turn(),
                new Challenge.Solve(
                        List.of(avoid, goal(Goal.Kind.SOUND, position, mistake.better())),
                        Map.of(),
                        List.of(Shape.of(Shape.Colour.RED, position, mistake.played()))),
                List.of());
    }

    private static Exercise askAgain(Card.StudyMove study) {
        Position position = study.position();
        return new Exercise(
                Attempt.WORDS.say("study.task"),
                hint(position, study.answer()),
                "",
                History.from(position),
                position.turn(),
                new Challenge.Solve(List.of(goal(Goal.Kind.PLAY, position, study.answer())), Map.of()),
                List.of());
    }

    private static Goal goal(Goal.Kind kind, Position position, Move answer) {
        return position.play(answer).isCheckmate()
                ? new Goal(Goal.Kind.MATE, "")
                : new Goal(kind, San.write(position, answer));
    }

    static String hint(Position position, Move move) {
        return Attempt.WORDS.say(
                "mistake.hint",
                PieceText.role(position.pieceAt(move.from()).orElseThrow().role()),
                move.from());
    }
}
