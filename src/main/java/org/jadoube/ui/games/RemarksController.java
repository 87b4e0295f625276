package org.jadoube.ui.games;

import static org.jadoube.ui.games.GamesPlace.WORDS;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.arbiter.Outcome;
import org.jadoube.game.Node;
import org.jadoube.game.Result;
import org.jadoube.notation.San;
import org.jadoube.pgn.file.Repair;
import org.jadoube.pgn.parse.Fault;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.text.EndingText;
import org.jadoube.text.Explanation;
import org.jadoube.text.FaultText;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.MessageView.Tone;
import org.jadoube.ui.common.Threads;
import org.jadoube.ui.moves.GameController;

/** Decides what is said beside the board at each move: a fault and its repairs, the ending, or whose turn it is. */
final class RemarksController {
    private static final int SUGGESTIONS = 4;

    private final GameController board;
    private final EditController editor;
    private final Action nextFault;
    private final ExecutorService thinker = Threads.single("repairs");
    private int request;

    RemarksController(GameController board, EditController editor, Action nextFault) {
        this.board = board;
        this.editor = editor;
        this.nextFault = nextFault;
    }

    /** Returns whether it matters enough to be shown even when room is short. */
    boolean say(GameModel game) {
        request++;
        Node node = game.node();
        Optional<Fault> error = game.faults().stream().filter(Fault::isError).findFirst();
        if (!game.isPlayable()) {
            String why = error.map(RemarksController::located).orElse(WORDS.say("fault.unplayable"));
            board.say(Tone.REFUSAL, WORDS.say("fault.heading"), Explanation.of(why), editor.tags());
            return true;
        }
        if (!node.unread().isEmpty()) {
            Repair.at(game.at())
                    .ifPresentOrElse(
                            repair -> offer(repair, game),
                            () -> board.say(
                                    Tone.REFUSAL,
                                    "",
                                    Explanation.of(error.map(RemarksController::located)
                                            .orElse(WORDS.say("fault.unread")))));
            return true;
        }
        boolean atStart = game.path().depth() == 0;
        boolean atEnd = node.children().isEmpty();
        if (error.isPresent() && (atStart || (atEnd && game.path().isMainLine()))) {
            Action[] go = nextFault.enabled().get() ? new Action[] {nextFault} : new Action[0];
            board.say(Tone.ADVICE, WORDS.say("fault.heading"), Explanation.of(located(error.get())), go);
        } else if (atStart && !game.faults().isEmpty()) {
            board.say(Tone.PLAIN, "", Explanation.of(located(game.faults().get(0))));
        } else if (atEnd) {
            ending(game);
        } else {
            String turn = EndingText.turn(node.position());
            board.say(
                    Tone.PLAIN,
                    "",
                    Explanation.of(
                            atStart
                                    ? WORDS.say("hint.start", turn)
                                    : game.path().isMainLine() ? turn : WORDS.say("hint.variation", turn)));
        }
        return false;
    }

    private void ending(GameModel game) {
        History history = game.node().history();
        Optional<Outcome> outcome = Arbiter.outcome(history, Set.of());
        if (outcome.isPresent()) {
            board.say(Tone.ENDING, EndingText.headline(outcome.get()), EndingText.explain(history, outcome.get()));
        } else if (game.path().isMainLine() && game.game().result() != Result.UNFINISHED) {
            String how = game.game()
                    .tags()
                    .known("Termination")
                    .filter(text -> !text.equalsIgnoreCase("normal") && text.length() < 200)
                    .orElse(WORDS.say("hint.end"));
            board.say(Tone.ENDING, WORDS.name("result", game.game().result()), Explanation.of(how));
        } else {
            board.say(Tone.PLAIN, "", Explanation.of(EndingText.turn(history.position())));
        }
    }

    private void offer(Repair repair, GameModel game) {
        String word = repair.unread().word();
        Explanation why = FaultText.badMove(
                game.node().history(),
                word.substring(0, Math.min(word.length(), 40)),
                org.jadoube.notation.lenient.PieceLetters.ENGLISH);
        board.say(Tone.REFUSAL, "", why);
        int asked = request;
        Threads.then(thinker, () -> repair.suggestions(SUGGESTIONS), moves -> {
            if (asked == request && !moves.isEmpty() && game.isEditable()) {
                board.show(board.shown()); // The buttons will take room from the moves, which must keep theirs in view.
                String sentence = WORDS.say(
                        game.node().children().isEmpty() ? "repair.main" : "repair.variation", why.sentence());
                board.say(
                        Tone.REFUSAL,
                        "",
                        new Explanation(sentence, why.squares(), why.arrows()),
                        moves.stream().map(move -> choice(repair, move)).toArray(Action[]::new));
            }
        });
    }

    private Action choice(Repair repair, Move move) {
        Action action = new Action(WORDS, "games.repair", () -> {
            editor.repair(repair, move);
            board.focus();
        });
        action.text().set(San.write(repair.position(), move));
        return action;
    }

    private static String located(Fault fault) {
        return WORDS.say("fault.located", fault.spot().line(), fault.spot().column(), FaultText.explain(fault));
    }

    void close() {
        thinker.shutdown();
    }
}
