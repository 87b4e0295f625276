package org.jadoube.ui.games;

import java.util.Optional;
import java.util.Set;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.game.Result;
import org.jadoube.notation.San;
import org.jadoube.notation.lenient.PieceLetters;
import org.jadoube.pgn.file.GameEditor;
import org.jadoube.pgn.file.Repair;
import org.jadoube.pgn.parse.Fault;
import org.jadoube.rules.History;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.EndingText;
import org.jadoube.text.Explanation;
import org.jadoube.text.FaultText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.Message.Tone;

/** Decides what is said beside the board at each move: a fault and its repairs, the ending, or whose turn it is. */
final class RemarksModel {
    private static final Words WORDS = Words.of("games");
    private static final int SUGGESTIONS = 4;

    private final ReplayModel replay;
    private final BackgroundTask suggesting;

    RemarksModel(ReplayModel replay, Background background) {
        this.replay = replay;
        suggesting = background.task();
    }

    /** Returns whether it matters enough to be shown even when room is short. */
    boolean say(GameEditor game) {
        suggesting.cancel();
        Optional<String> error =
                game.faults().stream().filter(Fault::isError).findFirst().map(RemarksModel::located);
        boolean stuck = !game.node().unread().isEmpty();
        replay.game.say(
                !game.isPlayable()
                        ? Message.of(
                                        Tone.REFUSAL,
                                        error.orElse(WORDS.say("fault.unplayable")),
                                        new Action(WORDS, "games.tags", replay::editTags))
                                .headed(WORDS.say("fault.heading"))
                        : stuck
                                ? Repair.at(game.at())
                                        .map(repair -> offer(repair, game))
                                        .orElse(Message.of(Tone.REFUSAL, error.orElse(WORDS.say("fault.unread"))))
                                : remark(game, error));
        return stuck || !game.isPlayable();
    }

    private Message remark(GameEditor game, Optional<String> error) {
        History history = game.node().history();
        String turn = EndingText.turn(history.position());
        boolean atStart = game.path().depth() == 0;
        boolean atEnd = game.node().children().isEmpty();
        boolean mainLine = game.path().isMainLine();
        if (error.isPresent() && (atStart || (atEnd && mainLine))) {
            Action[] go = replay.state.get().faulty()
                    ? new Action[] {new Action(WORDS, "games.next-fault", replay::goToNextFault)}
                    : new Action[0];
            return Message.of(Tone.ADVICE, error.get(), go).headed(WORDS.say("fault.heading"));
        }
        if (atStart && !game.faults().isEmpty()) {
            return Message.of(Tone.PLAIN, located(game.faults().get(0)));
        }
        if (!atEnd) {
            return Message.of(
                    Tone.PLAIN,
                    atStart ? WORDS.say("hint.start", turn) : mainLine ? turn : WORDS.say("hint.variation", turn));
        }
        Result result = mainLine ? game.game().result() : Result.UNFINISHED;
        String how = game.game()
                .tags()
                .known("Termination")
                .filter(text -> !text.equalsIgnoreCase("normal") && text.length() < 200)
                .orElse(WORDS.say("hint.end"));
        return Arbiter.outcome(history, Set.of())
                .map(outcome -> Message.of(Tone.ENDING, EndingText.explain(history, outcome))
                        .headed(EndingText.headline(outcome)))
                .orElse(
                        result == Result.UNFINISHED
                                ? Message.of(Tone.PLAIN, turn)
                                : Message.of(Tone.ENDING, how).headed(WORDS.name("result", result)));
    }

    /** Says what is wrong at once, and offers repairs when they have been found. */
    private Message offer(Repair repair, GameEditor game) {
        String word = repair.unread().word();
        Explanation why = FaultText.badMove(
                game.node().history(), word.substring(0, Math.min(word.length(), 40)), PieceLetters.ENGLISH);
        String sentence =
                WORDS.say(game.node().children().isEmpty() ? "repair.main" : "repair.variation", why.sentence());
        suggesting.run(progress -> repair.suggestions(SUGGESTIONS), moves -> {
            if (!moves.isEmpty() && game.isEditable()) {
                replay.game.say(Message.of(
                        Tone.REFUSAL,
                        new Explanation(sentence, why.squares(), why.arrows()),
                        moves.stream()
                                .map(move -> new Action(
                                        "games.repair",
                                        San.write(repair.position(), move),
                                        () -> replay.change(now -> now.edit(repair.apply(now.game(), move)))))
                                .toArray(Action[]::new)));
            }
        });
        return Message.of(Tone.REFUSAL, why);
    }

    private static String located(Fault fault) {
        return WORDS.say(
                "fault.located", fault.location().line(), fault.location().column(), FaultText.explain(fault));
    }
}
