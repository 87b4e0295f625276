package org.jadoube.store;

import java.io.File;
import org.jspecify.annotations.Nullable;

/**
 * The JVM uses a package's ahead-of-time cache only while the jar has the time that it had in training, and unpacking a
 * zip in another time zone changes that.
 */
public final class PackagedJar {
    /** The system property in which a package's launcher gives that time, in milliseconds. */
    public static final String TIME = "jadoube.jar.time";

    private PackagedJar() {}

    /** Puts the time back, so that the next start is quick. Outside a package it does nothing. */
    public static void restoreTime() {
        restoreTime(new File(System.getProperty("java.class.path")), Long.getLong(TIME));
    }

    static void restoreTime(File jar, @Nullable Long wanted) {
        if (wanted != null && jar.isFile() && jar.lastModified() != wanted) {
            // A jar that may not be changed works as well, and only starts more slowly.
            var unused = jar.setLastModified(wanted);
        }
    }
}
