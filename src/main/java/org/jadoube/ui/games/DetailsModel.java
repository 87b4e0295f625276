package org.jadoube.ui.games;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.game.Game;
import org.jadoube.game.Result;
import org.jadoube.game.Tags;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.Position;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** Asks for a game's details, and adds new games and positions to the tab that is shown. */
public final class DetailsModel {
    private static final Words WORDS = Words.of("games");
    private static final List<String> OCCASION = List.of("Event", "Site", "Date", "Round");

    /** The form, while it is being filled in. */
    final ObjectProperty<@Nullable TagsModel> tags = new SimpleObjectProperty<>();

    private final TabsModel tabs;
    private final GameListModel list;
    private final ReplayModel replay;

    DetailsModel(TabsModel tabs, GameListModel list, ReplayModel replay) {
        this.tabs = tabs;
        this.list = list;
        this.replay = replay;
    }

    /** The name of the file that {@link #addPosition} adds to, if it is one of the user's. */
    public Optional<String> positionsFile() {
        return Optional.of(tabs.current()).filter(shown -> !shown.isMine()).map(TabModel::name);
    }

    /** Begins a game from a position, in the file that is shown or else in a new tab, ready for its moves. */
    public void addPosition(Position position) {
        if (tabs.current().isMine()) {
            tabs.paste(
                    Pgn.write(Game.from(position)),
                    pasted -> pasted.whenRead(read -> pasted.openGame(0, null, replay::startEntering)));
        } else {
            add(Game.from(position)
                    .withTags(Tags.NONE.with(
                            "Event",
                            WORDS.say("game.position", list.listing.get().total() + 1))));
        }
    }

    void editTags() {
        editTags(replay.game.shown.get().game(), changed -> replay.command(now -> now.retag(changed)));
    }

    /** Asks for the players first. The occasion is taken from the game before, as score sheets come in batches. */
    void addGame() {
        Tags before = Optional.ofNullable(tabs.current().game)
                .filter(last -> replay.tool.get() == ReplayModel.Tool.ENTER)
                .map(last -> last.game().tags())
                .orElse(Tags.NONE);
        Game blank = Game.from(Position.standard())
                .withTags(new Tags(OCCASION.stream()
                        .flatMap(name -> before.known(name).map(value -> new Tags.Tag(name, value)).stream())
                        .toList()));
        Comparator<Tags.Tag> occasionFirst = Comparator.comparingInt(
                tag -> OCCASION.contains(tag.name()) ? OCCASION.indexOf(tag.name()) : OCCASION.size());
        editTags(
                blank,
                given -> add(blank.withTags(new Tags(
                                given.all().stream().sorted(occasionFirst).toList()))
                        .withResult(given.get("Result").flatMap(Result::ofMark).orElse(Result.UNFINISHED))));
    }

    private void editTags(Game game, Consumer<Tags> accepted) {
        list.learnNames();
        tags.set(new TagsModel(game, list, accepted, () -> tags.set(null)));
    }

    private void add(Game game) {
        TabModel into = tabs.current();
        into.whenRead(open -> {
            if (open.file().isWhole() && into.mayEdit()) {
                list.showAll();
                into.show(open.add(game));
                replay.startEntering();
            } else {
                tabs.services
                        .prompts()
                        .warn(open.file().isWhole() ? WORDS.say("edit.busy") : WORDS.say("save.partial", into.name()));
            }
        });
    }
}
