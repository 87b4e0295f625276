package org.jadoube.coach.tactics;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import org.jadoube.game.Material;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;

/** How hard a line is to find, on the scale of Lichess's puzzles: a weighted sum of what makes a move easy to miss. */
final class Difficulty {
    /** The name of the weight that every line has. */
    static final String BASE = "base";

    private static final int EASIEST = 400;
    private static final int HARDEST = 2800;

    private static final class Fitted {
        static final Properties WEIGHTS = new Properties();

        static {
            try (InputStream in =
                    Objects.requireNonNull(Difficulty.class.getResourceAsStream("difficulty.properties"))) {
                WEIGHTS.load(in);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private final Map<String, Double> features = new TreeMap<>();

    private Difficulty() {}

    static int of(Combination combination, List<Motif> motifs) {
        double sum = weight(BASE)
                + features(combination, motifs).entrySet().stream()
                        .mapToDouble(feature -> feature.getValue() * weight(feature.getKey()))
                        .sum();
        return (int) Math.max(EASIEST, Math.min(HARDEST, Math.round(sum)));
    }

    private static double weight(String name) {
        return Double.parseDouble(Fitted.WEIGHTS.getProperty(name, "0"));
    }

    /** By the names that their weights have. */
    static Map<String, Double> features(Combination combination, List<Motif> motifs) {
        var difficulty = new Difficulty();
        List<LineMove> moves = LineMove.ofSolver(combination);
        if (!moves.isEmpty()) {
            difficulty.describe(moves, motifs);
        }
        return difficulty.features;
    }

    private void describe(List<LineMove> moves, List<Motif> motifs) {
        LineMove first = moves.get(0);
        LineMove last = moves.get(moves.size() - 1);
        Position position = first.before();
        String aim = first.end().isCheckmate() ? "mate" : "win";
        count(aim + "." + Math.min(5, moves.size()), true);
        motifs.forEach(motif -> count("motif." + motif.kind().id(), true));
        count(aim + ".unnamed", motifs.isEmpty());
        count(aim + ".choices", Math.log(position.legalMoves().size()));
        count(aim + ".pieces", position.pieces().size() / 16.0);
        count(aim + ".lead", Math.tanh(Material.lead(first.side(), position) / 4.0));
        count(aim + ".in-check", position.isCheck());
        count(aim + ".queens", position.squaresOf(first.side(), Role.QUEEN).size());
        count("first." + first.role().name().toLowerCase(Locale.ROOT), first.role() != Role.QUEEN);
        if (aim.equals("win")) {
            int gain = Material.lead(first.side(), first.end()) - Material.lead(first.side(), position);
            count("win.gain", Math.max(-1, Math.min(9, gain)) / 3.0);
            count("win.takes-queen", last.prize() == Role.QUEEN.value());
            count("win.ends-quietly", !last.captures());
            count("win.same-piece", moves.size() > 1 && moves.get(1).from() == first.to());
        }
        describe(aim + ".first.", first);
        moves.stream()
                .skip(1)
                .limit(3)
                .forEach(move -> describe(aim + (move.index() == last.index() ? ".last." : ".middle."), move));
    }

    private void describe(String place, LineMove move) {
        Position before = move.before();
        boolean checks = move.after().isCheck();
        boolean offered = Sight.canBeWon(move.after(), move.to())
                && move.prize() < move.role().value()
                && move.role() != Role.KING;
        List<Move> others = before.legalMoves().stream()
                .filter(other -> !other.equals(move.move()))
                .toList();
        count(place + "check", checks && !move.after().isCheckmate());
        count(place + "prize", move.prize() / 3.0);
        count(place + "quiet", !checks && !move.captures());
        count(place + "offer", offered);
        count(place + "takes-last-mover", move.takesLastMover());
        count(
                place + "retreat",
                (move.to().rank() - move.from().rank()) * move.side().forward() < 0);
        count(
                place + "straight",
                move.role() != Role.PAWN
                        && (move.to().rank() == move.from().rank()
                                || move.to().file() == move.from().file()));
        count(place + "other-checks", Math.log1p((double)
                others.stream().filter(other -> before.play(other).isCheck()).count()));
        count(place + "other-captures", Math.log1p((double)
                others.stream().filter(before::isCapture).count()));
        count(
                place + "other-prize",
                others.stream()
                                .filter(before::isCapture)
                                .mapToInt(other -> Math.max(0, Captures.exchange(before, other)))
                                .max()
                                .orElse(0)
                        / 3.0);
        count(place + "replies", Math.log1p(move.after().legalMoves().size()));
        count(place + "can-be-taken", move.after().legalMoves().stream().anyMatch(reply -> reply.to() == move.to()));
    }

    private void count(String name, boolean holds) {
        count(name, holds ? 1 : 0);
    }

    private void count(String name, double amount) {
        if (amount != 0) {
            features.merge(name, amount, Double::sum);
        }
    }
}
