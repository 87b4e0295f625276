package org.jadoube.ui.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jadoube.game.Shape;
import org.jadoube.game.Shape.Colour;
import org.jadoube.learn.Answer;
import org.jadoube.learn.AnswerKind;
import org.jadoube.learn.AttemptSnapshot;
import org.jadoube.learn.AttemptSnapshot.AttemptState;
import org.jadoube.learn.Remark;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.text.Explanation;
import org.jadoube.ui.board.BoardController;
import org.jadoube.ui.board.BoardModel;
import org.jadoube.ui.board.BoardModel.Mode;
import org.jadoube.ui.board.BoardView;
import org.jadoube.ui.common.Desk;
import org.jadoube.ui.common.Sound;
import org.jadoube.ui.learn.RoundModel.ExerciseState;

/** Puts an exercise on the ordinary board, and hands the board's gestures back as answers. */
final class ExerciseBoardController {
    private final Desk desk;
    private final BoardController board;

    ExerciseBoardController(Desk desk, RoundModel round, ExerciseView.Actions actions) {
        this.desk = desk;
        board = new BoardController(desk.preferences());
        board.onAttempt(move -> actions.answer(new Answer.Played(move)));
        board.onSquare(square -> {
            ExerciseState step = round.step.get();
            // A child who has gone wrong reaches for the piece, not for a button.
            if (step != null
                    && step.picture().state() == AttemptState.MISSED
                    && step.picture().input() == AnswerKind.MOVE) {
                actions.retry();
            } else {
                actions.answer(new Answer.Pointed(square));
            }
        });
        round.step.addListener((property, before, now) -> {
            board.view().setVisible(now != null);
            if (now != null) {
                draw(now);
                if (before != null && before.go() == now.go()) {
                    sound(before.picture(), now.picture());
                } else {
                    board.model().drawings().set(List.of());
                }
            }
        });
    }

    BoardView view() {
        return board.view();
    }

    private void draw(ExerciseState step) {
        AttemptSnapshot picture = step.picture();
        BoardModel model = board.model();
        model.bottom().set(step.drill().exercise().view());
        model.setMode(
                picture.state() == AttemptState.OPEN && picture.input() == AnswerKind.MOVE ? Mode.PLAY : Mode.POINT);
        History moved = beforePassing(picture.game());
        model.show(
                picture.game().position(),
                moved.lastMove()
                        .map(move -> List.of(
                                move.from(),
                                moved.previous().orElseThrow().position().landing(move)))
                        .orElse(List.of()));
        model.stars().set(Set.copyOf(picture.targets()));
        List<Shape> shapes = new ArrayList<>();
        picture.marks().forEach(square -> shapes.add(new Shape(Colour.GREEN, square, square)));
        picture.arrows().forEach(arrow -> shapes.add(new Shape(Colour.GREEN, arrow.from(), arrow.to())));
        Remark remark = picture.remark();
        model.clearExplanation();
        if (remark != null && remark.tone() == Remark.RemarkKind.HINT && remark.refusal() == null) {
            remark.squares().forEach(square -> shapes.add(new Shape(Colour.BLUE, square, square)));
            remark.arrows().forEach(arrow -> shapes.add(new Shape(Colour.BLUE, arrow.from(), arrow.to())));
        } else if (remark != null) {
            model.explain(new Explanation(remark.text(), remark.squares(), remark.arrows()));
        }
        model.hints().set(shapes);
    }

    private void sound(AttemptSnapshot before, AttemptSnapshot now) {
        Remark remark = now.remark();
        History moved = beforePassing(now.game());
        if (now.state() == AttemptState.SOLVED) {
            desk.sound(Sound.END);
        } else if (remark != null
                && remark.tone() == Remark.RemarkKind.WRONG
                && !Objects.equals(remark, before.remark())) {
            desk.sound(Sound.REFUSAL);
        } else if (now.game().plies() > before.game().plies()) {
            desk.sound(Sound.of(
                    moved.previous().orElseThrow().position(), moved.lastMove().orElseThrow()));
        }
    }

    /** Where the other side stands still, the move to show is the one before its pass. */
    private static History beforePassing(History game) {
        return game.lastMove()
                .filter(Move::isPass)
                .flatMap(pass -> game.previous())
                .orElse(game);
    }
}
