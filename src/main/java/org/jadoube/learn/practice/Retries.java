package org.jadoube.learn.practice;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jadoube.coach.Audience.MoveStyle;
import org.jadoube.coach.Review;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.PuzzleGoal;
import org.jadoube.learn.ending.EndingKind;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.learn.exercise.Goal;
import org.jadoube.learn.opening.Repertoire;
import org.jadoube.learn.opening.Repertoires;
import org.jadoube.notation.San;
import org.jadoube.people.Card;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.text.MoveText;

/** Exercises made from positions that went wrong, and from puzzles. */
public final class Retries {
    private Retries() {}

    /** A review's mistakes, to be played again better, each after the moves that led to it. */
    public static List<Drill> ofMistakes(Review review, Side side) {
        return review.mistakes(side).stream()
                .map(advice -> new Drill(improve(advice.game(), advice.move(), "guided.task"), null, 0, null))
                .toList();
    }

    /** A mistake from one of the learner's games. Missing it again makes a card. */
    public static Drill ofMistake(History game, Move played, Move better) {
        return new Drill(
                improve(game, played, "mistake.task"), null, 0, new Card.Mistake(game.position(), played, better));
    }

    /** Missing it makes a card. */
    public static Drill ofPuzzle(Combination puzzle) {
        return new Drill(
                puzzle(puzzle, PuzzleGoal.of(puzzle) == PuzzleGoal.DEFENCE ? "puzzle.defend" : "puzzle.task"),
                null,
                0,
                new Card.MissedPuzzle(puzzle.start(), puzzle.moves()));
    }

    /** Empty for a lesson's card, which has its lesson's exercises, and for a position that has left the learner's openings. */
    static Optional<Drill> ofCard(Card.Subject subject, Repertoires openings) {
        Exercise exercise = null;
        if (subject instanceof Card.Mistake mistake) {
            exercise = improve(History.from(mistake.position()), mistake.played(), "mistake.task");
        } else if (subject instanceof Card.StudyMove study) {
            exercise = askAgain(study);
        } else if (subject instanceof Card.MissedPuzzle missed) {
            exercise = puzzle(Combination.of(missed.start(), missed.moves()), "puzzle.again");
        } else if (subject instanceof Card.MissedEnding ending) {
            exercise = EndingKind.withId(ending.kind())
                    .map(kind -> kind.exercise(ending.position()))
                    .orElse(null);
        } else if (subject instanceof Card.OpeningPosition opening) {
            exercise =
                    openings.at(opening.position()).map(Repertoire.Turn::asked).orElse(null);
        }
        return Optional.ofNullable(exercise).map(made -> new Drill(made, null, 0, subject));
    }

    private static Exercise puzzle(Combination puzzle, String task) {
        return new Exercise(
                Attempt.WORDS.say(task, "side", puzzle.solver()),
                Attempt.WORDS.say(
                        switch (PuzzleGoal.of(puzzle)) {
                            case MATE -> "puzzle.hint.mate";
                            case MATERIAL -> "puzzle.hint.win";
                            case DEFENCE -> "puzzle.hint.defend";
                        },
                        "moves",
                        puzzle.solverMoves()),
                "",
                puzzle.setting(),
                puzzle.solver(),
                new Challenge.FindLine(puzzle.line(), true),
                List.of());
    }

    /** Any sound move will do, and not only the coach's. */
    private static Exercise improve(History game, Move played, String key) {
        Position position = game.position();
        String task = Attempt.WORDS
                .sentence(key)
                .with("number", Integer.toString(position.moveNumber()))
                .with("side", position.turn())
                .with("move", MoveText.name(position, played, MoveStyle.WORDS))
                .text();
        return new Exercise(task, "", "", game, position.turn(), new Challenge.Improve(played), List.of());
    }

    /** A mate may be any mate. */
    private static Exercise askAgain(Card.StudyMove study) {
        Position position = study.position();
        Goal goal = position.play(study.answer()).isCheckmate()
                ? new Goal(Goal.Kind.MATE, "")
                : new Goal(Goal.Kind.PLAY, San.write(position, study.answer()));
        return new Exercise(
                Attempt.WORDS.say("study.again"),
                "",
                "",
                History.from(position),
                position.turn(),
                new Challenge.Solve(List.of(goal), Map.of()),
                List.of());
    }
}
