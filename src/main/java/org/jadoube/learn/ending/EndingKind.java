package org.jadoube.learn.ending;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.exercise.Challenge.Target;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.people.Earned;
import org.jadoube.people.LearnerRecord;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.text.Words;

/** The endings of the trainer, from the easiest. Their ids are part of people's records. */
public enum EndingKind {
    TWO_ROOKS(Target.MATE, "RR", "", 3, 6),
    QUEEN(Target.MATE, "Q", "", 3, 8),
    ROOK(Target.MATE, "R", "", 3, 14),
    PAWN_WIN(Target.WIN, "P", "", 11, 21),
    PAWN_HOLD(Target.DRAW, "", "P", 0, 0),
    QUEEN_AGAINST_PAWN(Target.WIN, "Q", "P", 8, 16),
    ROOK_AGAINST_PAWN(Target.WIN, "R", "P", 13, 20),
    LUCENA(Target.WIN, "RP", "R", 0, 0),
    PHILIDOR(Target.DRAW, "R", "RP", 0, 0),
    TWO_BISHOPS(Target.MATE, "BB", "", 5, 17),
    BISHOP_AND_KNIGHT(Target.MATE, "BN", "", 6, 29);

    /** Positions grow harder until there have been so many. */
    static final int GRADES = 5;

    private static final Words WORDS = Words.of("endings");

    final Target target;
    private final String ours;
    private final String theirs;
    private final int shortest;
    private final int longest;

    /** The last two are the moves to mate at the first grade and at the last. */
    EndingKind(Target target, String ours, String theirs, int shortest, int longest) {
        this.target = target;
        this.ours = ours;
        this.theirs = theirs;
        this.shortest = shortest;
        this.longest = longest;
    }

    public static Optional<EndingKind> withId(String id) {
        return Stream.of(values()).filter(kind -> kind.id().equals(id)).findFirst();
    }

    public String id() {
        return Words.id(this);
    }

    public String title() {
        return WORDS.name("kind", this);
    }

    /** How it is done, which is also the first hint. */
    public String method() {
        return WORDS.name("method", this);
    }

    /** The learner's pieces, without the king. */
    public List<Role> ours() {
        return roles(ours);
    }

    public List<Role> theirs() {
        return roles(theirs);
    }

    /** The side to move is the learner's. */
    public Exercise exercise(Position start) {
        return new Exercise(
                WORDS.name("task", this),
                method(),
                "",
                History.from(start),
                start.turn(),
                new Challenge.PlayOut(target),
                List.of());
    }

    /** The most positions in a row that a learner has finished with no slip and no hint. */
    public int best(LearnerRecord learner) {
        return learner.earned().best("ending:" + id());
    }

    public LearnerRecord scored(LearnerRecord learner, int inARow) {
        return learner.withEarned(Earned.score("ending:" + id(), inARow));
    }

    /** About how many moves the mate should take, at a grade from 0. */
    int movesToMate(int grade) {
        return shortest + (longest - shortest) * grade / (GRADES - 1);
    }

    private static List<Role> roles(String letters) {
        return letters.chars()
                .mapToObj(letter -> Stream.of(Role.values())
                        .filter(role -> role.letter() == letter)
                        .findFirst()
                        .orElseThrow())
                .toList();
    }
}
