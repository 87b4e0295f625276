package org.jadoube.club.trf;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jadoube.club.pairing.PlayerRound;
import org.jadoube.club.tournament.Apart;
import org.jadoube.club.tournament.BoardPairing;
import org.jadoube.club.tournament.Entrant;
import org.jadoube.club.tournament.Standing;
import org.jadoube.club.tournament.Terms;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.club.tournament.TournamentRound;
import org.jadoube.library.Document;
import org.jadoube.people.Names;
import org.jadoube.rules.Side;
import org.jadoube.store.AtomicFile;
import org.jadoube.task.Progress;

/** A tournament as a TRF file. Players are numbered from 1 in their pairing order, and a withdrawal is an absence from every round to come. */
public record TrfWriter(Tournament tournament, Form form) implements Document {
    public enum Form {
        /** With the lines that JaVaFo added to it, which begin with XX. */
        OF_2016,
        OF_2026
    }

    @Override
    public Optional<String> writeTo(Path target, Progress progress) throws IOException {
        AtomicFile.write(target, text());
        return Optional.empty();
    }

    /** The format asks for a carriage return after each line, and other programs accept a line feed after that. */
    public String text() {
        Map<Integer, Integer> numbers = new HashMap<>();
        tournament.entrants().forEach(entrant -> numbers.put(entrant.id(), numbers.size() + 1));
        List<String> lines = heading();
        Standing.of(tournament).stream()
                .sorted(Comparator.comparing(
                        standing -> numbers.getOrDefault(standing.entrant().id(), 0)))
                .forEach(standing -> lines.add(player(standing, numbers)));
        for (Apart family : tournament.apart()) {
            List<Integer> ids = family.players().stream()
                    .map(id -> numbers.getOrDefault(id, 0))
                    .toList();
            if (form == Form.OF_2026) {
                lines.add(String.format(
                                Locale.ROOT,
                                "260 %03d %03d",
                                family.firstRound() + 1,
                                Math.min(family.lastRound() + 1, Math.max(family.firstRound() + 1, lastRound())))
                        + ids.stream()
                                .map(id -> String.format(Locale.ROOT, " %4d", id))
                                .collect(Collectors.joining()));
            } else if (family.holdsIn(tournament.rounds().size())) {
                // The 2016 form can keep only two players apart on a line.
                ids.forEach(one -> ids.stream()
                        .filter(other -> one < other)
                        .forEach(other -> lines.add(String.format(Locale.ROOT, "XXP %d %d", one, other))));
            }
        }
        return String.join("\r\n", lines) + "\r\n";
    }

    private List<String> heading() {
        Terms terms = tournament.terms();
        List<String> lines = new ArrayList<>(List.of("012 " + Names.tidy(terms.name())));
        lines.addAll(terms.trfLines());
        if (terms.trfLines().stream().noneMatch(line -> line.startsWith("042"))) {
            lines.add("042 " + terms.begun().toString().replace('-', '/'));
        }
        lines.add("062 " + tournament.entrants().size());
        lines.add("072 "
                + tournament.entrants().stream()
                        .filter(entrant -> entrant.rating() > 0)
                        .count());
        lines.add("092 Individual: "
                + switch (terms.format()) {
                    case SWISS -> "Swiss-System";
                    case ALL_PLAY_ALL -> "Round-Robin";
                    case DOUBLE_ALL_PLAY_ALL -> "Double Round-Robin";
                    case KEIZER -> "Keizer";
                });
        boolean white = terms.firstColour() == Side.WHITE;
        if (tournament.plannedRounds() > 0) {
            lines.add((form == Form.OF_2016 ? "XXR " : "142 ") + tournament.plannedRounds());
        }
        if (form == Form.OF_2016) {
            lines.add(white ? "XXC white1" : "XXC black1");
            return lines;
        }
        lines.add(white ? "152 W" : "152 B");
        lines.add("192 "
                + switch (terms.format()) {
                    case SWISS -> "FIDE_DUTCH";
                    case ALL_PLAY_ALL -> "FIDE_ROUNDROBIN";
                    case DOUBLE_ALL_PLAY_ALL -> "FIDE_DOUBLEROUNDROBIN";
                    case KEIZER -> "CUSTOM_SWISS";
                });
        if (!terms.tieBreaks().isEmpty()) {
            lines.add("202 "
                    + terms.tieBreaks().stream().map(tieBreak -> tieBreak.code).collect(Collectors.joining(",")));
        }
        if (terms.clock() != null && terms.trfLines().stream().noneMatch(line -> line.startsWith("222"))) {
            lines.add("222 " + terms.clock().tag());
        }
        lines.sort(Comparator.comparing(line -> line.substring(0, 3)));
        return lines;
    }

    private String player(Standing standing, Map<Integer, Integer> numbers) {
        Entrant entrant = standing.entrant();
        int points = standing.results().points();
        StringBuilder rounds = new StringBuilder();
        for (int round = 0; round < lastRound(); round++) {
            rounds.append("  ").append(entry(entrant, round, numbers));
            if (round >= tournament.completeRounds()
                    && round < tournament.rounds().size()) {
                points += pointsSoFar(entrant, round);
            }
        }
        return String.format(
                        Locale.ROOT,
                        "001 %4d %s %s %4s %s %4.1f %4d%s",
                        numbers.getOrDefault(entrant.id(), 0),
                        fitted(entrant.trfDetails(), 4),
                        fitted(Names.tidy(entrant.name()), PlayerLine.NAME_WIDTH),
                        entrant.rating() == 0 ? "" : Integer.toString(entrant.rating()),
                        fitted(StringUtils.substring(entrant.trfDetails(), 4), 26),
                        points / 2.0,
                        standing.rank(),
                        rounds)
                .stripTrailing();
    }

    private int pointsSoFar(Entrant entrant, int round) {
        TournamentRound paired = tournament.rounds().get(round);
        return paired.boardOf(entrant.id())
                .map(board -> board.result() == null ? 0 : board.result().points(board.sideOf(entrant.id())))
                .orElse(
                        paired.bye() == entrant.id()
                                ? tournament.byePoints()
                                : entrant.absences().getOrDefault(round, 0));
    }

    private String entry(Entrant entrant, int round, Map<Integer, Integer> numbers) {
        if (round >= tournament.rounds().size()) {
            return entrant.comesTo(round)
                    ? " ".repeat(8)
                    : unpaired(entrant.absences().getOrDefault(round, 0));
        }
        TournamentRound paired = tournament.rounds().get(round);
        BoardPairing board = paired.boardOf(entrant.id()).orElse(null);
        if (board == null || board.isAgainstComputer()) {
            int points = pointsSoFar(entrant, round);
            return paired.includes(entrant.id()) && points == PlayerRound.WIN && (board == null || paired.bye() == 0)
                    ? "0000 - U"
                    : unpaired(points);
        }
        Side side = board.sideOf(entrant.id());
        return String.format(
                Locale.ROOT,
                "%4d %s %s",
                numbers.getOrDefault(board.opponentOf(entrant.id()), 0),
                side == Side.WHITE ? "w" : "b",
                board.result() == null ? ' ' : board.result().mark(side));
    }

    /** The number of the last round that the file can speak of. */
    private int lastRound() {
        return tournament.plannedRounds() > 0
                ? Math.max(tournament.plannedRounds(), tournament.rounds().size())
                : Math.min(Tournament.MAX_ROUNDS, tournament.rounds().size() + 1);
    }

    private static String unpaired(int points) {
        return "0000 - " + "ZHF".charAt(points);
    }

    private static String fitted(String text, int width) {
        int[] letters = (text + " ".repeat(width)).codePoints().limit(width).toArray();
        return new String(letters, 0, width);
    }
}
