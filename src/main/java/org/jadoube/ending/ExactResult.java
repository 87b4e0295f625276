package org.jadoube.ending;

/**
 * How a position ends with best play, for the side to move. The fifty-move rule is ignored. The better result is the greater.
 *
 * @param plies the half-moves until mate, or 0 for a draw
 */
public record ExactResult(Kind kind, int plies) implements Comparable<ExactResult> {
    public static final ExactResult DRAW = new ExactResult(Kind.DRAW, 0);

    public enum Kind {
        LOSS,
        DRAW,
        WIN
    }

    /** A table holds 0 for a draw, and otherwise one more than the plies. The side that moves last gives mate. */
    static ExactResult ofEntry(int entry) {
        return entry == 0 ? DRAW : new ExactResult(entry % 2 == 0 ? Kind.WIN : Kind.LOSS, entry - 1);
    }

    /** The winner's moves until mate. */
    public int moves() {
        return (plies + 1) / 2;
    }

    /** The result for the side whose move led here. */
    public ExactResult beforeTheMove() {
        return kind == Kind.DRAW ? this : new ExactResult(kind == Kind.WIN ? Kind.LOSS : Kind.WIN, plies + 1);
    }

    @Override
    public int compareTo(ExactResult other) {
        if (kind != other.kind) {
            return kind.compareTo(other.kind);
        }
        return kind == Kind.WIN ? Integer.compare(other.plies, plies) : Integer.compare(plies, other.plies);
    }
}
