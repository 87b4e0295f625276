package org.jadoube.ui.games.replay;

import java.util.List;
import java.util.Optional;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.game.Result;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.edit.LineEdit;
import org.jadoube.notation.San;
import org.jadoube.pgn.scan.ResultMarks;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.text.Explanation;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.controls.Action;

/** Typing a game in from paper, and putting a move in, in place or out in the middle of one. */
final class EntryModel {
    private static final Words WORDS = Words.of("games");

    /** What the next move is taken for. */
    private enum Expecting {
        NOTHING,
        INSERTION,
        REPLACEMENT,
        /** The paper has a fault, and the rest of it is being typed all the same. */
        TEXT
    }

    private final ReplayModel replay;
    private Expecting expecting = Expecting.NOTHING;
    private NodePath replaced = NodePath.ROOT;
    private String refused = "";

    EntryModel(ReplayModel replay) {
        this.replay = replay;
    }

    void insert() {
        expect(Expecting.INSERTION);
    }

    /** Steps back, so that the other move can be played on the board. */
    void replace() {
        NodePath path = at().path();
        replay.navigate(path.parent());
        replaced = path;
        expect(Expecting.REPLACEMENT);
    }

    void remove() {
        replay.command(game -> game.edit(LineEdit.remove(game.at())));
    }

    /** Returns whether anything was expected. */
    boolean cancel() {
        boolean expected = expecting != Expecting.NOTHING;
        expecting = Expecting.NOTHING;
        refused = "";
        return expected;
    }

    /** Returns whether the move was one to insert or to replace another. */
    boolean takes(Move move) {
        Expecting was = expecting;
        cancel();
        if (was == Expecting.REPLACEMENT) {
            replay.change(game -> game.edit(LineEdit.replace(new Game.At(game.game(), replaced), move)));
        } else if (was == Expecting.INSERTION) {
            replay.change(game -> {
                Game.At after = LineEdit.insert(game.at(), move);
                // While the rest does not read on, the other side's move is likely to be missing too.
                boolean stuck = !after.game()
                        .node(after.game().endOfLine(after.path()))
                        .unread()
                        .isEmpty();
                expecting = stuck ? Expecting.INSERTION : Expecting.NOTHING;
                game.edit(after);
            });
        }
        return was == Expecting.REPLACEMENT || was == Expecting.INSERTION;
    }

    /** Returns whether the typed text was a result, or was kept as text. */
    boolean takes(String text) {
        Optional<Result> result =
                Optional.ofNullable(ResultMarks.standard(text)).flatMap(Result::ofMark);
        if (result.isPresent()) {
            cancel();
            replay.change(game -> game.edit(new Game.At(game.game().withResult(result.get()), game.path())));
            return true;
        }
        boolean kept = expecting == Expecting.TEXT || text.equals(refused);
        if (kept) {
            keep(text);
        }
        return kept;
    }

    /** At the end of the line, a move that the board has refused may be kept as the paper has it. */
    void rejected(String text) {
        if (expecting == Expecting.NOTHING
                && at().game().node(at().path()).children().isEmpty()) {
            refused = text;
            Explanation why = replay.game.message.get().explanation();
            replay.game.say(Message.of(
                    Message.Tone.REFUSAL,
                    new Explanation(WORDS.say("entry.refused", why.sentence()), why.squares(), why.arrows())));
        }
    }

    /** What to say in place of the usual remark, if anything. */
    Optional<Message> prompt(GameEditor game, boolean entering) {
        Position position = game.node().position();
        String side = PieceText.side(position.turn());
        Action cancel = new Action(
                WORDS, expecting == Expecting.TEXT ? "entry.repair" : "entry.cancel", () -> expect(Expecting.NOTHING));
        return switch (expecting) {
            case INSERTION ->
                Optional.of(Message.of(
                        Message.Tone.ADVICE,
                        WORDS.say("entry.inserting", side, Integer.toString(position.moveNumber())),
                        cancel));
            case REPLACEMENT ->
                Optional.of(Message.of(
                        Message.Tone.ADVICE,
                        WORDS.say(
                                "entry.replacing",
                                San.line(
                                        position,
                                        List.of(game.game().node(replaced).move()))),
                        cancel));
            case TEXT -> Optional.of(Message.of(Message.Tone.ADVICE, WORDS.say("entry.as-text"), cancel));
            case NOTHING ->
                Optional.of(Message.of(
                                Message.Tone.PLAIN,
                                WORDS.say("entry.next", side, Integer.toString(position.moveNumber()))))
                        .filter(unused -> entering
                                && game.isPlayable()
                                && game.node().children().isEmpty()
                                && game.node().unread().isEmpty()
                                && !position.legalMoves().isEmpty()
                                && game.game().result() == Result.UNFINISHED);
        };
    }

    private void keep(String text) {
        refused = "";
        expecting = Expecting.TEXT;
        replay.change(game -> game.edit(LineEdit.keepAsText(game.at(), text)));
    }

    private void expect(Expecting next) {
        expecting = next;
        replay.restate();
    }

    private Game.At at() {
        return replay.game.shown.get();
    }
}
