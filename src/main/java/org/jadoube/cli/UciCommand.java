package org.jadoube.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.jadoube.engine.uci.UciServer;
import picocli.CommandLine.Command;

@Command(name = "uci")
final class UciCommand implements Callable<Integer> {
    private final Terminal terminal;

    UciCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        new UciServer(line -> {
                    terminal.print(line);
                    terminal.out().flush();
                })
                .serve(terminal.lines());
        return Exit.OK;
    }
}
