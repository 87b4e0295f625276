package org.jadoube.cli;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jadoube.club.tournament.Standing;
import org.jadoube.club.tournament.TieBreak;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.club.tournament.TournamentTables;
import org.jadoube.club.trf.TrfFault;
import org.jadoube.club.trf.TrfFile;
import org.jadoube.text.Table;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "standings")
final class StandingsCommand implements Callable<Integer> {
    private static final Words WORDS = Words.of("cli");

    @Parameters(arity = "1..*", paramLabel = "FILE.trf", descriptionKey = "trf.files")
    List<String> files = List.of();

    @Mixin
    EncodingOption encoding = new EncodingOption();

    @Option(names = "--tie-breaks", paramLabel = "CODES", descriptionKey = "standings.tie-breaks")
    @Nullable
    String codes;

    @Option(names = "--json", descriptionKey = "trf.json")
    boolean json;

    private final Terminal terminal;

    StandingsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws BadInput {
        List<TieBreak> chosen = new ArrayList<>();
        for (String code : TieBreak.codesIn(Objects.toString(codes, ""))) {
            chosen.add(TieBreak.withCode(code)
                    .orElseThrow(() -> new BadInput(
                            Exit.USAGE,
                            WORDS.say(
                                    "standings.unknown",
                                    "code",
                                    code,
                                    "codes",
                                    Words.choice(Stream.of(TieBreak.values())
                                            .map(known -> known.code)
                                            .toList())))));
        }
        return TrfInputs.each(files, encoding.chosen, terminal, (name, file) -> rank(name, file, chosen));
    }

    private int rank(String name, TrfFile file, List<TieBreak> chosen) {
        Tournament read = file.tournament();
        Tournament tournament =
                codes == null ? read : read.withTerms(read.terms().withTieBreaks(chosen));
        for (TieBreak tieBreak : tournament.terms().tieBreaks()) {
            if (!tournament.format().tieBreaks().contains(tieBreak)) {
                TrfInputs.tell(
                        name, new TrfFault(0, WORDS.say("standings.unsuited", "code", tieBreak.code)), true, terminal);
                return Exit.USAGE;
            }
        }
        if (codes == null) {
            file.aboutTieBreaks().forEach(fault -> TrfInputs.tell(name, fault, false, terminal));
        }
        if (tournament.completeRounds() < tournament.rounds().size()) {
            TrfInputs.tell(
                    name,
                    new TrfFault(
                            0,
                            WORDS.say(
                                    "standings.unfinished",
                                    "round",
                                    tournament.rounds().size())),
                    false,
                    terminal);
        }
        List<Standing> standings = Standing.of(tournament);
        if (json) {
            terminal.print(json(name, standings));
        } else {
            print(TournamentTables.standings(tournament, standings, ""));
        }
        return Exit.OK;
    }

    private void print(Table table) {
        List<List<String>> lines = new ArrayList<>(
                List.of(table.columns().stream().map(Table.Column::heading).toList()));
        table.rows().forEach(row -> lines.add(row.stream().map(Table.Cell::text).toList()));
        int[] widths = IntStream.range(0, table.columns().size())
                .map(column -> lines.stream()
                        .mapToInt(line -> line.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        terminal.print(table.title());
        terminal.print(table.subtitle());
        for (List<String> line : lines) {
            terminal.print(IntStream.range(0, widths.length)
                    .mapToObj(column -> table.columns().get(column).words()
                            ? StringUtils.rightPad(line.get(column), widths[column])
                            : StringUtils.leftPad(line.get(column), widths[column]))
                    .collect(Collectors.joining("  "))
                    .stripTrailing());
        }
    }

    private static JsonObject json(String name, List<Standing> standings) {
        JsonArray players = new JsonArray();
        for (Standing standing : standings) {
            JsonObject player = new JsonObject();
            player.addProperty("number", standing.entrant().id());
            player.addProperty("name", standing.entrant().name());
            player.addProperty("rank", standing.rank());
            player.addProperty("points", standing.points());
            player.add("tieBreaks", new Gson().toJsonTree(standing.tieBreaks()));
            players.add(player);
        }
        JsonObject answer = new JsonObject();
        answer.addProperty("file", name);
        answer.add("players", players);
        return answer;
    }
}
