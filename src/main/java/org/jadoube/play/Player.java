package org.jadoube.play;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.people.PersonId;
import org.jspecify.annotations.Nullable;

/**
 * One side's player.
 *
 * @param name empty for Guest
 * @param time null for no clock
 * @param person null for Guest and the computer, and in a game that was stored with names alone
 */
public record Player(
        String name,
        PlayerKind kind,
        @Nullable TimeControl time,
        Set<Aid> aids,
        @Nullable PersonId person) {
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

    public Player(String name, PlayerKind kind, @Nullable TimeControl time, Set<Aid> aids) {
        this(name, kind, time, aids, null);
    }

    public boolean isPerson() {
        return kind instanceof PlayerKind.Human;
    }

    public boolean has(Aid aid) {
        return isPerson() && aids.contains(aid);
    }

    public Player withName(String changed) {
        return new Player(changed, kind, time, aids, person);
    }

    /** The same time and help for somebody else. */
    public Player withPerson(@Nullable PersonId id, String called) {
        return new Player(called, kind, time, aids, id);
    }

    public Player withKind(PlayerKind changed) {
        return new Player(name, changed, time, aids, person);
    }

    public Player withAid(Aid aid, boolean given) {
        return new Player(
                name,
                kind,
                time,
                Stream.of(Aid.values())
                        .filter(each -> each == aid ? given : aids.contains(each))
                        .collect(Collectors.toSet()),
                person);
    }
}
