package org.jadoube.ui.games.replay;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.game.Annotations;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.game.Result;
import org.jadoube.game.Shape;
import org.jadoube.game.opening.Opening;
import org.jadoube.game.opening.Openings;
import org.jadoube.language.OpeningNames;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.edit.LineEdit;
import org.jadoube.library.edit.MoveEntry;
import org.jadoube.library.edit.Repair;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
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

    /** The panes that open by the moves, one at a time. The engine and the comment editor go beside any of them. */
    enum Tool {
        NONE,
        ENTER,
        REVIEW,
        TREE
    }

    /**
     * The game on the board at one moment.
     *
     * @param at the game with any moves that are being tried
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

        boolean isTrying() {
            return editor != null && editor.firstTried().isPresent();
        }

        boolean isOnTriedMove() {
            return editor != null && editor.isOnTriedMove();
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

    final GraphsModel graphs;
    private final RemarksModel remarks;
    private final RosterModel people;
    private final PromptsModel prompts;
    private @Nullable GameEditor editor;
    private @Nullable GameEditor entered;

    /** The game that was last on the board, even while another page is showing. */
    private @Nullable GameEditor latest;

    /** Whether the board was turned for that game, and not by the user. */
    private boolean turned;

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
        this.people = people;
        this.prompts = prompts;
        graphs = new GraphsModel(background);
        game = new GameModel(this, settings, sounds, speech, background);
        review = new ReviewModel(
                analysis,
                people::audience,
                game.lines::actionsFor,
                this::goToPly,
                copy -> command(now -> now.edit(new Game.At(copy, now.path()))),
                background);
        state = new SimpleObjectProperty<>(new ReplayState(null, game.shown.get(), List.of(), false));
        remarks = new RemarksModel(this, background);
        details = new DetailsModel(tabs, list, file, this, prompts);
        treePosition = Observables.<@Nullable Position>derive(
                () -> state.get().editor != null && tool.get() == Tool.TREE ? editorPosition() : null, state, tool);
        Observables.watch(() -> game.board.hints.set(hints()), tool, analysis.arrows, review.remark);
        analysis.on.subscribe((old, on) -> {
            game.board.endPreview();
            restate();
        });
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
            apply(chosen == Tool.ENTER ? GameEditor::discardTrial : now -> {}, false);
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

    /** A move changes the game only where one is being entered or is missing. Anywhere else it is just tried. */
    @Override
    public void play(Move move) {
        GameEditor now = Objects.requireNonNull(editor);
        Game.At at = now.shown();
        int known = at.game().node(at.path()).indexOf(move);
        Optional<Consumer<GameEditor>> lineEdit = entry.editFor(move);
        if (lineEdit.isPresent()) {
            change(lineEdit.get());
        } else if (known >= 0) {
            navigate(at.path().child(known));
        } else if (now.awaitsRepair()) {
            mend(same -> same.play(move));
        } else if (tool.get() == Tool.ENTER) {
            change(keeping(same -> same.enter(move)));
        } else {
            tryOut(List.of(move), 1);
        }
    }

    @Override
    public boolean typed(String text) {
        Optional<Consumer<GameEditor>> edit = tool.get() == Tool.ENTER ? entry.editFor(text) : Optional.empty();
        edit.ifPresent(wanted -> change(keeping(wanted)));
        return edit.isPresent();
    }

    @Override
    public void rejected(String text) {
        if (tool.get() == Tool.ENTER && entry.refused(text, game.shown.get())) {
            Remark why = game.message.get().remark();
            game.say(Message.of(why.saying(WORDS.say("entry.refused", "reason", why.sentence()))));
        }
    }

    /** Arrows go into the game only while it is being annotated. */
    @Override
    public boolean drew(List<Shape> shapes) {
        if (annotating.get()) {
            amend(now -> now.annotate(notes -> notes.withShapes(shapes)));
        }
        return !annotating.get();
    }

    /** Shows some moves that belong to no file, with the engine on. */
    public void analyse(History moves, Runnable back) {
        GameEditor scratch = GameEditor.unfiled(-1, Game.of(moves));
        scratch.go(NodePath.mainLine(moves.plies()));
        tool.set(Tool.NONE);
        tabs.current().visit(scratch, back);
        tabs.select(tabs.current());
        analysis.on.set(true);
    }

    /** Tries a line from the board, and goes so many moves along it. */
    void tryOut(List<Move> moves, int steps) {
        entry.cancel();
        apply(now -> now.tryOut(moves, steps), false);
    }

    void keepTrial() {
        change(GameEditor::keepTrial);
    }

    void discardTrial() {
        apply(GameEditor::discardTrial, false);
    }

    /** Moves that are only being tried can be deleted from any game. */
    void deleteMoves() {
        if (state.get().isOnTriedMove()) {
            apply(GameEditor::deleteMoves, false);
        } else {
            command(GameEditor::deleteMoves);
        }
    }

    void copyLine(Consumer<String> clipboard) {
        clipboard.accept(game.lineAsText());
        prompts.tell(WORDS.say("line.copied"));
    }

    /** The game on the board, without any moves that are being tried. */
    Game kept() {
        return editor == null ? game.shown.get().game() : editor.game();
    }

    /** Opens the tree on a board of its own, whose moves change no game. */
    void explore() {
        Position start = Objects.requireNonNullElse(list.query.get().position(), Position.standard());
        tabs.current().show(GameEditor.unfiled(-1, Game.from(start)));
        tool.set(Tool.TREE);
    }

    /** Opens the search form, which may ask for the position on the board. */
    void editSearch() {
        list.editSearch(editorPosition(), treePosition.getValue() != null);
    }

    void findPosition() {
        Optional.ofNullable(editorPosition()).ifPresent(list::showReaching);
    }

    private @Nullable Position editorPosition() {
        return editor == null
                ? null
                : editor.shown().game().node(editor.shown().path()).position();
    }

    private void follow(TabModel.State tab, PlayersModel players) {
        GameEditor shown = inSight.get() && tab.page() == TabModel.Page.BOARD ? tab.game() : null;
        int index = shown == null ? -1 : shown.index();
        game.players.set(players.portraits(tab.collection().games().flatMap(games -> games.played(index))));
        if (!Objects.equals(editor, shown)
                || (shown != null && !shown.shown().path().equals(state.get().path()))) {
            game.stopAutoplay();
            entry.cancel();
            // Entering is for one game: in the next, a move at the end must not lengthen it unasked.
            if (shown != null && !shown.equals(entered) && tool.get() == Tool.ENTER) {
                tool.set(Tool.NONE);
            }
            editor = shown;
            if (shown != null && !shown.equals(latest)) {
                arrive(shown);
            }
            restate();
        }
    }

    /** A game is seen from the side that its file asks for, or else from the user's own. */
    private void arrive(GameEditor shown) {
        Optional.ofNullable(latest).filter(left -> !shown.isScratch()).ifPresent(GameEditor::discardTrial);
        latest = shown;
        Optional<Side> side = shown.game().tags().orientation().or(() -> people.sideOfUser(game.players.get()));
        if (side.isPresent() || turned) {
            game.board.bottom.set(side.orElse(Side.WHITE));
        }
        turned = side.isPresent();
    }

    private List<Shape> hints() {
        return Stream.concat(
                        analysis.arrows.getValue().stream(),
                        tool.get() == Tool.REVIEW ? review.remark.getValue().arrows().stream() : Stream.empty())
                .toList();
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

    /** Gives up an insertion, a replacement or the keeping of text, and returns whether there was one. */
    boolean cancelEntry() {
        boolean expected = entry.cancel();
        if (expected) {
            restate();
        }
        return expected;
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

    void goToPly(int ply) {
        navigate(NodePath.mainLine(ply));
    }

    void goToNextFault() {
        List<NodePath> faults = state.get().faults;
        navigate(faults.get((faults.indexOf(state.get().path()) + 1) % faults.size()));
    }

    /** Puts a fault right, and goes on to the next if there is one. */
    void mend(Consumer<GameEditor> change) {
        command(change);
        if (!state.get().faults.isEmpty()
                && !state.get().faults.contains(state.get().path())) {
            goToNextFault();
        }
    }

    /** Writes something about the move on the board. If that move is only being tried, it is kept first. */
    void amend(Consumer<GameEditor> change) {
        command(keeping(change));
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
        edit(keeping(now -> now.type(change)), true);
    }

    String heading() {
        if (editor != null && editor.isScratch()) {
            return WORDS.say("game.scratch");
        }
        return GameText.heading(game.hidingRest.get() ? kept().withResult(Result.UNFINISHED) : kept());
    }

    private static Consumer<GameEditor> keeping(Consumer<GameEditor> change) {
        return now -> {
            if (now.isOnTriedMove()) {
                now.keepTrial();
            }
            change.accept(now);
        };
    }

    String opening() {
        return Openings.of(game.history())
                .map(Opening::name)
                .map(OpeningNames::local)
                .orElse("");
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
        Game.At at = now.shown();
        int ply = at.path().isMainLine() && !now.isOnTriedMove() ? at.path().depth() : -1;
        analysis.show(
                now.isPlayable() && analysis.on.get()
                        ? at.game().node(at.path()).history()
                        : null);
        state.set(new ReplayState(
                now, at, at.game().equals(before.at.game()) ? before.faults : Repair.places(now.game()), typed));
        game.tried.set(now.firstTried().map(first -> at.game().node(first).history()));
        game.show(at);
        review.show(now.isPlayable() ? now.game() : null, ply);
        graphs.show(now.game(), ply);
        urgent.set(remarks.say(now));
        tabs.moved();
    }
}
