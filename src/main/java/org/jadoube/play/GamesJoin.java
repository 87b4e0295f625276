package org.jadoube.play;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.game.Game;
import org.jadoube.game.Result;
import org.jadoube.game.Tags;
import org.jadoube.library.MyGames;
import org.jadoube.library.edit.GameContent;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.notation.Fen;
import org.jadoube.people.PeopleJoin;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.Move;
import org.jadoube.rules.Side;
import org.jadoube.store.DataFolder;

/** Joins the games of another data folder to My games. A game that is here already is not added again. */
public final class GamesJoin {
    private final MyGames myGames;
    private final List<ArchivedGame> stored;

    /** The games that are on a board here, which reach My games by themselves. */
    private final Set<String> live;

    /** Reads the games that are here, so it blocks. */
    public GamesJoin(DataFolder here, MyGames myGames) throws IOException {
        this.myGames = myGames;
        stored = myGames.list();
        live = inProgress(here.path()).stream().map(GamesJoin::idOf).collect(Collectors.toSet());
    }

    /** The games in a folder's autosaves that have a move. */
    public static List<Game> inProgress(Path folder) throws IOException {
        List<Game> games = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "current{,-[0-9],-[0-9][0-9]}.pgn")) {
                for (Path file : files) {
                    games.addAll(AutosaveFile.read(file).games());
                }
            }
        }
        games.removeIf(game -> game.root().children().isEmpty());
        return games;
    }

    /**
     * Returns how many games were added or brought up to date. It blocks.
     *
     * @param arrivals who the people there are here
     */
    public int run(List<Game> games, Roster there, List<PeopleJoin.Arrival> arrivals) throws IOException {
        Map<PersonId, PersonId> ids = PeopleJoin.ids(arrivals);
        Map<String, List<ArchivedGame>> byId = stored.stream()
                .collect(Collectors.groupingBy(game -> game.tags()
                        .get(MatchTags.ID)
                        .orElseGet(() -> idOf(game.read().game()))));
        Map<String, List<Game>> added = new LinkedHashMap<>();
        List<ArchivedGame> superseded = new ArrayList<>();
        for (Game game : games) {
            String id = idOf(game);
            List<ArchivedGame> states = byId.getOrDefault(id, List.of());
            List<Game> taken = added.computeIfAbsent(id, unused -> new ArrayList<>());
            boolean held = (live.contains(id) && game.result() == Result.UNFINISHED)
                    || Stream.concat(states.stream().map(state -> state.read().game()), taken.stream())
                            .anyMatch(ours -> covers(ours, game));
            if (!held) {
                states.stream()
                        .filter(state -> covers(game, state.read().game()))
                        .forEach(superseded::add);
                taken.removeIf(earlier -> covers(game, earlier));
                taken.add(reseated(game, there, ids));
            }
        }
        List<Game> all = added.values().stream().flatMap(List::stream).toList();
        myGames.join(all.stream().map(Pgn::write).collect(Collectors.joining()), superseded);
        return all.size();
    }

    /** A game that was entered by hand has no id, so its players, occasion and moves stand for one. */
    private static String idOf(Game game) {
        return game.tags()
                .get(MatchTags.ID)
                .orElseGet(() -> Stream.of("White", "Black", "Event", "Date", "Round")
                                .map(game.tags()::known)
                                .toList()
                        + Fen.write(game.root().position())
                        + game.last().history().moves());
    }

    /** Whether one state of a game has all of another's moves, and notes if the other has any. */
    private static boolean covers(Game state, Game other) {
        List<Move> moves = state.last().history().moves();
        List<Move> others = other.last().history().moves();
        if (moves.equals(others) && state.result() == other.result()) {
            return GameContent.hasNotes(state) || !GameContent.hasNotes(other);
        }
        return other.result() == Result.UNFINISHED
                && moves.size() >= others.size()
                && moves.subList(0, others.size()).equals(others);
    }

    /** Names each player by their id here. Somebody who has not come along gets an id that nobody here has. */
    private static Game reseated(Game game, Roster there, Map<PersonId, PersonId> ids) {
        GameSummary summary = GameSummary.of(game.tags(), game.result());
        Tags tags = game.tags();
        for (Side side : Side.values()) {
            Player player = summary.player(side);
            if (Seating.idOf(player) != null) {
                PersonId here = new Seating(there)
                        .personIn(player)
                        .map(Person::id)
                        .map(ids::get)
                        .orElse(Seating.STRANGER);
                tags = tags.with(MatchTags.personTag(side), here.text());
            }
        }
        return game.withTags(tags);
    }
}
