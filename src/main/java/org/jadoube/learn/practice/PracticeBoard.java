package org.jadoube.learn.practice;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Setup;
import org.jadoube.rules.SetupFault;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.EndingText;
import org.jadoube.text.PieceText;
import org.jadoube.text.RefusalText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.SetupText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Any pieces anywhere, with no turns: whichever side is picked up is the side to move. Immutable.
 *
 * @param moves those played since a piece was last put down or taken off; null while the pieces make no position
 */
public record PracticeBoard(
        Map<Square, Piece> pieces, @Nullable History moves) {
    private static final List<Square> CORNERS = List.of(Square.A1, Square.H1, Square.A8, Square.H8);

    public PracticeBoard {
        pieces = Map.copyOf(pieces);
    }

    /** Kings and rooks that stand at home may castle. A side that is in check is to move. */
    public static PracticeBoard of(Map<Square, Piece> pieces) {
        return new PracticeBoard(
                pieces,
                Stream.of(Side.values())
                        .map(side -> setup(pieces, side))
                        .filter(setup -> obstacles(setup).isEmpty())
                        .findFirst()
                        .map(setup -> History.from(setup.toLoosePosition()))
                        .orElse(null));
    }

    /** With a piece on a square, or with the square emptied. A side has one king, so another moves him. */
    public PracticeBoard with(Square square, @Nullable Piece piece) {
        Map<Square, Piece> changed = new HashMap<>(pieces);
        if (piece != null && piece.role() == Role.KING) {
            changed.values().remove(piece);
        }
        changed.compute(square, (key, old) -> piece);
        return of(changed);
    }

    /** The game as the piece on a square sees it. Empty where that piece may not move at all. */
    public Optional<History> seenFrom(Square square) {
        Piece piece = pieces.get(square);
        if (moves == null || piece == null || piece.side() == moves.position().turn()) {
            return Optional.ofNullable(moves);
        }
        return moves.position().isCheck() ? Optional.empty() : Optional.of(moves.play(Move.PASS));
    }

    /** Why an attempt is not allowed; empty if it is. */
    public Optional<Remark> refusal(Move attempt) {
        Optional<History> game = seenFrom(attempt.from());
        if (game.isPresent()) {
            return game.get()
                    .refusal(attempt)
                    .map(refusal -> RefusalText.explain(game.get().position(), refusal));
        }
        return moves == null
                ? standing()
                : Optional.of(Remark.refusal(Attempt.WORDS.say("board.answer-check", EndingText.turn(moves.position())))
                        .pointing(moves.position().checkers(), List.of()));
    }

    /** After an attempt that has no refusal. */
    public PracticeBoard play(Move attempt) {
        History game = seenFrom(attempt.from()).orElseThrow();
        History played = game.play(game.position().normalise(attempt));
        return new PracticeBoard(played.position().pieces(), played);
    }

    /** What there is to say about the pieces: check, mate, stalemate, or why nothing can move. */
    public Optional<Remark> standing() {
        if (moves == null) {
            List<SetupFault> faults = obstacles(setup(pieces, Side.WHITE));
            boolean bothInCheck = faults.stream().allMatch(fault -> fault.kind() == SetupFault.Kind.OPPOSITE_CHECK);
            List<SetupFault> named = faults.stream()
                    .filter(fault -> bothInCheck || fault.kind() != SetupFault.Kind.OPPOSITE_CHECK)
                    .toList();
            return Optional.of(Remark.of(
                            Tone.ADVICE,
                            Attempt.WORDS.say(
                                    "board.stuck",
                                    bothInCheck ? Attempt.WORDS.say("board.both-in-check") : SetupText.explain(named)))
                    .pointing(
                            named.stream()
                                    .flatMap(fault -> fault.squares().stream())
                                    .toList(),
                            List.of()));
        }
        Position position = moves.position();
        if (position.isCheck()) {
            String check = EndingText.turn(position);
            return Optional.of(
                    Remark.of(Tone.ADVICE, position.isCheckmate() ? Attempt.WORDS.say("board.mate", check) : check));
        }
        return position.king(position.turn())
                .filter(king -> position.isStalemate())
                .map(king -> Remark.of(
                        Tone.ADVICE, Words.of("rules").say("ending.stalemate", PieceText.side(position.turn()))));
    }

    private static Setup setup(Map<Square, Piece> pieces, Side turn) {
        return new Setup(pieces, turn, Set.copyOf(CORNERS), null, 0, 1, false);
    }

    private static List<SetupFault> obstacles(Setup setup) {
        return setup.faults().stream().filter(fault -> !fault.kind().waivable()).toList();
    }
}
