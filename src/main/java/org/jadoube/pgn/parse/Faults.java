package org.jadoube.pgn.parse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jadoube.pgn.parse.Fault.Detail;
import org.jadoube.pgn.parse.Fault.FaultKind;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Locator;
import org.jspecify.annotations.Nullable;

/** Gathers one game's faults, up to as many as anyone would read. */
final class Faults {
    private static final int MAX_ERRORS = 50;
    private static final int MAX_WARNINGS = 20;
    private static final int LONGEST_TEXT = 100;

    private record Noted(
            FaultKind kind, int at, String text, @Nullable Detail detail) {}

    private final List<Noted> noted = new ArrayList<>();
    private final Set<FaultKind> habits = EnumSet.noneOf(FaultKind.class);
    private int errors;
    private int warnings;
    private int firstErrorAt;

    void clear() {
        noted.clear();
        habits.clear();
        errors = 0;
        warnings = 0;
        firstErrorAt = Integer.MAX_VALUE;
    }

    int errors() {
        return errors;
    }

    /** How far the game read well. */
    int firstErrorAt() {
        return firstErrorAt;
    }

    boolean hasRoomForErrors() {
        return errors < MAX_ERRORS;
    }

    void add(FaultKind kind, int at, String text) {
        add(kind, at, text, null);
    }

    void add(FaultKind kind, int at, String text, @Nullable Detail detail) {
        if (kind.isError()) {
            firstErrorAt = Math.min(firstErrorAt, at);
        }
        if (kind.isError() ? errors++ < MAX_ERRORS : warnings++ < MAX_WARNINGS) {
            String shown = text.length() <= LONGEST_TEXT
                    ? text
                    : text.substring(0, text.offsetByCodePoints(LONGEST_TEXT, -1)) + "…";
            noted.add(new Noted(kind, at, shown, detail));
        } else if (kind.isError() ? errors == MAX_ERRORS + 1 : warnings == MAX_WARNINGS + 1) {
            noted.add(new Noted(kind.isError() ? FaultKind.MORE_ERRORS : FaultKind.MORE_WARNINGS, at, "", null));
        }
    }

    /** For a habit of the whole game, which is mentioned where it first shows. */
    void addOnce(FaultKind kind, int at) {
        if (habits.add(kind)) {
            add(kind, at, "");
        }
    }

    boolean has(FaultKind habit) {
        return habits.contains(habit);
    }

    boolean hasRoomForWarnings() {
        return warnings < MAX_WARNINGS;
    }

    /** In file order. */
    List<Fault> located(Lexer lexer, Locator locator) {
        if (noted.isEmpty()) {
            return List.of();
        }
        return noted.stream()
                .sorted(Comparator.comparingInt(Noted::at))
                .map(fault ->
                        new Fault(fault.kind, locator.location(lexer.sourceOf(fault.at)), fault.text, fault.detail))
                .toList();
    }
}
