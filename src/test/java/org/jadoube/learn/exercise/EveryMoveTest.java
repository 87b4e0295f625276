package org.jadoube.learn.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Square;
import org.jadoube.text.RefusalText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EveryMoveTest {
    @ParameterizedTest
    @EnumSource(EveryMove.Stage.class)
    void anExerciseIsSolvedByItsLegalMovesAndNoOthers(EveryMove.Stage stage) {
        Random random = new Random(5);
        for (int count = 0; count < 24; count++) {
            Exercise exercise = EveryMove.generate(stage, count % 4, random);
            Square from = ((Challenge.Reach) exercise.challenge()).from();
            Position position = exercise.start().position();
            List<Square> targets = position.targets(from);
            assertThat(position.isCheck()).isEqualTo(stage == EveryMove.Stage.IN_CHECK);
            Attempt attempt = Pupil.begin(exercise);
            List<Refusal.Reason> reasons = new ArrayList<>();
            for (Square wrong : Square.values()) {
                if (wrong != from && !targets.contains(wrong)) {
                    Refusal refusal =
                            exercise.start().refusal(new Move(from, wrong)).orElseThrow();
                    reasons.add(refusal.reason());
                    attempt.answer(new Answer.Pointed(wrong));
                    assertThat(attempt.snapshot().remark().sentence())
                            .isEqualTo(RefusalText.explain(position, refusal).sentence());
                }
            }
            assertThat(reasons.contains(Refusal.Reason.PINNED)).isEqualTo(stage == EveryMove.Stage.PINNED);
            for (Square target : targets) {
                assertThat(attempt.snapshot().state()).isEqualTo(AttemptSnapshot.AttemptState.OPEN);
                attempt.answer(new Answer.Pointed(target));
            }
            assertThat(attempt.snapshot().state()).isEqualTo(AttemptSnapshot.AttemptState.SOLVED);
        }
    }

    @Test
    void itGetsHarderAfterEveryFourAndStaysAtChecks() {
        assertThat(IntStream.of(0, 3, 4, 8, 12, 99).mapToObj(EveryMove.Stage.ALONE::at))
                .extracting(Enum::name)
                .containsExactly("ALONE", "ALONE", "CROWDED", "PINNED", "IN_CHECK", "IN_CHECK");
    }
}
