package org.jadoube.store;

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
            case LINUX -> named(environment, "XDG_DATA_HOME").orElse(home + "/.local/share");
        };
    }

    static Optional<String> named(UnaryOperator<@Nullable String> environment, String variable) {
        return Optional.ofNullable(environment.apply(variable)).filter(value -> !value.isBlank());
    }
}
