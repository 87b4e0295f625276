package org.jadoube.club.trf;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jadoube.club.pairing.PlayerRound;
import org.jadoube.club.tournament.BoardPairing;
import org.jadoube.club.tournament.BoardResult;
import org.jadoube.club.tournament.TournamentRound;
import org.jadoube.club.trf.PlayerLine.Entry;
import org.jadoube.rules.Side;
import org.jadoube.text.Sentence;
import org.jspecify.annotations.Nullable;

/** Puts the rounds of a TRF file together from its players' lines, which must agree with each other. */
final class TrfRounds {
    private final Map<Integer, PlayerLine> players;

    /** The first game that has no result. */
    private @Nullable TrfFault unfinished;

    TrfRounds(Map<Integer, PlayerLine> players) {
        this.players = players;
    }

    Optional<TrfFault> unfinished() {
        return Optional.ofNullable(unfinished);
    }

    /** Only the last round may lack results. */
    List<TournamentRound> read() throws TrfException {
        int paired = 0;
        for (PlayerLine player : players.values()) {
            for (int round = paired; round < player.rounds().size(); round++) {
                paired = player.round(round).opponent() != 0
                                || player.round(round).isBye()
                        ? round + 1
                        : paired;
            }
        }
        List<TournamentRound> rounds = new ArrayList<>();
        for (int round = 0; round < paired; round++) {
            rounds.add(round(round, round == paired - 1));
        }
        return rounds;
    }

    private TournamentRound round(int round, boolean last) throws TrfException {
        List<BoardPairing> boards = new ArrayList<>();
        PlayerLine bye = null;
        for (PlayerLine player : players.values()) {
            Entry entry = player.round(round);
            if (entry.isBye() && bye != null) {
                throw new TrfException(player.line(), about("second-bye", round, player, bye));
            } else if (entry.isBye()) {
                bye = player;
            } else if (entry.opponent() != 0) {
                PlayerLine opponent = opponentOf(player, round);
                if (player.number() < opponent.number()) {
                    boards.add(board(player, opponent, round, last));
                }
            }
        }
        return new TournamentRound(boards, bye == null ? 0 : bye.number(), false);
    }

    private PlayerLine opponentOf(PlayerLine player, int round) throws TrfException {
        Entry entry = player.round(round);
        PlayerLine opponent = players.get(entry.opponent());
        if (opponent == null) {
            throw new TrfException(
                    player.line(),
                    TrfFault.WORDS.sentence("stranger").with("number", Integer.toString(entry.opponent())));
        } else if (opponent.number() == player.number()) {
            throw new TrfException(player.line(), about("self", round, player, opponent));
        } else if ("HFUZ".indexOf(entry.mark()) >= 0) {
            throw new TrfException(
                    player.line(),
                    about("bye-with-opponent", round, player, opponent).with("mark", entry.mark()));
        } else if (opponent.round(round).opponent() != player.number()) {
            throw new TrfException(player.line(), about("one-sided", round, player, opponent));
        }
        return opponent;
    }

    private BoardPairing board(PlayerLine player, PlayerLine opponent, int round, boolean last) throws TrfException {
        Entry ours = player.round(round);
        Entry theirs = opponent.round(round);
        PlayerLine white = ours.colour() == Side.BLACK || theirs.colour() == Side.WHITE ? opponent : player;
        PlayerLine black = white.equals(player) ? opponent : player;
        BoardResult result = BoardResult.ofMarks(
                        white.round(round).mark(), black.round(round).mark())
                .orElse(null);
        // An arbiter can give less than a whole point for a game, but it is a slip unless the points column bears that
        // out.
        boolean slip = result != null
                && !result.isForfeit()
                && ours.points() + theirs.points() < PlayerRound.WIN
                && !(player.addsUp() && opponent.addsUp());
        if (slip || (result == null && (ours.mark() != ' ' || theirs.mark() != ' '))) {
            throw new TrfException(player.line(), about("results-differ", round, player, opponent));
        }
        boolean colourless = ours.colour() == null && theirs.colour() == null && result != null && result.isForfeit();
        if (!colourless
                && (white.round(round).colour() != Side.WHITE
                        || black.round(round).colour() != Side.BLACK)) {
            throw new TrfException(player.line(), about("same-colour", round, player, opponent));
        }
        if (result == null && !last) {
            throw new TrfException(player.line(), about("no-result", round, player, opponent));
        } else if (result == null && unfinished == null) {
            unfinished = new TrfFault(
                    player.line(), about("no-result", round, player, opponent).text());
        }
        return new BoardPairing(white.number(), black.number(), result, null, false);
    }

    private static Sentence about(String key, int round, PlayerLine player, PlayerLine other) {
        return TrfFault.WORDS
                .sentence(key)
                .with("round", round + 1)
                .with("number", Integer.toString(player.number()))
                .with("opponent", Integer.toString(other.number()))
                .with("other", Integer.toString(other.line()));
    }
}
