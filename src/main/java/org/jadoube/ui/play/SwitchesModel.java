package org.jadoube.ui.play;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** A set of constants, as one switch for each. */
final class SwitchesModel<E extends Enum<E>> {
    final Map<E, BooleanProperty> switches;

    SwitchesModel(Class<E> type) {
        switches = new EnumMap<>(type);
        EnumSet.allOf(type).forEach(constant -> switches.put(constant, new SimpleBooleanProperty()));
    }

    Set<E> get() {
        return switches.entrySet().stream()
                .filter(each -> each.getValue().get())
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    void set(Set<E> on) {
        switches.forEach((constant, each) -> each.set(on.contains(constant)));
    }
}
