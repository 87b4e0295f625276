package org.jadoube.learn.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.game.Shape;
import org.jadoube.learn.LessonBlock;
import org.jadoube.learn.LessonNotation;
import org.jadoube.learn.course.Demonstration.DemoFrame;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.text.Words;

/** Reads the "show" blocks of a lesson file. The rules play each move, and refuse each that is shown as refused. */
final class DemonstrationReader {
    private static final Set<String> KEYS = Set.of("board", "before", "targets", "marks", "play", "point", "refuse");

    private DemonstrationReader() {}

    static List<DemoFrame> frames(LessonBlock block, Words words) {
        String key = "show." + block.text("show");
        block.allowOnly(KEYS);
        History start = LessonNotation.start(block);
        List<DemoFrame> frames = new ArrayList<>();
        DemoFrame last = new DemoFrame(
                words.say(key),
                start,
                start,
                shapes(block.words("marks")),
                Set.copyOf(block.words("targets").stream()
                        .map(LessonNotation::square)
                        .toList()),
                false);
        frames.add(last);
        for (LessonBlock.KeyedLine line : block.entries()) {
            if (Set.of("play", "point", "refuse").contains(line.key())) {
                last = next(last, line, words.say(key + "." + frames.size()));
                frames.add(last);
            }
        }
        return frames;
    }

    private static DemoFrame next(DemoFrame last, LessonBlock.KeyedLine line, String sentence) {
        List<String> words = List.of(line.value().split(" +"));
        if (line.key().equals("point")) {
            return new DemoFrame(sentence, last.after(), last.after(), shapes(words), last.starsAfter(), false);
        }
        Move attempt = LessonNotation.attempt(words.get(0));
        History before = withTurnOf(attempt, last.after());
        Position position = before.position();
        Optional<Refusal> refusal = before.refusal(attempt);
        if (refusal.isPresent() != line.key().equals("refuse")) {
            throw new IllegalArgumentException(
                    words.get(0) + (refusal.isPresent() ? " is not a legal move" : " is a legal move"));
        }
        List<Shape> shapes = new ArrayList<>(shapes(words.subList(1, words.size())));
        if (refusal.isPresent()) {
            shapes.add(new Shape(Shape.Colour.RED, attempt.from(), attempt.to()));
            shapes.add(new Shape(Shape.Colour.RED, attempt.to(), attempt.to()));
            return new DemoFrame(sentence, before, before, shapes, last.starsAfter(), true);
        }
        Move move = position.normalise(attempt);
        shapes.add(Shape.of(Shape.Colour.GREEN, position, move));
        return new DemoFrame(sentence, before, before.play(move), shapes, last.starsAfter(), false);
    }

    /** With a king missing it is no game, and a side may move again and again. */
    private static History withTurnOf(Move attempt, History game) {
        Position position = game.position();
        return !Arbiter.hasBothKings(position)
                        && position.pieceAt(attempt.from())
                                .filter(piece -> piece.side() != position.turn())
                                .isPresent()
                ? game.play(Move.PASS)
                : game;
    }

    private static List<Shape> shapes(List<String> words) {
        return words.stream().map(LessonNotation::shape).toList();
    }
}
