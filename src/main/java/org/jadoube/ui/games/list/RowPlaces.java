package org.jadoube.ui.games.list;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableListBase;
import org.jspecify.annotations.Nullable;

/** The numbers from 0 up, as a list that changes size at no cost, so that a table can have a million rows. */
public final class RowPlaces extends ObservableListBase<Integer> {
    private int size;

    @Override
    public Integer get(int index) {
        return Objects.checkIndex(index, size);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int indexOf(@Nullable Object item) {
        return item instanceof Integer place && place >= 0 && place < size ? place : -1;
    }

    public void resize(int changed) {
        int old = size;
        size = changed;
        if (changed != old) {
            fireChange(new Resize(this, old, changed));
        }
    }

    /** The usual way to report a removal would copy every removed item. */
    private static final class Resize extends ListChangeListener.Change<Integer> {
        private final int old;
        private final int size;
        private boolean visited;

        Resize(RowPlaces list, int old, int size) {
            super(list);
            this.old = old;
            this.size = size;
        }

        @Override
        public boolean next() {
            boolean first = !visited;
            visited = true;
            return first;
        }

        @Override
        public void reset() {
            visited = false;
        }

        @Override
        public int getFrom() {
            return Math.min(old, size);
        }

        @Override
        public int getTo() {
            return size;
        }

        @Override
        public List<Integer> getRemoved() {
            return new AbstractList<>() {
                @Override
                public Integer get(int index) {
                    return size + index;
                }

                @Override
                public int size() {
                    return Math.max(0, old - size);
                }
            };
        }

        @Override
        protected int[] getPermutation() {
            return new int[0];
        }
    }
}
