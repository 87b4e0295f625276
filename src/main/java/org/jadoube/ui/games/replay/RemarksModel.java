package org.jadoube.ui.games.replay;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.game.Result;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.edit.MoveEntry;
import org.jadoube.library.edit.Repair;
import org.jadoube.notation.lenient.PieceLetters;
import org.jadoube.pgn.parse.Fault;
import org.jadoube.rules.History;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.EndingText;
import org.jadoube.text.FaultText;
import org.jadoube.text.GameText;
import org.jadoube.text.MoveText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.controls.Action;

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

    /** Returns whether what it says matters enough to be shown even when room is short. */
    boolean say(GameEditor game) {
        suggesting.cancel();
        MoveEntry entry = replay.entry;
        if (entry.expecting() != MoveEntry.Expecting.NOTHING) {
            String cancel = entry.expecting() == MoveEntry.Expecting.TEXT ? "entry.repair" : "entry.cancel";
            replay.game.say(Message.of(
                    Tone.ADVICE, GameText.prompt(entry, game), new Action(WORDS, cancel, replay::cancelEntry)));
            return true;
        }
        if (replay.tool.get() == ReplayModel.Tool.ENTER && MoveEntry.awaitsMove(game)) {
            replay.game.say(Message.of(Tone.PLAIN, GameText.prompt(entry, game)));
            return true;
        }
        if (game.isOnTriedMove()) {
            replay.game.say(ending(replay.game.history())
                    .orElse(Message.of(
                            Tone.PLAIN, EndingText.turn(replay.game.history().position()))));
            return false;
        }
        Optional<String> error =
                game.faults().stream().filter(Fault::isError).findFirst().map(GameText::located);
        boolean stuck = !game.node().unread().isEmpty();
        replay.game.say(
                !game.isPlayable()
                        ? Message.of(
                                        Tone.REFUSAL,
                                        error.orElse(WORDS.say("fault.unplayable")),
                                        new Action(WORDS, "games.tags", replay.details::editTags))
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
            Action[] go = !replay.state.get().faults().isEmpty()
                    ? new Action[] {new Action(WORDS, "games.next-fault", replay::goToNextFault)}
                    : new Action[0];
            return Message.of(Tone.ADVICE, error.get(), go).headed(WORDS.say("fault.heading"));
        }
        if (atStart && !game.faults().isEmpty()) {
            return Message.of(Tone.PLAIN, GameText.located(game.faults().get(0)));
        }
        if (!atEnd) {
            return Message.of(
                    Tone.PLAIN,
                    atStart && !game.isScratch()
                            ? WORDS.say("hint.start", "turn", turn)
                            : mainLine ? turn : WORDS.say("hint.variation", "turn", turn));
        }
        Result result = mainLine ? game.game().result() : Result.UNFINISHED;
        String how = game.game()
                .tags()
                .known("Termination")
                .filter(text -> !text.equalsIgnoreCase("normal") && text.length() < 200)
                .orElse(WORDS.say("hint.end"));
        return ending(history)
                .orElse(
                        result == Result.UNFINISHED
                                ? Message.of(Tone.PLAIN, turn)
                                : Message.of(Tone.ENDING, how).headed(WORDS.name("result", result)));
    }

    /** The only arrows on a replayed game are the file's. A diagram without kings is no game, and so has no ending. */
    private static Optional<Message> ending(History history) {
        return Arbiter.outcome(history, Set.of())
                .filter(outcome -> Arbiter.hasBothKings(history.position()))
                .map(outcome -> Message.of(EndingText.explain(history, outcome).pointing(List.of(), List.of()))
                        .headed(EndingText.headline(outcome)));
    }

    /** Whether the word is wrong or a move before it is missing shows only once the mends have been tried. */
    private Message offer(Repair repair, GameEditor game) {
        String whole = repair.unread().word();
        String word = whole.substring(0, Math.min(whole.length(), 40));
        suggesting.run(progress -> repair.suggestions(SUGGESTIONS), mends -> {
            boolean missing = !mends.isEmpty() && mends.get(0).remedy() == Repair.Remedy.INSERT;
            Remark why = missing
                    ? Remark.refusal(FaultText.missing(repair.position(), word))
                    : FaultText.badMove(game.node().history(), word, PieceLetters.ENGLISH);
            Stream<Action> offers = Stream.concat(
                    mends.stream()
                            .map(mend -> new Action(
                                    "games.repair",
                                    MoveText.written(repair.position(), mend.move()),
                                    () -> replay.mend(now -> now.edit(repair.apply(now.game(), mend))))),
                    Stream.of(new Action(
                                    "games.skip",
                                    WORDS.say("repair.skip", "word", word),
                                    () -> replay.mend(now -> now.edit(repair.skip(now.game())))))
                            .filter(unused -> !missing));
            String sentence = WORDS.say(
                    game.node().children().isEmpty() ? "repair.main" : "repair.variation", "reason", why.sentence());
            replay.game.say(
                    game.isEditable()
                            ? Message.of(why.saying(sentence), offers.toArray(Action[]::new))
                            : Message.of(why));
        });
        return Message.of(Tone.REFUSAL, WORDS.say("fault.unread"));
    }
}
