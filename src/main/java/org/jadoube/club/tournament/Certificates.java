package org.jadoube.club.tournament;

import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jadoube.club.pairing.PlayerRound;
import org.jadoube.print.Certificate;
import org.jadoube.rules.Side;
import org.jadoube.text.Words;

/** A certificate for everyone who has played. Only the first three, and the best of each group, are told their place. */
public final class Certificates {
    private static final Words WORDS = TournamentText.WORDS;
    private static final int PLACES = 3;

    private Certificates() {}

    public static boolean anyEarned(Tournament tournament) {
        return tournament.rounds().stream()
                .limit(tournament.completeRounds())
                .flatMap(round -> round.boards().stream())
                .anyMatch(board -> board.playedBy(Side.WHITE).played());
    }

    public static List<Certificate> of(Tournament tournament, LocalDate day) {
        List<Standing> standings = Standing.of(tournament);
        List<String> groups = TournamentTables.groups(tournament);
        Set<Integer> bestOfGroup = groups.stream()
                .filter(group -> groups.size() > 1)
                .flatMap(group -> Standing.within(group, standings).stream().filter(standing -> standing.rank() == 1))
                .map(standing -> standing.entrant().id())
                .collect(Collectors.toSet());
        return standings.stream()
                .filter(standing -> standing.results().rounds().stream().anyMatch(PlayerRound::played))
                .map(standing -> new Certificate(
                        WORDS.say("certificate.title"),
                        standing.entrant().name(),
                        WORDS.sentence(standing.rank() <= PLACES ? "certificate.placed" : "certificate.took-part")
                                .with("rank", standing.rank())
                                .with(
                                        "tournament",
                                        Words.embedded(tournament.terms().name()))
                                .asWritten(),
                        WORDS.sentence(
                                        standing.results().points() == 0 || standing.rung() != null
                                                ? "certificate.rounds"
                                                : "certificate.figures")
                                .points("points", standing.results().points())
                                .with("rounds", tournament.completeRounds())
                                .with("players", standings.size())
                                .text(),
                        bestOfGroup.contains(standing.entrant().id())
                                ? List.of(WORDS.sentence("certificate.group")
                                        .with(
                                                "group",
                                                Words.embedded(
                                                        standing.entrant().group()))
                                        .text())
                                : List.of(),
                        day))
                .toList();
    }
}
