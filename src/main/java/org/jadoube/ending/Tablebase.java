package org.jadoube.ending;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.jadoube.bitboard.Attacks;
import org.jadoube.bitboard.Board;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.store.DataFolder;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Answers for positions with few men. A table is read or built when it is first needed, so any method may block. Any thread may
 * call them.
 */
public final class Tablebase {
    /** The endings of three men, which are built in a moment and so are never stored. */
    public static final Tablebase THREE_MEN = new Tablebase(3, null);

    /** A table of four men takes 8 or 16 MB. */
    private static final int MAX_IN_MEMORY = 8;

    private static final int MATERIAL_KEYS = 2 * weight(Board.QUEEN) + 1;

    /** A move, and the result that it leaves for its player. */
    public record RankedMove(Move move, ExactResult result) {}

    private final int men;
    private final @Nullable TableCache cache;
    /** The one that was used longest ago comes first. */
    private final Map<Ending, EndingTable> tables = Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true));

    private final ReentrantLock building = new ReentrantLock();

    Tablebase(int men, @Nullable TableCache cache) {
        this.men = men;
        this.cache = cache;
    }

    /** All the endings, with the tables kept in a data folder's cache. */
    public static Tablebase in(Path dataFolder) {
        return new Tablebase(
                Ending.MAX_MEN, new TableCache(DataFolder.cacheOf(dataFolder).resolve("endings")));
    }

    /** Whether the position has both kings, few enough men, and no right to castle, which the tables leave out. */
    public boolean covers(Position position) {
        Board board = position.toBoard();
        return Long.bitCount(board.occupied()) <= men
                && Long.bitCount(board.kings & board.us) == 1
                && Long.bitCount(board.kings & board.them) == 1
                && board.castlingRooks == 0
                && (board.pawns & Attacks.BACK_RANKS) == 0;
    }

    /** Makes sure of every table that play from this ending can need. Throws CancellationException if it is cancelled. */
    public void prepare(Ending ending, Progress progress) {
        if (ending.men() == 2) {
            return;
        }
        table(ending, progress);
        for (Ending next : ending.withSuccessors()) {
            if (cache != null && next.men() == men && !cache.has(next)) {
                table(next, progress);
            }
        }
    }

    /** The result of a position that is covered. */
    public ExactResult result(Position position) {
        Board board = position.toBoard();
        return Long.bitCount(board.occupied()) == 2
                ? ExactResult.DRAW
                : ExactResult.ofEntry(table(Ending.of(position), new Progress()).entry(board));
    }

    /** Every legal move, the best first. */
    public List<RankedMove> moves(Position position) {
        return position.legalMoves().stream()
                .map(move -> new RankedMove(move, result(position.play(move)).beforeTheMove()))
                .sorted(Comparator.comparing(RankedMove::result).reversed())
                .toList();
    }

    /** The moves that win soonest, keep the draw, or lose latest. */
    public List<Move> bestMoves(Position position) {
        ExactResult best = result(position);
        return moves(position).stream()
                .filter(ranked -> ranked.result.equals(best))
                .map(RankedMove::move)
                .toList();
    }

    private EndingTable table(Ending ending, Progress progress) {
        if (ending.men() < men) {
            return THREE_MEN.table(ending, progress);
        }
        EndingTable known = tables.get(ending);
        if (known != null) {
            return known;
        }
        building.lock();
        try {
            progress.stopIfCancelled();
            List<Ending> missing = ending.withSuccessors().stream()
                    .filter(each ->
                            each.men() == men && !tables.containsKey(each) && (cache == null || !cache.has(each)))
                    .toList();
            return load(ending, new Effort(missing, progress));
        } finally {
            building.unlock();
        }
    }

    private EndingTable load(Ending ending, Effort effort) {
        if (ending.men() < men) {
            return THREE_MEN.table(ending, new Progress());
        }
        EndingTable table = tables.get(ending);
        if (table == null) {
            var numbering = new Numbering(ending);
            byte[] entries = Optional.ofNullable(cache)
                    .flatMap(stored -> stored.read(ending, numbering.size()))
                    .orElseGet(() -> build(ending, numbering, effort));
            table = new EndingTable(numbering, entries);
            keep(ending, table);
        }
        return table;
    }

    private byte[] build(Ending ending, Numbering numbering, Effort effort) {
        EndingTable[] smaller = new EndingTable[MATERIAL_KEYS];
        for (Ending next : ending.nextEndings()) {
            smaller[key(next)] = load(next, effort);
        }
        byte[] entries = Retrograde.solve(
                numbering,
                board -> Long.bitCount(board.occupied()) == 2 ? 0 : smaller[key(board)].entry(board),
                share -> effort.reached(ending, share));
        effort.finished(ending);
        if (cache != null) {
            cache.write(ending, entries);
        }
        return entries;
    }

    private void keep(Ending ending, EndingTable table) {
        synchronized (tables) {
            tables.put(ending, table);
            if (tables.size() > MAX_IN_MEMORY) {
                tables.remove(tables.keySet().iterator().next());
            }
        }
    }

    /** Among the endings that one can turn into, the roles on the board tell which it is. */
    private static int key(Board board) {
        int key = 0;
        for (long left = board.occupied() & ~board.kings; left != 0; left &= left - 1) {
            key += weight(board.roleAt(Long.numberOfTrailingZeros(left)));
        }
        return key;
    }

    private static int key(Ending ending) {
        return Stream.concat(ending.stronger().stream(), ending.weaker().stream())
                .mapToInt(role -> weight(role.ordinal()))
                .sum();
    }

    private static int weight(int role) {
        return 1 << 2 * role;
    }

    /** How far the building of some tables has come, with each counting by its size. */
    private static final class Effort {
        private final Progress progress;
        private final long total;
        private long done;

        Effort(List<Ending> missing, Progress progress) {
            this.progress = progress;
            total = missing.stream().mapToLong(Effort::size).sum();
        }

        void reached(Ending ending, double share) {
            // A table that turns out to be damaged was not counted.
            progress.reached(done + Math.round(share * size(ending)), Math.max(total, done + size(ending)));
            progress.stopIfCancelled();
        }

        void finished(Ending ending) {
            done += size(ending);
        }

        private static long size(Ending ending) {
            return new Numbering(ending).size();
        }
    }
}
