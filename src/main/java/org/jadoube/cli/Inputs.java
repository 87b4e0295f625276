package org.jadoube.cli;

import java.io.IOException;
import org.jadoube.pgn.parse.Fault;
import org.jadoube.pgn.scan.PgnInput;
import org.jadoube.pgn.scan.SourceLocation;
import org.jadoube.pgn.scan.UnreadableException;
import org.jadoube.store.FileNames;
import org.jadoube.text.FaultText;
import org.jadoube.text.Words;

/** What the commands that read files of games have in common. */
final class Inputs {
    private Inputs() {}

    static PgnInput open(String name, Terminal terminal) throws IOException {
        return name.equals("-") ? PgnInput.open(terminal.in()) : PgnInput.open(FileNames.path(name));
    }

    /** As compilers write it, so that editors can jump to the place. */
    static String line(String file, SourceLocation location, boolean error, String message) {
        return file + ":" + location.line() + ":" + location.column() + ": "
                + Words.of("pgn").say(error ? "error" : "warning") + ": " + message + "\n";
    }

    static String line(String file, Fault fault) {
        return line(file, fault.location(), fault.isError(), FaultText.explain(fault));
    }

    /** Says why a file could not be read, and returns the exit status: its content is input, but a disk is not. */
    static int report(String name, IOException problem, Terminal terminal) {
        terminal.complain(Words.of("pgn").say("unreadable", name, FaultText.cause(problem)));
        return problem instanceof UnreadableException ? Exit.FAULTY : Exit.USAGE;
    }
}
