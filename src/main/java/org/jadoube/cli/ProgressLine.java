package org.jadoube.cli;

import java.util.Timer;
import java.util.TimerTask;
import org.jadoube.task.Progress;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** A count of games on standard error that rewrites itself. Shown only on a terminal, and only once work drags on. */
final class ProgressLine implements AutoCloseable {
    private static final long FIRST_NANOS = 1_000_000_000;
    private static final long EVERY_NANOS = 200_000_000;

    private final Terminal terminal;
    private final String file;
    private long due = System.nanoTime() + FIRST_NANOS;
    private int shown;
    private @Nullable Timer timer;

    ProgressLine(Terminal terminal, String file) {
        this.terminal = terminal;
        this.file = file;
    }

    void show(long games) {
        if (System.nanoTime() - due < 0) {
            return;
        }
        due = System.nanoTime() + EVERY_NANOS;
        if (terminal.isInteractive()) {
            write(Words.of("pgn").say("progress", "file", file, "games", games));
        }
    }

    /** Shows how much of some work is done, until it is stopped. */
    synchronized void follow(Progress progress) {
        if (terminal.isInteractive()) {
            timer = new Timer(true);
            timer.schedule(
                    new TimerTask() {
                        @Override
                        public void run() {
                            showShare(progress.share());
                        }
                    },
                    FIRST_NANOS / 1_000_000,
                    EVERY_NANOS / 1_000_000);
        }
    }

    private synchronized void showShare(double share) {
        if (timer != null) {
            erase();
            write(Words.of("pgn").say("progress.share", "file", file, "percent", (int) (100 * share)));
        }
    }

    private void write(String line) {
        String text = Terminal.printable(line);
        terminal.out().flush();
        terminal.err().print("\r" + text);
        shown = text.length();
    }

    void erase() {
        if (shown > 0) {
            terminal.err().print("\r" + " ".repeat(shown) + "\r");
            shown = 0;
        }
    }

    @Override
    public void close() {
        stop();
    }

    /** Erases the line, and shows no more. */
    synchronized void stop() {
        if (timer != null) {
            timer.cancel();
            timer = null;
        }
        erase();
    }
}
