package org.jadoube.cli;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jadoube.club.pairing.Pairing;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.club.tournament.TournamentText;
import org.jadoube.club.trf.TrfFault;
import org.jadoube.club.trf.TrfFile;
import org.jadoube.task.Progress;
import org.jadoube.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "pair")
final class PairCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILE.trf", descriptionKey = "trf.files")
    List<String> files = List.of();

    @Mixin
    EncodingOption encoding = new EncodingOption();

    @Option(names = "--nearest", descriptionKey = "pair.nearest")
    boolean nearest;

    @Option(names = "--json", descriptionKey = "trf.json")
    boolean json;

    private final Terminal terminal;

    PairCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws BadInput {
        return TrfInputs.each(files, encoding.chosen, terminal, this::pair);
    }

    private int pair(String name, TrfFile file) {
        Tournament tournament = file.tournament();
        Optional<TrfFault> obstacle = file.againstPairing().stream()
                .findFirst()
                .or(() -> tournament
                        .obstacle()
                        .map(found -> new TrfFault(0, TournamentText.obstacle(tournament, found))));
        if (obstacle.isPresent()) {
            TrfInputs.tell(name, obstacle.get(), true, terminal);
            return Exit.FAULTY;
        }
        file.aboutPairing().forEach(fault -> TrfInputs.tell(name, fault, false, terminal));
        Pairing pairing = tournament.pairNext(new Progress());
        if (!pairing.breaches().isEmpty()) {
            String why = Words.sentences(
                    TournamentText.breaches(tournament, pairing),
                    nearest ? "" : Words.of("cli").say("pair.way-on"));
            TrfInputs.tell(name, new TrfFault(0, why), !nearest, terminal);
            if (!nearest) {
                return Exit.FAULTY;
            }
        }
        List<List<Integer>> pairs = new ArrayList<>(pairing.pairs().stream()
                .map(pair -> List.of(pair.white(), pair.black()))
                .toList());
        if (pairing.bye() != 0) {
            pairs.add(List.of(pairing.bye(), 0));
        }
        if (json) {
            JsonObject answer = new JsonObject();
            answer.addProperty("file", name);
            answer.addProperty("round", tournament.rounds().size() + 1);
            answer.add("pairs", new Gson().toJsonTree(pairs));
            terminal.print(answer);
        } else {
            terminal.print(pairs.size());
            pairs.forEach(pair -> terminal.print(pair.get(0) + " " + pair.get(1)));
        }
        return Exit.OK;
    }
}
