package org.jadoube.game.opening;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Values by a position's key. Indexing a file asks about every early position, so a miss costs one read and no boxing. */
final class PositionTable<V> {
    private final long[] keys;
    private final List<@Nullable V> values;

    PositionTable(Map<Long, V> byKey) {
        keys = new long[Integer.highestOneBit(byKey.size()) * 16];
        values = new ArrayList<>(Collections.nCopies(keys.length, null));
        byKey.forEach((key, value) -> {
            int slot = slot(key);
            keys[slot] = key;
            values.set(slot, value);
        });
    }

    @Nullable
    V get(long key) {
        int slot = slot(key);
        return keys[slot] == key ? values.get(slot) : null;
    }

    private int slot(long key) {
        int slot = (int) key & (keys.length - 1);
        while (keys[slot] != key && keys[slot] != 0) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }
}
