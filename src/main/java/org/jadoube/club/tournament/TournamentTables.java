package org.jadoube.club.tournament;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.club.pairing.Contender;
import org.jadoube.club.pairing.KeizerLadder;
import org.jadoube.club.pairing.PlayerRound;
import org.jadoube.text.Table;
import org.jadoube.text.Table.Cell;
import org.jadoube.text.Table.Column;
import org.jadoube.text.Words;

/** A tournament's pairings, standings and crosstable, as they are shown and printed. */
public final class TournamentTables {
    private static final Words WORDS = TournamentText.WORDS;

    private TournamentTables() {}

    public static Table pairings(Tournament tournament, int round) {
        Map<Integer, String> names =
                tournament.entrants().stream().collect(Collectors.toMap(Entrant::id, Entrant::name));
        TournamentRound paired = tournament.rounds().get(round);
        List<List<Cell>> rows = new ArrayList<>();
        for (BoardPairing board : paired.boards()) {
            rows.add(cells(Stream.of(
                    Integer.toString(rows.size() + 1),
                    names.getOrDefault(board.white(), ""),
                    board.result() == null ? "" : TournamentText.result(board.result()),
                    names.getOrDefault(board.black(), WORDS.say("computer")))));
        }
        if (paired.bye() != 0) {
            rows.add(cells(Stream.of(
                    "",
                    names.getOrDefault(paired.bye(), ""),
                    tournament.format() == Format.SWISS ? Words.halves(tournament.byePoints()) : "",
                    WORDS.say("bye"))));
        }
        return new Table(
                tournament.terms().name(),
                WORDS.sentence("table.pairings").with("round", round + 1).text(),
                List.of(
                        Column.ofValues(WORDS.say("column.board")), Column.ofWords(WORDS.say("column.white")),
                        Column.ofValues(WORDS.say("column.result")), Column.ofWords(WORDS.say("column.black"))),
                rows);
    }

    /**
     * The place, the name and the score come first, so that a projector can show those alone.
     *
     * @param group whose standings they are, or nothing for everyone's
     */
    public static Table standings(Tournament tournament, List<Standing> standings, String group) {
        boolean ladder = tournament.format() == Format.KEIZER;
        boolean grouped = group.isEmpty() && groups(tournament).size() > 1;
        List<Column> columns = new ArrayList<>(leadingColumns(ladder));
        if (ladder) {
            columns.addAll(List.of(
                    Column.ofValues(WORDS.say("column.games")),
                    Column.ofValues(WORDS.say("column.won")),
                    Column.ofValues(WORDS.say("column.drawn")),
                    Column.ofValues(WORDS.say("column.lost"))));
        }
        tournament
                .terms()
                .tieBreaks()
                .forEach(tieBreak -> columns.add(Column.ofValues(WORDS.name("column", tieBreak))));
        if (grouped) {
            columns.add(Column.ofWords(WORDS.say("column.group")));
        }
        List<List<Cell>> rows = new ArrayList<>();
        for (Standing standing : standings) {
            List<String> row = new ArrayList<>(leadingCells(standing));
            if (ladder) {
                List<Integer> games = standing.results().rounds().stream()
                        .filter(PlayerRound::played)
                        .map(PlayerRound::points)
                        .toList();
                Stream.of(
                                games.size(),
                                Collections.frequency(games, PlayerRound.WIN),
                                Collections.frequency(games, PlayerRound.DRAW),
                                Collections.frequency(games, 0))
                        .forEach(count -> row.add(count.toString()));
            }
            for (int step = 0; step < standing.tieBreaks().size(); step++) {
                double value = standing.tieBreaks().get(step);
                boolean unused = value == 0 && tournament.terms().tieBreaks().get(step) == TieBreak.DIRECT_ENCOUNTER;
                row.add(unused ? "" : TournamentText.decimal(value));
            }
            if (grouped) {
                row.add(standing.entrant().group());
            }
            rows.add(cells(row.stream()));
        }
        return new Table(tournament.terms().name(), subtitle("table.standings", tournament, group), columns, rows);
    }

    /** The standings with a last column that asks "Why?". Every cell of a row has the answer as its detail. */
    public static Table explained(Tournament tournament, List<Standing> standings, String group) {
        Table plain = standings(tournament, standings, group);
        List<List<Cell>> rows = new ArrayList<>();
        for (List<Cell> row : plain.rows()) {
            String why = TournamentText.whyPlaced(tournament, standings, rows.size());
            rows.add(Stream.concat(
                            row.stream().map(cell -> new Cell(cell.text(), Table.Mark.NONE, why)),
                            Stream.of(new Cell(WORDS.say("why"), Table.Mark.LINK, why)))
                    .toList());
        }
        return new Table(
                plain.title(),
                plain.subtitle(),
                Stream.concat(plain.columns().stream(), Stream.of(Column.ofValues("")))
                        .toList(),
                rows);
    }

    /** An all-play-all has a column for each opponent, and any other tournament one for each round. */
    public static Table crosstable(Tournament tournament, List<Standing> standings) {
        Map<Integer, Integer> lines = new HashMap<>();
        standings.forEach(standing -> lines.put(standing.entrant().id(), lines.size() + 1));
        boolean square = tournament.format().isAllPlayAll();
        List<Column> columns = new ArrayList<>(leadingColumns(tournament.format() == Format.KEIZER));
        columns.set(0, Column.ofValues(WORDS.say("column.line")));
        IntStream.rangeClosed(1, square ? standings.size() : tournament.completeRounds())
                .forEach(number -> columns.add(Column.ofValues(
                        square
                                ? Integer.toString(number)
                                : WORDS.sentence("column.round")
                                        .with("round", number)
                                        .text())));
        List<List<Cell>> rows = new ArrayList<>();
        for (Standing standing : standings) {
            List<String> row = new ArrayList<>(leadingCells(standing));
            row.set(0, Integer.toString(rows.size() + 1));
            if (square) {
                standings.forEach(other -> row.add(
                        other.equals(standing)
                                ? "×"
                                : against(standing.results(), other.entrant().id())));
            } else {
                standing.results()
                        .rounds()
                        .forEach(round -> row.add(inRound(round, lines.getOrDefault(round.opponent(), 0))));
            }
            rows.add(cells(row.stream()));
        }
        return new Table(
                tournament.terms().name(),
                Words.withStops(Stream.of(
                        subtitle("table.crosstable", tournament, ""), square ? "" : WORDS.say("table.crosstable.key"))),
                columns,
                rows);
    }

    /** The groups that have a player, in order. */
    public static List<String> groups(Tournament tournament) {
        return tournament.entrants().stream()
                .map(Entrant::group)
                .filter(group -> !group.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    private static String subtitle(String key, Tournament tournament, String group) {
        return WORDS.sentence(group.isEmpty() ? key : key + ".group")
                .with("finished", tournament.isFinished())
                .with("round", tournament.completeRounds())
                .with("group", Words.embedded(group))
                .text();
    }

    private static List<Column> leadingColumns(boolean ladder) {
        return List.of(
                Column.ofValues(WORDS.say("column.place")),
                Column.ofWords(WORDS.say("column.name")),
                Column.ofValues(WORDS.say(ladder ? "column.score" : "column.points")));
    }

    private static List<String> leadingCells(Standing standing) {
        KeizerLadder.Rung rung = standing.rung();
        return List.of(
                Integer.toString(standing.rank()),
                standing.entrant().name(),
                rung == null ? Words.halves(standing.results().points()) : TournamentText.ladderScore(rung.score()));
    }

    private static String against(Contender player, int opponent) {
        return player.rounds().stream()
                .filter(round -> round.opponent() == opponent)
                .map(TournamentTables::mark)
                .collect(Collectors.joining(" "));
    }

    private static String inRound(PlayerRound round, int opponent) {
        return WORDS.sentence("cell." + Words.id(round.kind()))
                .with("opponent", Integer.toString(opponent))
                .with("colour", round.colour())
                .with("mark", mark(round))
                .asWritten();
    }

    private static String mark(PlayerRound round) {
        if (round.kind() == PlayerRound.Kind.FORFEIT) {
            return round.points() > 0 ? "+" : "−";
        }
        return Words.halves(round.points());
    }

    private static List<Cell> cells(Stream<String> texts) {
        return texts.map(Cell::of).toList();
    }
}
