package org.jadoube.engine.uci;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A scripted engine in a process of its own. Its arguments are a log file, which gets its process id and all that it
 * is told, then rules such as {@code go=info depth 1;bestmove e2e4}. A reply of {@code !exit}, {@code !hang},
 * {@code !flood}, {@code !endless} or {@code !noise} misbehaves.
 */
public final class FakeEngine {
    private static final List<String> MANNERS = List.of(
            "uci=id name Fake 1.0;option name MultiPV type spin default 1 min 1 max 9;"
                    + "option name Skill Level type spin default 20 min 0 max 20;"
                    + "option name Style type combo default Very Solid var Very Solid var Wild;"
                    + "option name Book File type string default <empty>;"
                    + "option name Own Book type check default false;option name Clear Hash type button;uciok",
            "isready=readyok",
            "quit=!exit");

    private FakeEngine() {}

    public static EngineSpec spec(Path log, String... rules) {
        try {
            String classes = home(FakeEngine.class) + File.pathSeparator + home(EngineSpec.class);
            List<String> arguments = new ArrayList<>(List.of(
                    "-XX:TieredStopAtLevel=1",
                    "-XX:+UseSerialGC",
                    "-cp",
                    classes,
                    FakeEngine.class.getName(),
                    log.toString()));
            arguments.addAll(List.of(rules));
            return new EngineSpec(
                    "Fake", Path.of(ProcessHandle.current().info().command().orElseThrow()), arguments, Map.of());
        } catch (URISyntaxException impossible) {
            throw new AssertionError(impossible);
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Path log = Path.of(args[0]);
        Files.writeString(log, ProcessHandle.current().pid() + "\n");
        List<String> rules = new ArrayList<>(List.of(args).subList(1, args.length));
        rules.addAll(MANNERS);
        var in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            Files.writeString(log, line + "\n", StandardOpenOption.APPEND);
            String trigger = line.split(" ", -1)[0] + "=";
            String rule = rules.stream()
                    .filter(known -> known.startsWith(trigger))
                    .findFirst()
                    .orElse(trigger);
            for (String reply : rule.substring(trigger.length()).split(";", -1)) {
                act(reply);
            }
        }
    }

    private static void act(String reply) throws InterruptedException {
        switch (reply) {
            case "" -> {}
            case "!exit" -> System.exit(3);
            case "!hang" -> Thread.sleep(60_000);
            case "!noise" -> System.err.print("grumble ".repeat(100_000));
            case "!flood", "!endless" -> {
                String text = (reply.equals("!flood") ? "info string chatter\n" : "x").repeat(1_000);
                while (!System.out.checkError()) {
                    System.out.print(text);
                }
            }
            default -> System.out.println(reply);
        }
    }

    private static Path home(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
