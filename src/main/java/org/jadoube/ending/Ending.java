package org.jadoube.ending;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;

/**
 * The material of an ending, with the stronger side as White. Kings are left out, and the more valuable piece comes first.
 */
public record Ending(List<Role> stronger, List<Role> weaker) {
    public static final int MAX_MEN = 4;

    private static final List<Role> ROLES = List.of(Role.QUEEN, Role.ROOK, Role.BISHOP, Role.KNIGHT, Role.PAWN);

    public Ending {
        stronger = List.copyOf(stronger);
        weaker = List.copyOf(weaker);
    }

    /** The ending of two sides' pieces, in any order. */
    public static Ending of(List<Role> one, List<Role> other) {
        List<Role> first = sorted(one);
        List<Role> second = sorted(other);
        boolean swapped = first.size() == second.size()
                ? !first.isEmpty() && first.get(0).compareTo(second.get(0)) < 0
                : first.size() < second.size();
        return swapped ? new Ending(second, first) : new Ending(first, second);
    }

    public static Ending of(Position position) {
        return of(pieces(position, Side.WHITE), pieces(position, Side.BLACK));
    }

    /** All 35, each after those that it can turn into. */
    public static List<Ending> all() {
        Set<Ending> all = new LinkedHashSet<>();
        for (Role first : ROLES) {
            all.addAll(of(List.of(first), List.of()).withSuccessors());
            for (Role second : ROLES) {
                all.addAll(of(List.of(first, second), List.of()).withSuccessors());
                all.addAll(of(List.of(first), List.of(second)).withSuccessors());
            }
        }
        return List.copyOf(all);
    }

    public int men() {
        return 2 + stronger.size() + weaker.size();
    }

    boolean hasPawn() {
        return stronger.contains(Role.PAWN) || weaker.contains(Role.PAWN);
    }

    /** Such as "KQKR". */
    public String name() {
        return letters(stronger) + letters(weaker);
    }

    /** Every ending that play from this one can reach, each after its own successors, and then this one. */
    List<Ending> withSuccessors() {
        Set<Ending> all = new LinkedHashSet<>();
        nextEndings().forEach(next -> all.addAll(next.withSuccessors()));
        all.add(this);
        return List.copyOf(all);
    }

    /** The endings that one capture, one promotion, or both at once can lead to. Bare kings need no table. */
    List<Ending> nextEndings() {
        return Stream.concat(Stream.of(stronger), changes(stronger))
                .flatMap(one -> Stream.concat(Stream.of(weaker), changes(weaker))
                        .filter(other ->
                                one.equals(stronger) || other.equals(weaker) || one.size() + other.size() < men() - 2)
                        .map(other -> of(one, other)))
                .filter(next -> next.men() > 2 && !next.equals(this))
                .distinct()
                .toList();
    }

    /** What a capture or a promotion can leave of a side's pieces. */
    private static Stream<List<Role>> changes(List<Role> pieces) {
        List<List<Role>> changed = new ArrayList<>();
        for (Role piece : pieces) {
            List<Role> others = new ArrayList<>(pieces);
            others.remove(piece);
            changed.add(others);
            ROLES.stream()
                    .filter(role -> piece == Role.PAWN && role != Role.PAWN)
                    .forEach(role -> changed.add(
                            Stream.concat(others.stream(), Stream.of(role)).toList()));
        }
        return changed.stream();
    }

    private static List<Role> pieces(Position position, Side side) {
        return position.pieces().values().stream()
                .filter(piece -> piece.side() == side && piece.role() != Role.KING)
                .map(Piece::role)
                .toList();
    }

    private static List<Role> sorted(List<Role> pieces) {
        return pieces.stream().sorted(Comparator.reverseOrder()).toList();
    }

    private static String letters(List<Role> pieces) {
        return pieces.stream().map(role -> String.valueOf(role.letter())).collect(Collectors.joining("", "K", ""));
    }
}
