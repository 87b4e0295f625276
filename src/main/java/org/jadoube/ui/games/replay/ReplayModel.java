package org.jadoube.ui.games.replay;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.game.Annotations;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.game.Shape;
import org.jadoube.game.opening.Opening;
import org.jadoube.game.opening.Openings;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.edit.LineEdit;
import org.jadoube.library.edit.MoveEntry;
import org.jadoube.library.edit.Repair;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.sound.Sounds;
import org.jadoube.task.Background;
import org.jadoube.text.GameText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Words;
import org.jadoube.ui.analysis.AnalysisModel;
import org.jadoube.ui.analysis.ReviewModel;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.games.list.GameListModel;
import org.jadoube.ui.games.list.PlayersModel;
import org.jadoube.ui.games.tabs.FileModel;
import org.jadoube.ui.games.tabs.TabModel;
import org.jadoube.ui.games.tabs.TabsModel;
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

    /**
     * The game on the board at one moment.
     *
     * @param faults the places at which a line could not be read
     * @param typed whether the last change was typed as a comment, whose field must keep its text and caret
     */
    record ReplayState(@Nullable GameEditor editor, Game.At at, List<NodePath> faults, boolean typed) {
        NodePath path() {
            return at.path();
        }

        boolean editable() {
            return editor != null && editor.isEditable() && !editor.isScratch();
        }
    }

    public final GameModel game;
    final AnalysisModel analysis;
    public final ReviewModel review;
    final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.NONE);
    final ObjectProperty<ReplayState> state;

    /** The position that the tree is to count from, or null while the tree is out of sight. */
    public final ObservableValue<@Nullable Position> treePosition;

    /** Out of sight, the engine rests. */
    public final BooleanProperty inSight = new SimpleBooleanProperty();

    /** Whether the message matters enough to be shown beside a tool, when room is short. */
    final BooleanProperty urgent = new SimpleBooleanProperty();

    final BooleanProperty annotating = new SimpleBooleanProperty();
    final MoveEntry entry = new MoveEntry();

    public final DetailsModel details;
    final TabsModel tabs;
    final GameListModel list;

    private final RemarksModel remarks;
    private @Nullable GameEditor editor;
    private @Nullable GameEditor entered;

    public ReplayModel(
            TabsModel tabs,
            GameListModel list,
            FileModel file,
            PlayersModel players,
            PromptsModel prompts,
            AnalysisModel analysis,
            RosterModel people,
            SettingsModel settings,
            Sounds sounds,
            SpeechModel speech,
            Background background) {
        this.tabs = tabs;
        this.list = list;
        this.analysis = analysis;
        game = new GameModel(this, settings, sounds, speech, background);
        review = new ReviewModel(
                analysis,
                people::audience,
                game.lines::actionsFor,
                ply -> navigate(NodePath.mainLine(ply)),
                copy -> change(now -> now.edit(new Game.At(copy, now.path()))),
                background);
        state = new SimpleObjectProperty<>(new ReplayState(null, game.shown.get(), List.of(), false));
        remarks = new RemarksModel(this, background);
        details = new DetailsModel(tabs, list, file, this, prompts);
        treePosition = Observables.<@Nullable Position>derive(
                () -> state.get().editor != null && tool.get() == Tool.TREE ? editorPosition() : null, state, tool);
        analysis.onLine(moves -> command(now -> now.vary(moves)));
        Observables.watch(
                () -> game.board.hints.set(
                        tool.get() == Tool.ANALYSE
                                ? analysis.arrows.getValue()
                                : tool.get() == Tool.REVIEW
                                        ? review.remark.getValue().arrows()
                                        : List.of()),
                tool,
                analysis.arrows,
                review.remark);
        review.remark.subscribe((old, remark) -> {
            if (tool.get() == Tool.REVIEW && remark.tone() != Tone.PLAIN && !remark.equals(old)) {
                speech.add(remark.spoken());
            }
        });
        Observables.watch(
                () -> game.verdicts.set(tool.get() == Tool.REVIEW ? review.verdicts() : Map.of()), tool, review.review);
        Observables.watch(() -> review.ownSide.set(people.sideOfUser(game.players.get())), game.players, people.user);
        tool.subscribe((old, chosen) -> {
            entry.cancel();
            game.board.endPreview();
            restate();
            analysis.on.set(chosen == Tool.ANALYSE);
            if (chosen == Tool.REVIEW && editor != null) {
                review.ownSide.get().ifPresent(game.board.bottom::set);
                review.startIfNeeded();
            }
        });
        Observables.watch(() -> follow(tabs.shown.get(), players), tabs.shown, inSight);
    }

    @Override
    public void navigate(NodePath path) {
        entry.cancel();
        apply(now -> now.go(path), false);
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
        Optional<Consumer<GameEditor>> lineEdit = entry.editFor(move);
        if (lineEdit.isPresent()) {
            change(lineEdit.get());
        } else if (known >= 0) {
            navigate(state.get().path().child(known));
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
        Optional<Consumer<GameEditor>> edit = tool.get() == Tool.ENTER ? entry.editFor(text) : Optional.empty();
        edit.ifPresent(this::change);
        return edit.isPresent();
    }

    @Override
    public void rejected(String text) {
        if (tool.get() == Tool.ENTER && entry.refused(text, game.shown.get())) {
            Remark why = game.message.get().remark();
            game.say(Message.of(why.saying(WORDS.say("entry.refused", why.sentence()))));
        }
    }

    @Override
    public boolean drew(List<Shape> shapes) {
        change(now -> now.annotate(notes -> notes.withShapes(shapes)));
        return false;
    }

    /** Opens the tree on a board of its own, whose moves change no game. */
    void explore() {
        Position start = Objects.requireNonNullElse(list.query.get().position(), Position.standard());
        tabs.current().show(GameEditor.unfiled(-1, Game.from(start)));
        tool.set(Tool.TREE);
    }

    /** Follows a move of the tree. Where the game on the board went otherwise, it is left as it is. */
    void explore(Move move) {
        GameEditor now = editor;
        if (now != null
                && !now.isScratch()
                && now.node().children().stream()
                        .noneMatch(child -> child.move().equals(move))) {
            GameEditor scratch = GameEditor.unfiled(-1, Game.of(now.node().history()));
            scratch.go(NodePath.mainLine(now.path().depth()));
            tabs.current().show(scratch);
        }
        play(move);
    }

    /** Opens the search form, which may ask for the position on the board. */
    void editSearch() {
        list.editSearch(editorPosition(), treePosition.getValue() != null);
    }

    void findPosition() {
        Optional.ofNullable(editorPosition()).ifPresent(list::showReaching);
    }

    private @Nullable Position editorPosition() {
        return editor == null ? null : editor.node().position();
    }

    private void follow(TabModel.State tab, PlayersModel players) {
        GameEditor shown = inSight.get() && tab.page() == TabModel.Page.BOARD ? tab.game() : null;
        int index = shown == null ? -1 : shown.index();
        game.players.set(players.portraits(tab.collection().games().flatMap(games -> games.played(index))));
        if (!Objects.equals(editor, shown)
                || (shown != null && !shown.path().equals(state.get().path()))) {
            game.stopAutoplay();
            entry.cancel();
            // Entering is for one game: in the next, a move at the end must not lengthen it unasked.
            if (shown != null && !shown.equals(entered) && tool.get() == Tool.ENTER) {
                tool.set(Tool.NONE);
            }
            editor = shown;
            restate();
        }
    }

    void insertMove() {
        entry.expectInsertion();
        restate();
    }

    /** Steps back, so that the other move can be played on the board. */
    void replaceMove() {
        NodePath path = state.get().path();
        navigate(path.parent());
        entry.expectReplacement(path);
        restate();
    }

    void removeMove() {
        command(now -> now.edit(LineEdit.remove(now.at())));
    }

    /** Gives up an insertion, a replacement or the keeping of text. */
    void cancelEntry() {
        if (entry.cancel()) {
            restate();
        }
    }

    void toggle(Tool chosen) {
        entered = editor;
        tool.set(tool.get() == chosen ? Tool.NONE : chosen);
    }

    public void startReview() {
        tool.set(Tool.NONE);
        tool.set(Tool.REVIEW);
    }

    void startEntering() {
        entered = editor;
        tool.set(Tool.ENTER);
    }

    /** Says again what there is to say, as after a change of mind. */
    private void restate() {
        apply(now -> {}, false);
    }

    void goToNextFault() {
        List<NodePath> faults = state.get().faults;
        navigate(faults.get((faults.indexOf(state.get().path()) + 1) % faults.size()));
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

    String occasion() {
        return editor != null && editor.isScratch()
                ? WORDS.say("tree.exploring")
                : GameText.occasion(game.shown.get().game().tags());
    }

    String opening() {
        return Openings.of(game.history()).map(Opening::name).orElse("");
    }

    /** A game of the collection is changed through the collection. If that cannot be done now, the user is told why. */
    private void edit(Consumer<GameEditor> change, boolean typed) {
        GameEditor now = editor;
        if (now == null || now.isScratch()) {
            apply(change, typed);
        } else if (!now.isEditable()) {
            refuse(WORDS.say(now.isDecoded() ? "edit.too-large" : "edit.undecoded"));
        } else if (!tabs.current().collection.edit(now, same -> apply(change, typed))) {
            refuse(Words.of("library").say("busy"));
        }
    }

    private void refuse(String why) {
        restate();
        urgent.set(true);
        game.refuse(Remark.refusal(why));
    }

    /** The one way in which the editor changes, after which everything that shows it follows. */
    private void apply(Consumer<GameEditor> change, boolean typed) {
        GameEditor now = editor;
        ReplayState before = state.get();
        if (now == null) {
            analysis.show(null);
            state.set(new ReplayState(null, before.at, before.faults, false));
            return;
        }
        change.accept(now);
        analysis.show(
                now.isPlayable() && tool.get() == Tool.ANALYSE ? now.node().history() : null);
        state.set(new ReplayState(
                now, now.at(), now.game().equals(before.at.game()) ? before.faults : Repair.places(now.game()), typed));
        game.show(now.at());
        review.show(
                now.isPlayable() ? now.game() : null,
                now.path().isMainLine() ? now.path().depth() : -1);
        urgent.set(remarks.say(now));
    }
}
