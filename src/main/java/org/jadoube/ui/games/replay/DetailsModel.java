package org.jadoube.ui.games.replay;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.game.Result;
import org.jadoube.game.Tags;
import org.jadoube.library.Ability;
import org.jadoube.library.MyGames;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.edit.NewGames;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.Position;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.games.list.GameListModel;
import org.jadoube.ui.games.tabs.FileModel;
import org.jadoube.ui.games.tabs.TabModel;
import org.jadoube.ui.games.tabs.TabsModel;
import org.jspecify.annotations.Nullable;

/** Asks for a game's details, and adds new games and positions to the tab in front. */
public final class DetailsModel {
    private static final Words WORDS = Words.of("games");

    /** The form, while it is being filled in. */
    public final ObjectProperty<@Nullable TagsModel> tags = new SimpleObjectProperty<>();

    private final TabsModel tabs;
    private final GameListModel list;
    private final FileModel file;
    private final ReplayModel replay;
    private final PromptsModel prompts;

    DetailsModel(TabsModel tabs, GameListModel list, FileModel file, ReplayModel replay, PromptsModel prompts) {
        this.tabs = tabs;
        this.list = list;
        this.file = file;
        this.replay = replay;
        this.prompts = prompts;
    }

    /** The name of the collection that {@link #addPosition} adds to, if the one in front takes positions. */
    public Optional<String> positionsFile() {
        return Optional.of(tabs.current())
                .filter(tab -> tab.collection.state().has(Ability.ADD_POSITIONS))
                .map(TabModel::name);
    }

    /** Begins a game from a position, in the collection in front or else in a new tab, ready for its moves. */
    public void addPosition(Position position) {
        Game game = Game.from(position);
        if (positionsFile().isPresent()) {
            add(game.withTags(Tags.NONE.with(
                    "Event",
                    WORDS.say("game.position", "number", list.listing.get().total() + 1))));
        } else {
            file.paste(Pgn.write(game), pasted -> pasted.openGame(0, null, replay::startEntering));
        }
    }

    /**
     * Opens a game of the tab in front for typing in, or adds it if none there has its id. The way back saves it, unless it has no moves.
     *
     * @param game with no moves. Its result stands unless another is typed
     * @param back hears the game as it then stands
     */
    public void enter(Game game, GameCollection games, Consumer<Game> back) {
        TabModel into = tabs.current();
        Consumer<GameEditor> begin = editor -> {
            into.show(editor, () -> {
                if (editor.game().result() == Result.UNFINISHED && game.result() != Result.UNFINISHED) {
                    replay.command(now -> now.edit(new Game.At(now.game().withResult(game.result()), now.path())));
                }
                file.saveThen(editor, () -> {
                    into.turnTo(TabModel.Page.LIST);
                    back.accept(editor.game());
                });
            });
            replay.startEntering();
            replay.navigate(editor.game().endOfLine(NodePath.ROOT));
        };
        games.lastWith(MyGames.ID_TAG, game.tags().get(MyGames.ID_TAG).orElseThrow())
                .ifPresentOrElse(
                        index -> into.collection.openGame(index, begin),
                        () -> add(game.withResult(Result.UNFINISHED), begin));
    }

    void editTags() {
        editTags(replay.kept(), changed -> replay.command(now -> now.retag(changed)));
    }

    /** Asks for the players first. */
    void addGame() {
        GameEditor last = tabs.shown.get().game();
        Tags before = last != null && replay.tool.get() == ReplayModel.Tool.ENTER
                ? last.game().tags()
                : Tags.NONE;
        editTags(NewGames.after(before), given -> add(NewGames.tagged(given)));
    }

    private void editTags(Game game, Consumer<Tags> accepted) {
        list.learnNames();
        tags.set(new TagsModel(game, list, accepted, () -> tags.set(null)));
    }

    private void add(Game game) {
        TabModel into = tabs.current();
        add(game, added -> {
            into.show(added);
            replay.startEntering();
        });
    }

    private void add(Game game, Consumer<GameEditor> then) {
        TabModel into = tabs.current();
        into.collection.whenReady(() -> into.collection
                .add(game)
                .ifPresentOrElse(
                        added -> {
                            list.showAll();
                            then.accept(added);
                        },
                        () -> prompts.warn(Words.of("library").say("busy"))));
    }
}
