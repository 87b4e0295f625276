package org.jadoube.club;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jadoube.club.tournament.BoardPairing;
import org.jadoube.club.tournament.BoardResult;
import org.jadoube.club.tournament.Entrant;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.club.tournament.TournamentRound;
import org.jadoube.engine.opponent.Level;
import org.jadoube.game.Game;
import org.jadoube.game.Result;
import org.jadoube.library.MyGames;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.people.Roster;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Player;
import org.jadoube.play.PlayerKind;
import org.jadoube.play.Results;
import org.jadoube.play.StoredMatches;
import org.jadoube.play.TimeControl;
import org.jadoube.text.EngineText;
import org.jspecify.annotations.Nullable;

/**
 * The games of tournament boards that are played or typed in here. A game's id is made from its board, so it is in My games once,
 * and its result can always be traced back to that board.
 */
public record BoardGames(Club club, MyGames myGames) {
    private static final Pattern ID = Pattern.compile(Match.BOOKED + "(.+)_([0-9]{1,2})_([0-9]{1,9})_(-?[0-9]{1,9})");

    /** Names a board. Its round is counted from 0. */
    public record Place(String tournament, int round, int white, int black) {
        public static Optional<Place> ofGame(String id) {
            Matcher parts = ID.matcher(id);
            return parts.matches()
                    ? Optional.of(new Place(
                            parts.group(1),
                            Integer.parseInt(parts.group(2)),
                            Integer.parseInt(parts.group(3)),
                            Integer.parseInt(parts.group(4))))
                    : Optional.empty();
        }

        public String gameId() {
            return Match.BOOKED + tournament + "_" + round + "_" + white + "_" + black;
        }

        /** Empty if the round has since been undone, or paired otherwise. */
        Optional<BoardPairing> in(Tournament now) {
            return round < now.rounds().size()
                    ? now.rounds()
                            .get(round)
                            .boardOf(white)
                            .filter(board -> board.white() == white && board.black() == black)
                    : Optional.empty();
        }
    }

    /** The latest state of a board's game in My games. It blocks. */
    public Optional<ArchivedGame> stored(Place place) throws IOException {
        return myGames.withIdBeginning(place.gameId() + "\"").stream()
                .reduce((earlier, later) ->
                        later.result() == Result.UNFINISHED && earlier.result() != Result.UNFINISHED ? earlier : later);
    }

    /** A board's game before its first move, with the tournament's clock and no help. The computer plays at its opponent's level. It blocks. */
    public Match fresh(Place place, Tournament tournament, Roster roster, LocalDate today) throws IOException {
        TimeControl clock = tournament.terms().clock();
        Entrant white = tournament.entrant(place.white);
        Player black;
        if (place.black == BoardPairing.COMPUTER) {
            Level level = Optional.ofNullable(white.person())
                    .map(Results.of(roster, StoredMatches.summaries(myGames))::get)
                    .map(Results::next)
                    .orElse(Level.FIRST_STEP);
            black = new Player(EngineText.numberedName(level), new PlayerKind.Computer(level), clock, Set.of());
        } else {
            black = player(tournament.entrant(place.black), clock);
        }
        TournamentRound round = tournament.rounds().get(place.round);
        int board = round.boards().indexOf(place.in(tournament).orElseThrow()) + 1;
        return Match.booked(
                place.gameId(),
                new MatchSettings(player(white, clock), black, Set.of(), MatchSettings.SeriesScore.NONE),
                tournament.terms().name(),
                (place.round + 1) + "." + board,
                today);
    }

    /** A board's game with no moves, to be typed in. It has the board's result, if that is one that a game can have. */
    public static Game blankSheet(Match fresh, BoardPairing board) {
        Result result = Stream.of(Result.values())
                .filter(each -> BoardResult.of(each).equals(Optional.ofNullable(board.result())))
                .findFirst()
                .orElse(Result.UNFINISHED);
        Game game = fresh.stored();
        return game.withTags(game.tags().without("JadoubeClock")).withResult(result);
    }

    /** What became of a game's result. */
    public enum Entry {
        ENTERED,
        BOARD_GONE,
        OTHER_RESULT_KEPT
    }

    /**
     * Enters the result of a finished game on its board. It blocks.
     *
     * @param replaced the game's own earlier result, which is the only one that it may take the place of
     */
    public Entry enter(Place place, Result result, Result replaced) {
        club.tournaments.load();
        BoardResult known = BoardResult.of(result).orElseThrow();
        BoardPairing board =
                club.tournaments.find(place.tournament).flatMap(place::in).orElse(null);
        if (board == null) {
            return Entry.BOARD_GONE;
        } else if (board.result() != null
                && board.result() != known
                && BoardResult.of(replaced).orElse(null) != board.result()) {
            return Entry.OTHER_RESULT_KEPT;
        }
        club.tournaments.update(place.tournament, now -> with(now, place, known));
        return Entry.ENTERED;
    }

    /** Fills in those of a tournament's missing results whose games have ended, as after a kill. It blocks. */
    public void catchUp(String tournament) throws IOException {
        if (club.tournaments
                .find(tournament)
                .filter(now -> now.completeRounds() < now.rounds().size())
                .isEmpty()) {
            return;
        }
        for (ArchivedGame game : myGames.withIdBeginning(Match.BOOKED + tournament + "_")) {
            Place place = game.tags().get(MyGames.ID_TAG).flatMap(Place::ofGame).orElse(null);
            BoardResult result = BoardResult.of(game.result()).orElse(null);
            if (place != null
                    && result != null
                    && club.tournaments
                            .find(tournament)
                            .filter(now -> lacksResult(now, place))
                            .isPresent()) {
                club.tournaments.update(tournament, now -> lacksResult(now, place) ? with(now, place, result) : now);
            }
        }
    }

    private static boolean lacksResult(Tournament now, Place place) {
        return place.in(now).filter(board -> board.result() == null).isPresent();
    }

    private static Tournament with(Tournament now, Place place, BoardResult result) {
        return place.in(now).isPresent()
                ? now.changingRound(place.round, round -> round.withResult(place.white, result))
                : now;
    }

    private static Player player(Entrant entrant, @Nullable TimeControl clock) {
        return new Player(entrant.name(), PlayerKind.PERSON, clock, Set.of(Player.Aid.HIGHLIGHTS), entrant.person());
    }
}
