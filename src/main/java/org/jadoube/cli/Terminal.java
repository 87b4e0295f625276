package org.jadoube.cli;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.Console;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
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
        write(line + "\n");
    }

    /** Prints results that may quote a file or its name. */
    void write(String text) {
        out.print(printable(text));
    }

    /** Prints games. A file or a pipe gets every character as it is. */
    void writeGames(String pgn) {
        out.print(isInteractive() ? printable(pgn) : pgn);
    }

    /** Prints whole lines on standard error. */
    void warn(String lines) {
        err.print(printable(lines));
    }

    /** Ends the command if its results could not all be written. */
    void requireWritten() throws BadInput {
        if (out.checkError()) {
            throw new BadInput(Exit.USAGE, Words.of("pgn").say("unwritten"));
        }
    }

    void complain(String message) {
        out.flush();
        err.println(printable(Words.of("cli").say("error", "message", message)));
    }

    /** Whether a person is watching. */
    boolean isInteractive() {
        return Watched.ANSWER;
    }

    /** Spells out, as JSON would, the characters that give a terminal orders or turn its text around. */
    static String printable(String text) {
        StringBuilder shown = null;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            boolean order = (Character.isISOControl(c) && c != '\n' && c != '\t' && !text.startsWith("\r\n", at))
                    || (c >= 0x202a && c <= 0x202e)
                    || (c >= 0x2066 && c <= 0x2069);
            if (order && shown == null) {
                shown = new StringBuilder(text.substring(0, at));
            }
            if (shown != null) {
                shown.append(order ? String.format(Locale.ROOT, "\\u%04x", (int) c) : c);
            }
        }
        return shown == null ? text : shown.toString();
    }

    /** This class is apart, so that the console is looked for once, and only if it matters. */
    private static final class Watched {
        static final boolean ANSWER = isTerminal();

        /** Java 22 to 24 give a console even to a pipe, and have a method to ask it. */
        @SuppressWarnings("SystemConsoleNull")
        private static boolean isTerminal() {
            Console console = System.console();
            try {
                return console != null
                        && (Runtime.version().feature() < 22
                                || (boolean)
                                        Console.class.getMethod("isTerminal").invoke(console));
            } catch (ReflectiveOperationException e) {
                return false;
            }
        }
    }
}
