package org.jadoube.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jadoube.bitboard.MoveGenerator;
import org.jadoube.notation.Fen;
import org.jadoube.notation.San;
import org.jadoube.notation.UciMove;
import org.jadoube.notation.lenient.MoveReader;
import org.jadoube.notation.lenient.MoveReading;
import org.jadoube.text.RefusalText;
import org.jadoube.text.Remark;

class RulesPropertiesTest {
    @Property(tries = 120, seed = "1")
    void everyAttemptIsLegalOrHasAReasonInWords(@ForAll long seed, @ForAll @IntRange(max = 160) int plies) {
        History history = Samples.random(seed, plies);
        Position position = history.position();
        Set<Move> accepted = new HashSet<>();
        for (Square from : Square.values()) {
            for (Square to : Square.values()) {
                boolean pawn = position.squaresOf(position.turn(), Role.PAWN).contains(from);
                for (Role promotion : pawn
                        ? Arrays.asList(null, Role.PAWN, Role.KNIGHT, Role.BISHOP, Role.ROOK, Role.QUEEN, Role.KING)
                        : Arrays.asList((Role) null)) {
                    Move attempt = new Move(from, to, promotion);
                    history.refusal(attempt)
                            .ifPresentOrElse(
                                    refusal -> checkWords(position, refusal),
                                    () -> accepted.add(position.normalise(attempt)));
                }
            }
        }
        assertThat(accepted).containsExactlyInAnyOrderElementsOf(position.legalMoves());
    }

    private static void checkWords(Position position, Refusal refusal) {
        if (refusal.reason().compareTo(Refusal.Reason.NOT_YOUR_TURN) > 0) {
            Remark remark = RefusalText.explain(position, refusal);
            String sentence = remark.sentence();
            assertThat(sentence).matches("[A-Z][^{}]+\\.").doesNotContain("  ", " .", " ,");
            assertThat(remark.squares()).containsAll(refusal.squares());
            if (refusal.reason() != Refusal.Reason.KINGS_ADJACENT) {
                refusal.squares().stream()
                        .limit(1)
                        .forEach(square -> assertThat(sentence).contains(square.toString()));
            }
        }
    }

    @Property(tries = 300, seed = "2")
    void originsAgreeWithTheListOfMoves(@ForAll long seed, @ForAll @IntRange(max = 200) int plies) {
        Position position = Samples.random(seed, plies).position();
        Set<Move> found = new HashSet<>();
        for (Role role : Role.values()) {
            for (Square to : Square.values()) {
                Square.in(MoveGenerator.origins(position.toBoard(), role.ordinal(), to.ordinal(), -1L))
                        .forEach(from -> found.add(new Move(from, to)));
            }
        }
        assertThat(found)
                .isEqualTo(position.legalMoves().stream()
                        .filter(move -> !position.isCastling(move))
                        .map(move -> move.withPromotion(null))
                        .collect(Collectors.toSet()));
    }

    @Property(tries = 300, seed = "3")
    void fenSanAndCoordinatesSurviveARoundTrip(@ForAll long seed, @ForAll @IntRange(max = 200) int plies) {
        History history = Samples.random(seed, plies);
        Position position = history.position();
        assertThat(Samples.position(Fen.write(position))).isEqualTo(position);
        for (Move move : position.legalMoves()) {
            assertThat(San.parse(position, San.write(position, move))).contains(move);
            assertThat(UciMove.parse(position, UciMove.write(position, move))).contains(move);
            assertThat(MoveReader.read(history, San.write(position, move))).isEqualTo(new MoveReading.Legal(move));
        }
    }
}
