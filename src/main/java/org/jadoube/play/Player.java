package org.jadoube.play;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One side's player. The name may be empty, and the time null for no clock. */
public record Player(String name, PlayerKind kind, @Nullable TimeControl time, Set<Aid> aids) {
    public static final Player DEFAULT =
            new Player("", PlayerKind.PERSON, null, Set.of(Aid.TAKE_BACKS, Aid.HIGHLIGHTS));

    /** Help that one player may have and the other not. */
    public enum Aid {
        TAKE_BACKS,
        HIGHLIGHTS,
        COACH
    }

    public Player {
        name = name.replaceAll("[\\p{Cc}\\h\\v]+", " ").strip();
        aids = Set.copyOf(aids);
    }

    public boolean isPerson() {
        return kind instanceof PlayerKind.Person;
    }

    public boolean has(Aid aid) {
        return isPerson() && aids.contains(aid);
    }

    public Player withName(String changed) {
        return new Player(changed, kind, time, aids);
    }

    public Player withKind(PlayerKind changed) {
        return new Player(name, changed, time, aids);
    }

    public Player withAid(Aid aid, boolean given) {
        return new Player(
                name,
                kind,
                time,
                Stream.of(Aid.values())
                        .filter(each -> each == aid ? given : aids.contains(each))
                        .collect(Collectors.toSet()));
    }
}
