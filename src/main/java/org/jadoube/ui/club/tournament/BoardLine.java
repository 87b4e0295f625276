package org.jadoube.ui.club.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jadoube.club.tournament.BoardPairing;
import org.jadoube.club.tournament.Entrant;
import org.jadoube.club.tournament.Format;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.club.tournament.TournamentRound;
import org.jadoube.club.tournament.TournamentText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * One line of a round on the screen: a board, the bye, or somebody who is not playing.
 *
 * @param board null unless it is one
 * @param player White, or the one whom the line is about
 * @param note what stands in place of a result or beside it, or nothing
 */
record BoardLine(
        Kind kind,
        String number,
        @Nullable BoardPairing board,
        int player,
        String white,
        String black,
        String note,
        boolean hasMenu) {
    enum Kind {
        BOARD,
        BYE,
        ABSENT
    }

    boolean awaitsResult() {
        return board != null && board.result() == null;
    }

    static List<BoardLine> of(Tournament tournament, int index) {
        Words words = TournamentsModel.WORDS;
        TournamentRound round = tournament.rounds().get(index);
        Map<Integer, String> names =
                tournament.entrants().stream().collect(Collectors.toMap(Entrant::id, Entrant::name));
        List<BoardLine> lines = new ArrayList<>();
        for (BoardPairing board : round.boards()) {
            String black =
                    names.getOrDefault(board.black(), Words.of("tournament").say("computer"));
            lines.add(new BoardLine(
                    Kind.BOARD,
                    Integer.toString(lines.size() + 1),
                    board,
                    board.white(),
                    names.getOrDefault(board.white(), ""),
                    black,
                    board.reason() == null || !round.untouched()
                            ? TournamentText.warning(tournament, index, board).orElse("")
                            : "",
                    true));
        }
        boolean table = tournament.format().isAllPlayAll();
        if (round.bye() != 0) {
            lines.add(new BoardLine(
                    Kind.BYE,
                    "",
                    null,
                    round.bye(),
                    names.getOrDefault(round.bye(), ""),
                    "",
                    words.say(tournament.format() == Format.SWISS ? "line.bye" : "line.rests"),
                    !table && index == tournament.rounds().size() - 1));
        }
        Set<Integer> seated = round.players().collect(Collectors.toSet());
        EntrantsModel.byName(tournament).stream()
                .filter(entrant -> !seated.contains(entrant.id()))
                .forEach(entrant -> {
                    int points = entrant.absences().getOrDefault(index, 0);
                    lines.add(new BoardLine(
                            Kind.ABSENT,
                            "",
                            null,
                            entrant.id(),
                            entrant.name(),
                            "",
                            points == 0
                                    ? words.say("line.absent")
                                    : words.sentence("note.away")
                                            .points("points", points)
                                            .text(),
                            !table
                                    && (tournament.format() == Format.SWISS
                                            || index == tournament.rounds().size() - 1)));
                });
        return lines;
    }
}
