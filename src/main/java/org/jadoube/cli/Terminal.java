package org.jadoube.cli;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.jadoube.text.Words;

/** The three standard streams, in UTF-8 whatever the locale. Output is buffered, and flushed when a command ends. */
public final class Terminal {
    private final InputStream in;
    private final PrintStream out;
    private final PrintStream err;

    public Terminal(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = new PrintStream(new BufferedOutputStream(out, 1 << 16), false, StandardCharsets.UTF_8);
        this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
    }

    InputStream in() {
        return in;
    }

    BufferedReader lines() {
        return new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
    }

    PrintStream out() {
        return out;
    }

    PrintStream err() {
        return err;
    }

    /** Prints a line of results, ended alike on every platform. */
    void print(Object line) {
        out.print(line + "\n");
    }

    /** Ends the command if its results could not all be written. */
    void requireWritten() throws BadInput {
        if (out.checkError()) {
            throw new BadInput(Exit.USAGE, Words.of("pgn").say("unwritten"));
        }
    }

    void complain(String message) {
        out.flush();
        err.println(Words.of("cli").say("error", message));
    }
}
