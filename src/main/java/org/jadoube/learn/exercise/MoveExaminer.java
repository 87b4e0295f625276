package org.jadoube.learn.exercise;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.search.Searcher;
import org.jadoube.game.Material;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.text.MoveStyle;
import org.jadoube.text.PieceText;
import org.jspecify.annotations.Nullable;

/** The engine's opinion of the moves in one position. Each search starts afresh, so verdicts repeat. */
public final class MoveExaminer {
    private static final SearchLimits LIMITS = SearchLimits.NONE.withDepth(8).withNodes(60_000);
    /** How many hundredths of a pawn a sound move may give up. */
    private static final int MARGIN = 130;
    /** Beyond this score, one way of winning is as good as another. */
    private static final int DECIDED = 900;
    /** How far along a line a beginner can be asked to see. */
    private static final int PLIES_SHOWN = 4;

    final MoveStyle style;

    private final History game;
    private final Map<Move, ScoredLine> lines = new HashMap<>();
    private @Nullable Move best;

    public MoveExaminer(History game, MoveStyle style) {
        this.style = style;
        this.game = game;
    }

    Move best() {
        if (best == null) {
            best = search(LIMITS).first();
        }
        return best;
    }

    public boolean isSound(Move move) {
        Score kept = line(best()).score();
        Score left = line(move).score();
        boolean dropsPiece = !kept.isMate()
                && !left.isMate()
                && kept.value() - left.value() > 2 * MARGIN
                && losesMaterial(line(move));
        return !dropsPiece && worth(best()) - worth(move) <= MARGIN && (!left.isMated() || kept.isMated());
    }

    /** Names the reply that punishes an unsound move. Where none does, the move has merely missed something. */
    Remark explain(Move move) {
        return punishment(move).orElseGet(() -> Remark.wrong("sound.weaker"));
    }

    Optional<Remark> punishment(Move move) {
        ScoredLine line = line(move);
        Position after = game.position().play(move);
        return reply(move)
                .filter(reply -> line.score().isMated() || losesMaterial(line))
                .map(reply -> {
                    String key = after.play(reply).isCheckmate()
                            ? "sound.mated"
                            : line.score().isMated() ? "sound.doomed" : "sound.loses";
                    return Remark.wrong(key, PieceText.side(after.turn()), style.name(after, reply))
                            .along(reply.from(), after.landing(reply));
                });
    }

    Optional<Move> reply(Move move) {
        return line(move).moves().stream().skip(1).findFirst();
    }

    /** Whether a move is the start of a pattern, by the line that is expected to follow. */
    boolean starts(Move move, MotifKind kind) {
        return Motif.in(new Combination(game, line(move).moves())).stream()
                .anyMatch(motif -> motif.kind() == kind && motif.isImmediate());
    }

    private boolean losesMaterial(ScoredLine line) {
        Position position = game.position();
        Side mover = position.turn();
        int before = Material.lead(mover, position);
        for (int ply = 0; ply < line.moves().size(); ply++) {
            Move move = line.moves().get(ply);
            if (ply >= PLIES_SHOWN && !position.isCapture(move)) {
                break;
            }
            position = position.play(move);
        }
        return Material.lead(mover, position) < before;
    }

    private int worth(Move move) {
        return Math.max(-DECIDED, Math.min(DECIDED, line(move).score().value()));
    }

    private ScoredLine line(Move move) {
        return lines.computeIfAbsent(move, only -> search(LIMITS.withOnly(List.of(only))));
    }

    private ScoredLine search(SearchLimits limits) {
        return new Searcher(1).search(game, limits).lines().get(0);
    }
}
