package org.jadoube.play;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.engine.opponent.Level;

/** How players and choices are spelt in saved games and settings. Readers throw IllegalArgumentException. */
public final class PlayerCodes {
    private PlayerCodes() {}

    /** Such as "600+5;HIGHLIGHTS,TAKE_BACKS;person" or "-;;level 3". The name is stored apart. */
    public static String write(Player player) {
        String kind = player.kind() instanceof PlayerKind.Computer computer
                ? "level " + computer.level().code()
                : player.kind() instanceof PlayerKind.Adaptive adaptive
                        ? "adaptive " + adaptive.usual().code()
                        : player.kind() instanceof PlayerKind.Outside outside ? "engine " + outside.engine() : "person";
        return (player.time() == null ? "-" : player.time().code()) + ";" + write(player.aids()) + ";" + kind;
    }

    public static Player player(String code) {
        String[] fields = code.split(";", 3);
        if (fields.length < 3) {
            throw new IllegalArgumentException(code);
        }
        return new Player(
                "",
                kind(fields[2]),
                fields[0].equals("-") ? null : TimeControl.parse(fields[0]),
                set(Player.Aid.class, fields[1]));
    }

    public static String write(Set<? extends Enum<?>> constants) {
        return constants.stream().map(Enum::name).sorted().collect(Collectors.joining(","));
    }

    public static <E extends Enum<E>> Set<E> set(Class<E> type, String code) {
        return code.isEmpty()
                ? Set.of()
                : Stream.of(code.split(",", -1))
                        .map(name -> Enum.valueOf(type, name))
                        .collect(Collectors.toUnmodifiableSet());
    }

    private static PlayerKind kind(String code) {
        if (code.startsWith("level ")) {
            return new PlayerKind.Computer(level(code));
        }
        if (code.startsWith("adaptive ")) {
            return new PlayerKind.Adaptive(level(code));
        }
        if (code.startsWith("engine ")) {
            return new PlayerKind.Outside(code.substring("engine ".length()));
        }
        if (code.equals("person")) {
            return PlayerKind.PERSON;
        }
        throw new IllegalArgumentException(code);
    }

    private static Level level(String code) {
        return Level.withCode(code.substring(code.indexOf(' ') + 1))
                .orElseThrow(() -> new IllegalArgumentException(code));
    }
}
