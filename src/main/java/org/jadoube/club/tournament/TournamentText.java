package org.jadoube.club.tournament;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.club.pairing.KeizerLadder;
import org.jadoube.club.pairing.Pairing;
import org.jadoube.club.pairing.Reason;
import org.jadoube.rules.Side;
import org.jadoube.text.Sentence;
import org.jadoube.text.Words;

/** The sentences that explain a tournament: why two players meet, why somebody has their place, and why a round cannot be paired. */
public final class TournamentText {
    static final Words WORDS = Words.of("tournament");
    private static final int MAX_BREACHES = 4;

    private TournamentText() {}

    /** Such as "8.25", with no needless zeros. */
    public static String decimal(double value) {
        return Words.decimal(value, 0, 2);
    }

    public static String ladderScore(int sixths) {
        return Words.decimal((double) sixths / KeizerLadder.SIXTHS, 1, 1);
    }

    /** Such as "1–0", or "+ −" for a forfeit. */
    public static String result(BoardResult result) {
        if (result.isForfeit()) {
            return (result.mark(Side.WHITE) + " " + result.mark(Side.BLACK)).replace('-', '−');
        }
        return Words.halves(result.points(Side.WHITE)) + "–" + Words.halves(result.points(Side.BLACK));
    }

    public static String name(Tournament tournament, int id) {
        return id == BoardPairing.COMPUTER
                ? WORDS.say("computer")
                : Words.embedded(tournament.entrant(id).name());
    }

    /** Its kind, its size and how far it has come. */
    public static String summary(Tournament tournament) {
        String state = "playing";
        if (tournament.rounds().isEmpty()) {
            state = "new";
        } else if (tournament.isFinished()) {
            state = "finished";
        } else if (tournament.completeRounds() == tournament.rounds().size()) {
            state = "between";
        }
        return WORDS.sentence("summary." + state)
                .with("format", WORDS.name("format", tournament.format()))
                .with("players", tournament.entrants().size())
                .with("round", tournament.rounds().size())
                .with("planned", tournament.plannedRounds())
                .text();
    }

    /** What is to be done next. */
    public static String next(Tournament tournament) {
        return tournament
                .obstacle()
                .map(obstacle -> obstacle(tournament, obstacle))
                .orElseGet(() -> WORDS.sentence("next")
                        .with("here", tournament.present().size())
                        .with(
                                "away",
                                tournament.entrants().size()
                                        - tournament.present().size())
                        .with(
                                "odd",
                                tournament.format().isAllPlayAll()
                                        ? "table"
                                        : tournament.present().size() % 2 == 1)
                        .with("round", tournament.rounds().size() + 1)
                        .text());
    }

    public static String obstacle(Tournament tournament, Tournament.Obstacle obstacle) {
        int round = Math.min(tournament.completeRounds(), tournament.rounds().size() - 1);
        return WORDS.sentence("obstacle." + Words.id(obstacle))
                .with("round", round + 1)
                .with("missing", round < 0 ? 0 : tournament.rounds().get(round).missingResults())
                .text();
    }

    /** Says why no legal round exists, by naming what the nearest one would break. */
    public static String breaches(Tournament tournament, Pairing nearest) {
        Stream<String> named = nearest.breaches().stream()
                .limit(MAX_BREACHES)
                .map(breach -> WORDS.sentence("breach." + Words.id(breach.rule()))
                        .with("first", name(tournament, breach.first()))
                        .with("second", breach.second() == 0 ? "" : name(tournament, breach.second()))
                        .asWritten());
        int more = nearest.breaches().size() - MAX_BREACHES;
        return Words.withStops(Stream.of(
                        Stream.of(WORDS.sentence(tournament.format().isAllPlayAll() ? "breach.table" : "breach")
                                .with("round", tournament.rounds().size() + 1)
                                .text()),
                        named,
                        Stream.of(
                                more > 0
                                        ? WORDS.sentence("breach.more")
                                                .with("count", more)
                                                .text()
                                        : ""))
                .flatMap(part -> part));
    }

    /** What is wrong with a board, if it breaks a rule. */
    public static Optional<String> warning(Tournament tournament, int round, BoardPairing board) {
        if (board.isAgainstComputer() || tournament.format().isAllPlayAll()) {
            return Optional.empty();
        } else if (tournament.keptFrom(board.white(), round).stream().anyMatch(other -> other.id() == board.black())) {
            return Optional.of(WORDS.say("warning.apart"));
        }
        boolean repeat = tournament.format() == Format.SWISS
                && tournament.meetings(board.white(), board.black(), round, false) > 0;
        return repeat ? Optional.of(WORDS.say("warning.met")) : Optional.empty();
    }

    public static String whyPaired(Tournament tournament, int round, BoardPairing board) {
        Reason reason = board.reason();
        String warning = warning(tournament, round, board).orElse("");
        if (board.isAgainstComputer()) {
            return WORDS.sentence("why.computer")
                    .with("name", name(tournament, board.white()))
                    .asWritten();
        } else if (reason == null) {
            return Words.sentences(WORDS.say(board.byHand() ? "why.by-hand" : "why.from-file"), warning);
        }
        // The first choice can have been taken off the list since, if they never played.
        boolean known = tournament.entrants().stream().anyMatch(entrant -> entrant.id() == reason.firstChoice());
        Function<String, String> say = key -> WORDS.sentence(key)
                .with("higher", name(tournament, reason.higher()))
                .with("lower", name(tournament, board.opponentOf(reason.higher())))
                .with("choice", known ? name(tournament, reason.firstChoice()) : WORDS.say("somebody"))
                .with("white", name(tournament, board.white()))
                .with("black", name(tournament, board.black()))
                .points("higherPoints", reason.higherPoints())
                .points("lowerPoints", reason.lowerPoints())
                .with("round", round + 1)
                .with("ladder", tournament.format() == Format.KEIZER)
                .asWritten();
        return Words.sentences(
                say.apply("why." + Words.id(reason.cause())),
                say.apply("colour." + Words.id(reason.colour())),
                warning);
    }

    public static String whyBye(Tournament tournament, int round) {
        TournamentRound paired = tournament.rounds().get(round);
        String kind = tournament.format().isAllPlayAll() ? "table" : Words.id(tournament.format());
        return WORDS.sentence("why.bye." + (paired.untouched() ? kind : "other"))
                .with("name", name(tournament, paired.bye()))
                .asWritten();
    }

    /** Sets a player against the one above, or the leader against the one below. */
    public static String whyPlaced(Tournament tournament, List<Standing> standings, int index) {
        Standing player = standings.get(index);
        Sentence sentence = compare(tournament, standings, index);
        String name = Words.embedded(player.entrant().name());
        return sentence.with("name", name)
                .with("rank", player.rank())
                .points("points", player.results().points())
                .asWritten();
    }

    private static Sentence compare(Tournament tournament, List<Standing> standings, int index) {
        Standing player = standings.get(index);
        KeizerLadder.Rung rung = player.rung();
        if (rung != null) {
            return WORDS.sentence("place.ladder")
                    .with("score", ladderScore(rung.score()))
                    .with("own", ladderScore(rung.ownValue()))
                    .with("games", ladderScore(rung.fromGames()))
                    .with("other", ladderScore(rung.fromOtherRounds()));
        }
        List<Standing> neighbours = IntStream.of(index - 1, index + 1)
                .filter(place -> place >= 0 && place < standings.size())
                .mapToObj(standings::get)
                .filter(other -> other.results().points() == player.results().points())
                .sorted(Comparator.comparing(other -> other.rank() != player.rank()))
                .toList();
        if (neighbours.isEmpty()) {
            return WORDS.sentence("place.points").with("ahead", player.rank() - 1);
        }
        Standing other = neighbours.get(0);
        String otherName = Words.embedded(other.entrant().name());
        for (int step = 0; step < player.tieBreaks().size(); step++) {
            if (!player.tieBreaks().get(step).equals(other.tieBreaks().get(step))) {
                return WORDS.sentence("place."
                                + Words.id(tournament.terms().tieBreaks().get(step)))
                        .with("other", otherName)
                        .with("ahead", player.rank() < other.rank())
                        .with("value", decimal(player.tieBreaks().get(step)))
                        .with("otherValue", decimal(other.tieBreaks().get(step)));
            }
        }
        return WORDS.sentence("place.shared").with("other", otherName);
    }
}
