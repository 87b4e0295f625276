package org.jadoube.learn.practice;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.learn.Syllabus;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Setup;
import org.jadoube.rules.SetupFault;
import org.jadoube.rules.Square;
import org.jadoube.text.EndingText;
import org.jadoube.text.RefusalText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.SetupText;
import org.jspecify.annotations.Nullable;

/**
 * Any pieces anywhere, with no turns: whichever side is picked up is the side to move. Immutable.
 *
 * @param setup the pieces, with the squares from which a rook that has not moved may castle
 * @param moved the squares of pieces that have moved since they were put down
 * @param moves those played since a piece was last put down or taken off; null while the pieces make no position
 */
public record PracticeBoard(
        Setup setup, Set<Square> moved, @Nullable History moves) {
    private static final Set<Square> CORNERS = Set.of(Square.A1, Square.H1, Square.A8, Square.H8);

    public static final PracticeBoard EMPTY = of(Setup.EMPTY);

    public PracticeBoard {
        moved = Set.copyOf(moved);
    }

    /** A rook in a corner that has no right to castle counts as having moved. */
    public static PracticeBoard of(Setup given) {
        Set<Square> moved = new HashSet<>(CORNERS);
        moved.retainAll(given.pieces().keySet());
        moved.removeAll(given.castlingRooks());
        return resumed(given, moved);
    }

    /** Reads what {@link #written} gives. Throws IllegalArgumentException for anything else. */
    public static PracticeBoard parse(String text) {
        List<String> parts = List.of(text.split(",", -1));
        try {
            return resumed(
                    Fen.parse(parts.get(0)),
                    parts.stream()
                            .skip(1)
                            .map(name -> Square.parse(name).orElseThrow(() -> new IllegalArgumentException(text)))
                            .collect(Collectors.toSet()));
        } catch (FenException wrong) {
            throw new IllegalArgumentException(text, wrong);
        }
    }

    /** A FEN, and then the squares of the pieces that have moved, with commas between. */
    public String written() {
        Setup now = moves == null
                ? setup.withCastlingRooks(Set.of())
                : moves.position().toSetup();
        return Stream.concat(Stream.of(Fen.write(now)), moved.stream().sorted().map(Square::toString))
                .collect(Collectors.joining(","));
    }

    public Map<Square, Piece> pieces() {
        return setup.pieces();
    }

    /** With a piece on a square, or with the square emptied. A side has one king, so another moves him. */
    public PracticeBoard with(Square square, @Nullable Piece piece) {
        Setup changed = setup.withEnPassant(null);
        for (Square old : Square.values()) {
            if (piece != null && piece.role() == Role.KING && piece.equals(pieces().get(old))) {
                changed = changed.withPiece(old, null);
            }
        }
        Set<Square> others = new HashSet<>(moved);
        others.remove(square);
        return arranged(changed.withPiece(square, piece), others);
    }

    /** The game as the piece on a square sees it. Empty where that piece may not move at all. */
    public Optional<History> seenFrom(Square square) {
        Piece piece = pieces().get(square);
        if (moves == null || piece == null || piece.side() == moves.position().turn()) {
            return Optional.ofNullable(moves);
        }
        return moves.position().isCheck() ? Optional.empty() : Optional.of(moves.play(Move.PASS));
    }

    /** Why an attempt is not allowed, and whether the piece has anywhere else to go; empty if it is allowed. */
    public Optional<Remark> refusal(Move attempt) {
        History game = seenFrom(attempt.from()).orElse(null);
        if (game != null) {
            Position position = game.position();
            String instead = Attempt.WORDS
                    .sentence(position.targets(attempt.from()).isEmpty() ? "board.nowhere" : "board.elsewhere")
                    .piece("piece", position, attempt.from())
                    .text();
            return game.refusal(attempt)
                    .map(refusal -> RefusalText.explain(position, refusal).then(instead));
        }
        return moves == null
                ? standing()
                : Optional.of(Remark.refusal(
                                Attempt.WORDS.say("board.answer-check", "check", EndingText.turn(moves.position())))
                        .pointing(moves.position().checkers(), List.of()));
    }

    /** The rule for the piece on a square. */
    public Remark howItMoves(Square square) {
        return Remark.of(
                Tone.PLAIN,
                Attempt.WORDS.say("hunt.hint."
                        + Objects.requireNonNull(pieces().get(square)).role().letter()));
    }

    /** The id of the lesson on the rule that a refused attempt breaks. */
    public String lessonOn(Move attempt) {
        return seenFrom(attempt.from())
                .flatMap(game -> game.refusal(attempt).map(refusal -> Syllabus.lessonOn(refusal, game.position())))
                .orElse(moves == null ? "setting-up" : "out-of-check");
    }

    /** After an attempt that has no refusal. */
    public PracticeBoard play(Move attempt) {
        History game = seenFrom(attempt.from()).orElseThrow();
        History played = game.play(game.position().normalise(attempt));
        Setup after = played.position().toSetup().withCastlingRooks(setup.castlingRooks());
        Set<Square> nowMoved = after.pieces().keySet().stream()
                .filter(square -> moved.contains(square)
                        || !Objects.equals(pieces().get(square), after.pieces().get(square)))
                .collect(Collectors.toSet());
        return new PracticeBoard(after, nowMoved, played);
    }

    /** What there is to say: the name of a special move, check, mate, stalemate, or why nothing can move. */
    public Optional<Remark> standing() {
        if (moves == null) {
            return Optional.of(stuck());
        }
        return Stream.of(specialMove(moves), check(moves.position()))
                .flatMap(Optional::stream)
                .reduce(Remark::then);
    }

    private Remark stuck() {
        List<SetupFault> faults = obstacles(setup);
        boolean bothInCheck = faults.stream().allMatch(fault -> fault.kind() == SetupFault.Kind.OPPOSITE_CHECK);
        List<SetupFault> named = faults.stream()
                .filter(fault -> bothInCheck || fault.kind() != SetupFault.Kind.OPPOSITE_CHECK)
                .toList();
        String why = bothInCheck ? Attempt.WORDS.say("board.both-in-check") : SetupText.explain(named);
        return Remark.of(Tone.ADVICE, Attempt.WORDS.say("board.stuck", "reason", why))
                .pointing(
                        named.stream()
                                .flatMap(fault -> fault.squares().stream())
                                .toList(),
                        List.of());
    }

    private static Optional<Remark> specialMove(History game) {
        Move move = game.lastMove().orElse(null);
        if (move == null) {
            return Optional.empty();
        }
        Position before = game.previous().orElseThrow().position();
        String key;
        if (before.isCastling(move)) {
            key = "board.castled";
        } else if (before.isEnPassant(move)) {
            key = "board.en-passant";
        } else if (move.promotion() != null) {
            key = "board.promoted";
        } else {
            return Optional.empty();
        }
        return Optional.of(Remark.of(
                Tone.SUCCESS, Attempt.WORDS.sentence(key).move(before, move).text()));
    }

    private static Optional<Remark> check(Position position) {
        if (position.isCheck()) {
            String check = EndingText.turn(position);
            return Optional.of(Remark.of(
                    Tone.ADVICE, position.isCheckmate() ? Attempt.WORDS.say("board.mate", "check", check) : check));
        }
        return position.king(position.turn())
                .filter(king -> position.isStalemate())
                .map(king -> Remark.of(Tone.ADVICE, EndingText.stalemate(position)));
    }

    private static PracticeBoard resumed(Setup given, Set<Square> moved) {
        return arranged(given.chess960() ? given : given.withCastlingRooks(CORNERS), moved);
    }

    /** A king and a rook that stand at home and have not moved may castle. A side that is in check is to move. */
    private static PracticeBoard arranged(Setup setup, Set<Square> moved) {
        Set<Square> rights = new HashSet<>(setup.castlingRooks());
        rights.removeAll(moved);
        setup.pieces().forEach((square, piece) -> {
            if (piece.role() == Role.KING && moved.contains(square)) {
                rights.removeIf(rook -> rook.rank() == piece.side().backRank());
            }
        });
        History moves = Stream.of(setup.turn(), setup.turn().other())
                .map(setup.withCastlingRooks(rights)::withTurn)
                .filter(turned -> obstacles(turned).isEmpty())
                .findFirst()
                .map(turned -> History.from(turned.toLoosePosition()))
                .orElse(null);
        return new PracticeBoard(setup, moved, moves);
    }

    private static List<SetupFault> obstacles(Setup setup) {
        return setup.faults().stream().filter(fault -> !fault.kind().waivable()).toList();
    }
}
