package org.jadoube.ui.moves;

import java.util.HashSet;
import java.util.Set;
import org.jadoube.rules.History;

/** Which variations show only their first move. A variation is known by the history of that move. */
record Folds(boolean all, Set<History> exceptions) {
    static final Folds NONE = new Folds(false, Set.of());

    boolean isFolded(History variation) {
        return all != exceptions.contains(variation);
    }

    Folds toggled(History variation) {
        Set<History> changed = new HashSet<>(exceptions);
        if (!changed.remove(variation)) {
            changed.add(variation);
        }
        return new Folds(all, changed);
    }
}
