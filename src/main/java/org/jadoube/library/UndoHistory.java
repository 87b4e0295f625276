package org.jadoube.library;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jadoube.library.edit.GameOrder;
import org.jadoube.store.BinItem;

/** A collection's deletions and moves, the latest first. */
final class UndoHistory {
    /** The order of a million games takes 4 MB. Deletions cost nothing here, as the bin has them. */
    private static final long MAX_PLACES = 10_000_000;

    sealed interface Step {}

    /** @param items what it put in the bin, the newest first */
    record Deletion(List<BinItem> items) implements Step {}

    /** @param places where the moved games stand, before they go back */
    @SuppressWarnings("ArrayRecordComponent") // Steps are never compared.
    record Move(int[] back, BitSet places) implements Step {}

    private final Deque<Step> steps = new ArrayDeque<>();

    void deleted(List<BinItem> binned) {
        if (binned.isEmpty()) {
            // The games are gone for good, so no earlier order can be brought back.
            forgetMoves();
        } else {
            List<BinItem> newestFirst = new ArrayList<>(binned);
            Collections.reverse(newestFirst);
            steps.push(new Deletion(newestFirst));
        }
    }

    void moved(int[] order, BitSet places) {
        steps.push(new Move(GameOrder.inverse(order), places));
        long held = 0;
        for (Iterator<Step> each = steps.iterator(); each.hasNext(); ) {
            if (each.next() instanceof Move move) {
                held += move.back.length;
                if (held > MAX_PLACES) {
                    each.remove();
                }
            }
        }
    }

    /** A move can be taken back only in the very file that it left. */
    void forgetMoves() {
        steps.removeIf(Move.class::isInstance);
    }

    boolean isEmpty() {
        return steps.isEmpty();
    }

    Step latest() {
        return steps.element();
    }

    void dropLatest() {
        steps.pop();
    }

    void clear() {
        steps.clear();
    }
}
