package org.jadoube.club.tournament;

import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jadoube.club.pairing.Pairing;
import org.jspecify.annotations.Nullable;

/**
 * One round's boards. A board is named by either of its players, as its place in the list can change.
 *
 * @param bye the player who is left over, or 0
 * @param untouched whether the program paired it by the rules, and nobody has been moved since
 */
public record TournamentRound(List<BoardPairing> boards, int bye, boolean untouched) {
    public TournamentRound {
        boards = List.copyOf(boards);
    }

    static TournamentRound of(Pairing pairing) {
        return new TournamentRound(
                pairing.pairs().stream()
                        .map(pair -> new BoardPairing(pair.white(), pair.black(), null, pair.reason(), false))
                        .toList(),
                pairing.bye(),
                pairing.breaches().isEmpty());
    }

    public int missingResults() {
        return (int) boards.stream().filter(board -> board.result() == null).count();
    }

    public Optional<BoardPairing> boardOf(int player) {
        return boards.stream().filter(board -> board.has(player)).findFirst();
    }

    public boolean includes(int player) {
        return bye == player || boardOf(player).isPresent();
    }

    /** Whether a player can be moved without losing a result. */
    public boolean mayMove(int player) {
        return boardOf(player).map(BoardPairing::result).isEmpty();
    }

    /** The ids of everyone who has a board or the bye. */
    public Stream<Integer> players() {
        return Stream.concat(boards.stream().flatMap(board -> Stream.of(board.white(), board.black())), Stream.of(bye))
                .filter(id -> id != 0 && id != BoardPairing.COMPUTER);
    }

    public TournamentRound withResult(int player, @Nullable BoardResult result) {
        return changing(player, board -> board.withResult(result));
    }

    public TournamentRound withColoursSwapped(int player) {
        return changing(
                player,
                board -> board.isAgainstComputer()
                        ? board
                        : BoardPairing.byHand(board.black(), board.white())
                                .withResult(
                                        board.result() == null
                                                ? null
                                                : board.result().reversed()));
    }

    /** Two players change places, whether at a board, with the bye or away. Nothing changes if either has a result. */
    public TournamentRound withSwapped(int one, int other) {
        if (!mayMove(one) || !mayMove(other)) {
            return this;
        }
        IntUnaryOperator swap = id -> id == one || id == other ? one + other - id : id;
        return new TournamentRound(
                boards.stream()
                        .map(board -> board.has(one) || board.has(other)
                                ? BoardPairing.byHand(swap.applyAsInt(board.white()), swap.applyAsInt(board.black()))
                                : board)
                        .toList(),
                swap.applyAsInt(bye),
                false);
    }

    /** Somebody who has come late plays whoever has the bye or was to play the computer, or else has the bye. */
    public TournamentRound withSeated(int player) {
        if (includes(player)) {
            return this;
        }
        Optional<BoardPairing> waiting = boards.stream()
                .filter(board -> board.isAgainstComputer() && board.result() == null)
                .findFirst();
        if (bye == 0 && waiting.isPresent()) {
            return without(waiting.get().white())
                    .withBoard(BoardPairing.byHand(waiting.get().white(), player));
        }
        return bye == 0 ? new TournamentRound(boards, player, false) : withBoard(BoardPairing.byHand(bye, player));
    }

    /** Somebody who has a board with no result, or the bye, is not here after all. Their opponent is seated again. */
    public TournamentRound without(int player) {
        if (!mayMove(player)) {
            return this;
        }
        TournamentRound rest = new TournamentRound(
                boards.stream().filter(board -> !board.has(player)).toList(), bye == player ? 0 : bye, false);
        return boardOf(player)
                .filter(board -> !board.isAgainstComputer())
                .map(board -> rest.withSeated(board.opponentOf(player)))
                .orElse(rest);
    }

    /** Whoever has the bye plays the computer instead. */
    public TournamentRound withComputer() {
        return bye == 0 ? this : withBoard(BoardPairing.byHand(bye, BoardPairing.COMPUTER));
    }

    /** A player who was to play the computer has the bye again. */
    public TournamentRound withoutComputer(int player) {
        return withResult(player, null).without(player).withSeated(player);
    }

    private TournamentRound withBoard(BoardPairing added) {
        return new TournamentRound(
                Stream.concat(boards.stream(), Stream.of(added)).toList(), 0, false);
    }

    private TournamentRound changing(int player, UnaryOperator<BoardPairing> change) {
        return new TournamentRound(
                boards.stream()
                        .map(board -> board.has(player) ? change.apply(board) : board)
                        .toList(),
                bye,
                untouched);
    }
}
