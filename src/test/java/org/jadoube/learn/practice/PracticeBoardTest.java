package org.jadoube.learn.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jadoube.learn.LessonNotation;
import org.jadoube.learn.exercise.Pupil;
import org.jadoube.rules.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PracticeBoardTest {
    private static PracticeBoard board(String pieces) {
        PracticeBoard board = PracticeBoard.EMPTY;
        for (String piece : pieces.split(" ", -1)) {
            board = board.with(Square.parse(piece.substring(1)).orElseThrow(), LessonNotation.piece(piece.charAt(0)));
        }
        return board;
    }

    @Test
    void eitherSideMovesAsOftenAsItLikesWithNoKings() {
        PracticeBoard board = board("Ra1 ng8");
        for (String move : List.of("g8f6", "f6d5", "a1a5", "a5d5")) {
            assertThat(board.refusal(Pupil.move(move))).as(move).isEmpty();
            board = board.play(Pupil.move(move));
        }
        assertThat(board.pieces()).isEqualTo(board("Rd5").pieces());
        assertThat(board.standing()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Ra1 ng8, g8g6, knight",
        "Ra1 Pa3, a1a5, a3",
        "Ke1 Be2 re8, e2d3, king",
        "Ke1 re8 na8, a8b6, must be answered",
        "Ke1 ke2 Ra1, a1a2, Nothing can move yet",
        "Ke1 re8 ka8 Ra1, a1a2, Both kings"
    })
    void anIllegalMoveIsExplained(String pieces, String move, String words) {
        assertThat(board(pieces).refusal(Pupil.move(move)).orElseThrow().sentence())
                .contains(words);
    }

    @Test
    void castlingAndEnPassantWork() {
        PracticeBoard board = board("Ke1 Rh1 Pe5 pd7")
                .play(Pupil.move("e1g1"))
                .play(Pupil.move("d7d5"))
                .play(Pupil.move("e5d6"));
        assertThat(board.pieces()).isEqualTo(board("Kg1 Rf1 Pd6").pieces());
    }

    @Test
    void mateIsNamedAndASecondKingMovesTheFirst() {
        assertThat(board("ka1 kh8 Ra8 Rb7").standing().orElseThrow().sentence()).startsWith("Checkmate");
    }
}
