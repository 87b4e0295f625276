package org.jadoube.ui.controls;

import org.jadoube.store.OperatingSystem;

/** The shortcuts on which platforms disagree. "Shortcut" is Command on macOS and Ctrl elsewhere. */
public enum PlatformKeys {
    FULL_SCREEN("F11", "Ctrl+Meta+F", "F11"),
    REDO("Shortcut+Y", "Shortcut+Shift+Z", "Shortcut+Shift+Z"),
    /** A Mac's Delete key is the one that others call Backspace. */
    DELETE_MORE("Shortcut+Shift+Delete", "Shortcut+Shift+Backspace", "Shortcut+Shift+Delete");

    private final String windows;
    private final String mac;
    private final String linux;

    PlatformKeys(String windows, String mac, String linux) {
        this.windows = windows;
        this.mac = mac;
        this.linux = linux;
    }

    public String local() {
        return switch (OperatingSystem.local()) {
            case WINDOWS -> windows;
            case MAC -> mac;
            case LINUX -> linux;
        };
    }
}
