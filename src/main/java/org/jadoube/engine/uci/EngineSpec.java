package org.jadoube.engine.uci;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How to start an outside engine.
 *
 * @param options the UCI options that differ from the engine's defaults
 */
public record EngineSpec(String name, Path file, List<String> arguments, Map<String, String> options) {
    public EngineSpec {
        arguments = List.copyOf(arguments);
        options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
    }

    public static EngineSpec of(Path file) {
        String name = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.exe$", "");
        // GNU Chess speaks its own protocol unless it is asked.
        List<String> arguments = name.equalsIgnoreCase("gnuchess") ? List.of("--uci") : List.of();
        return new EngineSpec(name, file.toAbsolutePath(), arguments, Map.of());
    }

    /** A Stockfish on the PATH or in /usr/games. */
    public static Optional<Path> findStockfish() {
        return findStockfish(System.getenv().getOrDefault("PATH", "") + File.pathSeparator + "/usr/games");
    }

    static Optional<Path> findStockfish(String searchPath) {
        for (String folder : searchPath.split(File.pathSeparator, -1)) {
            for (String name : List.of("stockfish", "stockfish.exe")) {
                try {
                    Path file = Path.of(folder, name);
                    if (file.isAbsolute() && Files.isRegularFile(file) && Files.isExecutable(file)) {
                        return Optional.of(file);
                    }
                } catch (InvalidPathException notAFolder) {
                    break;
                }
            }
        }
        return Optional.empty();
    }

    public EngineSpec withName(String name) {
        return new EngineSpec(name, file, arguments, options);
    }

    public EngineSpec withOptions(Map<String, String> options) {
        return new EngineSpec(name, file, arguments, options);
    }

    List<String> command() {
        List<String> command = new ArrayList<>(List.of(file.toAbsolutePath().toString()));
        command.addAll(arguments);
        return command;
    }
}
