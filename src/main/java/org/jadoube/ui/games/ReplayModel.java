package org.jadoube.ui.games;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.game.Annotations;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.game.Shape;
import org.jadoube.game.Tags;
import org.jadoube.game.opening.Opening;
import org.jadoube.game.opening.Openings;
import org.jadoube.pgn.file.GameEditor;
import org.jadoube.pgn.file.Repair;
import org.jadoube.rules.Move;
import org.jadoube.rules.Side;
import org.jadoube.task.Background;
import org.jadoube.text.Explanation;
import org.jadoube.text.Words;
import org.jadoube.ui.analysis.AnalysisModel;
import org.jadoube.ui.analysis.ReviewModel;
import org.jadoube.ui.audio.Sounds;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.moves.GameModel;
import org.jspecify.annotations.Nullable;

/** One game of the open file on the board, to replay, annotate, analyse and repair. */
public final class ReplayModel implements GameModel.GameOwner {
    private static final Words WORDS = Words.of("games");

    /** The panes that open by the moves, one at a time. Annotating goes on beside any of them. */
    enum Tool {
        NONE,
        ENTER,
        ANALYSE,
        REVIEW,
        TREE
    }

    /** {@code typed} says that the last change was typed as a comment, whose field must keep its text and caret. */
    record ReplayState(
            boolean shown,
            boolean editable,
            boolean canUndo,
            boolean canRedo,
            NodePath path,
            boolean unread,
            boolean faulty,
            boolean typed) {
        static final ReplayState HIDDEN =
                new ReplayState(false, false, false, false, NodePath.ROOT, false, false, false);
    }

    final GameModel game;
    final AnalysisModel analysis;
    final ReviewModel review;
    final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.NONE);
    final ObjectProperty<ReplayState> state = new SimpleObjectProperty<>(ReplayState.HIDDEN);

    /** Whether the message matters enough to be shown beside a tool, when room is short. */
    final BooleanProperty urgent = new SimpleBooleanProperty();

    final BooleanProperty annotating = new SimpleBooleanProperty();
    final EntryModel entry = new EntryModel(this);

    /** Opens the game's details. */
    Runnable onEditTags = () -> {};

    private final TabsModel tabs;
    private final RemarksModel remarks;
    private @Nullable GameEditor editor;
    private @Nullable GameEditor entered;

    private List<NodePath> faults = List.of();

    public ReplayModel(
            TabsModel tabs,
            AnalysisModel analysis,
            ReviewModel review,
            SettingsModel settings,
            Sounds sounds,
            SpeechModel speech,
            Background background) {
        this.tabs = tabs;
        this.analysis = analysis;
        this.review = review;
        game = new GameModel(this, settings, sounds, speech, background);
        remarks = new RemarksModel(this, background);
        analysis.onLine(moves -> command(now -> now.vary(moves)));
        review.serve(
                ply -> navigate(NodePath.mainLine(ply)),
                copy -> change(now -> now.edit(new Game.At(copy, now.path()))));
        Observables.watch(
                () -> game.board.hints.set(
                        tool.get() == Tool.ANALYSE
                                ? analysis.arrows.getValue()
                                : tool.get() == Tool.REVIEW ? review.arrows.getValue() : List.of()),
                tool,
                analysis.arrows,
                review.arrows);
        review.advice.subscribe(
                (old, remark) -> remark.filter(unused -> tool.get() == Tool.REVIEW && !remark.equals(old))
                        .map(review::words)
                        .ifPresent(speech::add));
        tool.subscribe((old, chosen) -> {
            entry.cancel();
            publish(false);
            analysis.on.set(chosen == Tool.ANALYSE);
            if (chosen == Tool.REVIEW && editor != null) {
                review.startIfNeeded();
            }
        });
    }

    @Override
    public void navigate(NodePath path) {
        entry.cancel();
        if (editor != null) {
            editor.go(path);
        }
        publish(false);
    }

    @Override
    public boolean mayAttempt() {
        urgent.set(true);
        return editor != null && editor.isPlayable();
    }

    @Override
    public void play(Move move) {
        int known = editor == null
                ? -1
                : editor.node().children().stream().map(Node::move).toList().indexOf(move);
        if (entry.takes(move)) {
            return;
        }
        if (known >= 0) {
            navigate(state.get().path.child(known));
        } else {
            change(now -> {
                if (tool.get() == Tool.ENTER) {
                    now.enter(move);
                } else {
                    now.play(move);
                }
            });
        }
    }

    @Override
    public boolean typed(String text) {
        return tool.get() == Tool.ENTER && entry.takes(text);
    }

    @Override
    public void rejected(String text) {
        if (tool.get() == Tool.ENTER) {
            entry.rejected(text);
        }
    }

    @Override
    public boolean drew(List<Shape> shapes) {
        change(now -> now.annotate(notes -> notes.withShapes(shapes)));
        return false;
    }

    /** With null, the board is out of sight. The players are given where they are people whom we know. */
    void show(@Nullable GameEditor shown, Map<Side, RosterModel.Portrait> players) {
        game.players.set(players);
        if (!Objects.equals(editor, shown) || (shown != null && !shown.path().equals(state.get().path))) {
            game.stopAutoplay();
            entry.cancel();
            // Entering is for one game: in the next, a move at the end must not lengthen it unasked.
            if (shown != null && !shown.equals(entered) && tool.get() == Tool.ENTER) {
                tool.set(Tool.NONE);
            }
            editor = shown;
            publish(false);
        }
    }

    void toggle(Tool chosen) {
        entered = editor;
        tool.set(tool.get() == chosen ? Tool.NONE : chosen);
    }

    void startReview() {
        tool.set(Tool.NONE);
        tool.set(Tool.REVIEW);
    }

    void startEntering() {
        entered = editor;
        tool.set(Tool.ENTER);
    }

    /** Says again what there is to say, as after a change of mind. */
    void restate() {
        publish(false);
    }

    void goToNextFault() {
        navigate(faults.get((faults.indexOf(state.get().path) + 1) % faults.size()));
    }

    /** Any other change ends an insertion or a replacement, whose place it may take away. */
    void command(Consumer<GameEditor> change) {
        entry.cancel();
        change(change);
    }

    void change(Consumer<GameEditor> change) {
        edit(change, false);
    }

    void type(UnaryOperator<Annotations> change) {
        edit(now -> now.type(change), true);
    }

    /** The event and its year. */
    String occasion() {
        if (editor != null && editor.isScratch()) {
            return WORDS.say("tree.exploring");
        }
        Tags all = game.shown.get().game().tags();
        Optional<String> year = all.known("Date").map(date -> date.replaceFirst("^(\\d{4})\\D.*", "$1"));
        String text = Stream.of(all.known("Event").or(() -> all.known("Site")), year)
                .flatMap(Optional::stream)
                .collect(Collectors.joining(", "));
        return text.isEmpty() ? WORDS.say("game.untitled") : text.substring(0, Math.min(text.length(), 200));
    }

    String opening() {
        return Openings.of(game.history()).map(Opening::name).orElse("");
    }

    private void edit(Consumer<GameEditor> change, boolean typed) {
        toEdit().ifPresent(now -> {
            change.accept(now);
            publish(typed);
            tabs.current().file().filter(unused -> !now.isScratch()).ifPresent(open -> open.edited(now));
        });
    }

    /** The game, if it may be changed now; if not, the user is told why. */
    private Optional<GameEditor> toEdit() {
        GameEditor now = editor;
        TabModel tab = tabs.current();
        if (now != null
                && !now.isScratch()
                && (!now.isEditable()
                        || tab.file().filter(OpenFileModel::isLoading).isPresent()
                        || !tab.mayEdit())) {
            publish(false);
            urgent.set(true);
            game.refuse(Explanation.of(
                    WORDS.say(now.isEditable() ? "edit.busy" : now.isDecoded() ? "edit.too-large" : "edit.undecoded")));
            return Optional.empty();
        }
        return Optional.ofNullable(now);
    }

    private void publish(boolean typed) {
        GameEditor now = editor;
        analysis.show(
                now != null && now.isPlayable() && tool.get() == Tool.ANALYSE
                        ? now.node().history()
                        : null);
        if (now == null) {
            state.set(ReplayState.HIDDEN);
            return;
        }
        if (!now.game().equals(game.shown.get().game())) {
            faults = Repair.places(now.game());
        }
        state.set(new ReplayState(
                true,
                now.isEditable() && !now.isScratch(),
                now.canUndo(),
                now.canRedo(),
                now.path(),
                !now.node().unread().isEmpty(),
                !faults.isEmpty(),
                typed));
        game.show(now.at());
        review.show(
                now.isPlayable() ? now.game() : null,
                now.path().isMainLine() ? now.path().depth() : -1);
        urgent.set(remarks.say(now, entry.prompt(now, tool.get() == Tool.ENTER)));
    }
}
