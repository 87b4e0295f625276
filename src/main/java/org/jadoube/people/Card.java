package org.jadoube.people;

import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Setup;

/**
 * Something that went wrong in a game or an exercise, or an opening that was learnt, and when to practise it next.
 *
 * @param times how often it has gone wrong in play
 * @param lapses how many of those came since it was last solved cleanly
 * @param streak how many times running it has since been solved cleanly, each when due
 */
public record Card(Subject subject, int times, int lapses, int streak, LocalDate due) {
    /** The days of rest after each clean solution. One more solution after the last of them settles the card. */
    private static final List<Integer> INTERVALS = List.of(1, 3, 7, 21);

    public sealed interface Subject {}

    /** A rule that was broken or a principle that was bent, by the id of its lesson. */
    public record LessonTopic(String lesson) implements Subject {}

    /** A move that a file asked for, and that was not found. */
    public record StudyMove(Position position, Move answer) implements Subject {
        public StudyMove {
            if (!position.isLegal(answer)) {
                throw new IllegalArgumentException("The answer must be legal");
            }
        }
    }

    /** A puzzle that was not solved at the first try. Its first move is the opponent's. */
    public record MissedPuzzle(Position start, List<Move> moves) implements Subject {
        public MissedPuzzle {
            moves = List.copyOf(moves);
            if (moves.size() < 2) {
                throw new IllegalArgumentException("A puzzle needs a move and an answer");
            }
        }
    }

    /** A position of the person's openings, which say what to play in it. Its counters are dropped, so a transposition is the same card. */
    public record OpeningPosition(Position position) implements Subject {
        public OpeningPosition {
            Setup setup = position.toSetup();
            position = new Setup(
                            setup.pieces(),
                            setup.turn(),
                            setup.castlingRooks(),
                            position.enPassant().orElse(null),
                            0,
                            1,
                            setup.chess960())
                    .toLoosePosition();
        }
    }

    /** An ending that went wrong in the trainer, with the id of its kind. */
    public record MissedEnding(String kind, Position position) implements Subject {}

    public record Mistake(Position position, Move played, Move better) implements Subject {
        public Mistake {
            if (!position.isLegal(played) || !position.isLegal(better) || played.equals(better)) {
                throw new IllegalArgumentException("A mistake needs two different legal moves");
            }
        }
    }

    public Card {
        if (times < 1 || lapses < 0 || streak < 0) {
            throw new IllegalArgumentException("A card cannot have " + times + " slips and a streak of " + streak);
        }
    }

    public boolean isSettled() {
        return streak > INTERVALS.size();
    }

    public boolean isDue(LocalDate today) {
        return !isSettled() && !due.isAfter(today);
    }

    /** Two cards on one subject as one, which is known only as well as the weaker. */
    Card plus(Card other) {
        return new Card(
                subject,
                times + other.times,
                lapses + other.lapses,
                Math.min(streak, other.streak),
                due.isBefore(other.due) ? due : other.due);
    }

    /** Of two copies of one card, the one that has been through more. */
    Card later(Card other) {
        return Collections.max(
                List.of(this, other),
                Comparator.comparing(Card::times)
                        .thenComparing(Card::due)
                        .thenComparing(Card::streak)
                        .thenComparing(Card::lapses));
    }

    Card repeatedInPlay(LocalDate today) {
        return new Card(subject, times + 1, lapses + 1, 0, today);
    }

    /** Solving a card again before it is due proves nothing, but stumbling on it always counts. */
    Card practised(boolean cleanly, LocalDate today) {
        if (!cleanly) {
            return new Card(subject, times, lapses, 0, today.plusDays(1));
        }
        return isDue(today)
                ? new Card(
                        subject,
                        times,
                        0,
                        streak + 1,
                        today.plusDays(INTERVALS.get(Math.min(streak, INTERVALS.size() - 1))))
                : this;
    }
}
