package org.jadoube.manual;

import org.jspecify.annotations.Nullable;

/** A run of words that look alike. */
public record Span(String text, Look look, @Nullable ManualLink link) {
    public enum Look {
        PLAIN,
        BOLD,
        CODE
    }
}
