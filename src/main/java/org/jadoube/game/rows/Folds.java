package org.jadoube.game.rows;

import java.util.HashSet;
import java.util.Set;
import org.jadoube.rules.History;

/** Which variations show only their first move. A variation is known by the history of that move. */
public record Folds(boolean all, Set<History> exceptions) {
    public static final Folds NONE = new Folds(false, Set.of());

    public boolean isFolded(History variation) {
        return all != exceptions.contains(variation);
    }

    public Folds toggled(History variation) {
        Set<History> changed = new HashSet<>(exceptions);
        if (!changed.remove(variation)) {
            changed.add(variation);
        }
        return new Folds(all, changed);
    }
}
