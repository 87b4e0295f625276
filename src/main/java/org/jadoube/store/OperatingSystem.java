package org.jadoube.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The families of system whose habits differ. */
public enum OperatingSystem {
    WINDOWS,
    MAC,
    /** And every other Unix. */
    LINUX;

    public static OperatingSystem local() {
        String name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : LINUX;
    }

    /** Where programs keep a user's data. No process is asked, as school computers block PowerShell. */
    String dataFolder(UnaryOperator<@Nullable String> environment, String home) {
        return switch (this) {
            case WINDOWS -> named(environment, "APPDATA").orElse(home + "\\AppData\\Roaming");
            case MAC -> home + "/Library/Application Support";
            case LINUX -> xdg(environment, "XDG_DATA_HOME").orElse(home + "/.local/share");
        };
    }

    /** Where programs keep what they can make again. Such a folder is neither backed up nor carried between computers. */
    String cacheFolder(UnaryOperator<@Nullable String> environment, String home) {
        return switch (this) {
            case WINDOWS -> named(environment, "LOCALAPPDATA").orElse(home + "\\AppData\\Local");
            case MAC -> home + "/Library/Caches";
            case LINUX -> xdg(environment, "XDG_CACHE_HOME").orElse(home + "/.cache");
        };
    }

    /** The XDG Base Directory Specification says that a relative path is to be ignored. */
    private static Optional<String> xdg(UnaryOperator<@Nullable String> environment, String variable) {
        return named(environment, variable).filter(folder -> folder.startsWith("/"));
    }

    static Optional<String> named(UnaryOperator<@Nullable String> environment, String variable) {
        return Optional.ofNullable(environment.apply(variable)).filter(value -> !value.isBlank());
    }

    /** Empty where the system does not say. Java's own way would ask the network. */
    public static Optional<String> computerName() {
        try {
            String windows = System.getenv("COMPUTERNAME");
            return Optional.of(windows != null ? windows : Files.readString(Path.of("/proc/sys/kernel/hostname")));
        } catch (IOException unknown) {
            return Optional.empty();
        }
    }
}
