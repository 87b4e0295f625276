package org.jadoube.learn.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jadoube.learn.LessonNotation;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.exercise.Pupil;
import org.jadoube.rules.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

    private static PracticeBoard after(String pieces, String moves) {
        PracticeBoard board = board(pieces);
        for (String move : moves.split(" ", -1)) {
            board = board.play(Pupil.move(move));
        }
        return board;
    }

    @ParameterizedTest
    @ValueSource(strings = {"e1e2 e2e1", "h1h2 h2h1"})
    void addingAPieceOrReopeningDoesNotBringBackTheRightToCastle(String outAndBack) {
        PracticeBoard board = after("Ke1 Rh1", outAndBack).with(Square.A2, LessonNotation.piece('P'));
        assertThat(board.refusal(Pupil.move("e1g1"))).isPresent();
        PracticeBoard reopened = PracticeBoard.parse(board.written()).with(Square.B2, LessonNotation.piece('P'));
        assertThat(reopened.refusal(Pupil.move("e1g1"))).isPresent();
        PracticeBoard fresh =
                reopened.with(Square.E1, LessonNotation.piece('K')).with(Square.H1, LessonNotation.piece('R'));
        assertThat(fresh.refusal(Pupil.move("e1g1"))).isEmpty();
    }

    @Test
    void theChanceToTakeEnPassantIsSaved() {
        PracticeBoard reopened = PracticeBoard.parse(after("Pe5 pd7", "d7d5").written());
        assertThat(reopened.refusal(Pupil.move("e5d6"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Ke1 Ra1, e1c1, castling on the queen's side", "Pe5 pd7, d7d5 e5d6, en passant"})
    void specialMovesAreNamed(String pieces, String moves, String name) {
        assertThat(after(pieces, moves).standing().orElseThrow().sentence()).contains(name);
    }

    @Test
    void aRefusalSaysWhetherThePieceCanGoAnywhereAndNamesItsLesson() {
        PracticeBoard pinned = board("Ke1 Be2 re8");
        assertThat(pinned.refusal(Pupil.move("e2d3")).orElseThrow().sentence()).endsWith("has no legal move just now.");
        assertThat(Course.standard().lesson(pinned.lessonOn(Pupil.move("e2d3"))))
                .isPresent();
        assertThat(board("Nd4").refusal(Pupil.move("d4d6")).orElseThrow().sentence())
                .endsWith("where the knight can go.");
        assertThat(board("Nd4").lessonOn(Pupil.move("d4d6"))).isEqualTo("knight");
    }
}
