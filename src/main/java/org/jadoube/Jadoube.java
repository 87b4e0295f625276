package org.jadoube;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import org.jadoube.cli.Commands;
import org.jadoube.cli.Terminal;
import org.jadoube.ui.shell.Launch;

/** The launcher. It is not a JavaFX Application, so that the commands never load JavaFX. */
public final class Jadoube {
    private Jadoube() {}

    public static void main(String[] arguments) {
        // Java2D only draws pictures in memory, so it needs no display and must not open one beside JavaFX's.
        System.setProperty("java.awt.headless", "true");
        // With nothing to parse, the window need not wait for the command-line library to load.
        if (arguments.length == 0) {
            System.exit(Launch.open(null, null));
        }
        // Jadoube.exe has no console, so what is wrong with a file from Explorer must be said in the window.
        if (arguments.length == 1 && Boolean.getBoolean("jadoube.windowed") && arguments[0].contains(File.separator)) {
            System.exit(Launch.open(arguments[0], null));
        }
        Terminal terminal = new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err);
        System.exit(Commands.run(
                arguments, terminal, (file, language) -> Launch.open(file == null ? null : file.toString(), language)));
    }
}
