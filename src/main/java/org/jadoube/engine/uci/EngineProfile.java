package org.jadoube.engine.uci;

import java.util.List;

/** What an engine says about itself when it starts. */
public record EngineProfile(String name, List<UciOption> options) {
    public EngineProfile {
        options = List.copyOf(options);
    }

    boolean offers(String option) {
        return options.stream().anyMatch(offered -> offered.name().equalsIgnoreCase(option));
    }
}
