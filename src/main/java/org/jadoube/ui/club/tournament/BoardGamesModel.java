package org.jadoube.ui.club.tournament;

import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jadoube.club.BoardGames;
import org.jadoube.club.BoardGames.Place;
import org.jadoube.club.tournament.BoardPairing;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.game.Game;
import org.jadoube.game.Result;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.people.Roster;
import org.jadoube.play.Match;
import org.jadoube.play.Session;
import org.jadoube.play.StoredMatches;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.FaultText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.RosterModel;
import org.jspecify.annotations.Nullable;

/** Takes a board's game to the playing board or to My games, and brings its result back. */
public final class BoardGamesModel {
    private final BoardGames games;
    private final Session session;
    private final RosterModel roster;
    private final Navigator navigator;
    private final PromptsModel prompts;
    private final Supplier<LocalDate> today;
    private final Background background;
    private final BackgroundTask finding;

    /** A board's game, and its state in My games if it has one. */
    private record Found(Match fresh, @Nullable Match unfinished, boolean stored) {}

    public BoardGamesModel(
            BoardGames games,
            Session session,
            RosterModel roster,
            Navigator navigator,
            PromptsModel prompts,
            Supplier<LocalDate> today,
            Background background) {
        this.games = games;
        this.session = session;
        this.roster = roster;
        this.navigator = navigator;
        this.prompts = prompts;
        this.today = today;
        this.background = background;
        finding = background.task();
    }

    /** Enters the result of a tournament's game that has just ended on the playing board. */
    public void ended(Match before, Match match) {
        Place.ofGame(match.id())
                .ifPresent(place ->
                        enter(place, match.game().result(), before.game().result()));
    }

    void catchUp(String tournament) {
        background
                .task()
                .run(
                        progress -> {
                            games.catchUp(tournament);
                            return true;
                        },
                        done -> {},
                        this::failed);
    }

    /** A game that was left unfinished goes on, and one that has ended is shown. */
    void play(Place place, Tournament tournament, BoardPairing board) {
        find(place, tournament, found -> {
            if (found.stored && found.unfinished == null) {
                prompts.tell(TournamentsModel.WORDS.say("game.stored"));
                open(place, BoardGames.blankSheet(found.fresh, board));
            } else {
                session.replace(Objects.requireNonNullElse(found.unfinished, found.fresh));
                navigator.showGame();
            }
        });
    }

    /** A result that is already on the board goes into the game. */
    void typeIn(Place place, Tournament tournament, BoardPairing board) {
        find(place, tournament, found -> {
            prompts.tell(TournamentsModel.WORDS.say("game.type"));
            open(place, BoardGames.blankSheet(found.fresh, board));
        });
    }

    private void find(Place place, Tournament tournament, Consumer<Found> use) {
        Match live = session.match();
        if (live.id().equals(place.gameId()) && !live.isOver() && live.history().plies() > 0) {
            prompts.tell(TournamentsModel.WORDS.say("game.live"));
            navigator.showGame();
            return;
        }
        Roster people = roster.roster.get();
        LocalDate day = today.get();
        finding.run(
                progress -> {
                    Optional<ArchivedGame> stored = games.stored(place);
                    return new Found(
                            games.fresh(place, tournament, people, day),
                            stored.flatMap(game -> StoredMatches.resume(games.myGames(), game))
                                    .orElse(null),
                            stored.isPresent());
                },
                use,
                this::failed);
    }

    private void open(Place place, Game blank) {
        Result before = blank.result();
        navigator.enterGame(blank, typed -> {
            if (typed.result() != before && typed.result() != Result.UNFINISHED) {
                enter(place, typed.result(), before);
            }
            navigator.showTournamentOf(place.gameId());
        });
    }

    private void enter(Place place, Result result, Result replaced) {
        background.task().run(progress -> games.enter(place, result, replaced), entry -> {
            if (entry != BoardGames.Entry.ENTERED) {
                prompts.warn(TournamentsModel.WORDS.name("game", entry));
            }
        });
    }

    private void failed(Throwable problem) {
        prompts.warn(Words.of("people").say("unread", "cause", FaultText.cause(problem)));
    }
}
