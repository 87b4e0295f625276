package org.jadoube.ui.club.tournament;

import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.club.Pupils;
import org.jadoube.club.pairing.Pairing;
import org.jadoube.club.tournament.BoardPairing;
import org.jadoube.club.tournament.BoardResult;
import org.jadoube.club.tournament.Format;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.club.tournament.TournamentRound;
import org.jadoube.club.tournament.TournamentText;
import org.jadoube.people.People;
import org.jadoube.people.Roster;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.ShelfModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.saving.SaveModel;
import org.jspecify.annotations.Nullable;

/** The tournament that is open: its players, its rounds, and every change to it, which is saved at once and can be undone. */
public final class TournamentModel {
    private static final Words WORDS = TournamentsModel.WORDS;
    private static final int MAX_UNDO = 200;

    enum Tab {
        PLAYERS,
        PAIRINGS,
        STANDINGS,
        CROSSTABLE
    }

    private record Change(Tournament before, Tournament after) {}

    /** Null while none is open. */
    final ObjectProperty<@Nullable Tournament> tournament = new SimpleObjectProperty<>();

    final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.PLAYERS);

    /** The round whose boards are showing. */
    final ObjectProperty<Integer> round = new SimpleObjectProperty<>(0);

    /** How much of the pairing is done, or -1 while none is under way. */
    final DoubleProperty pairing = new SimpleDoubleProperty(-1);

    final BooleanProperty canUndo = new SimpleBooleanProperty();

    /** The answer to the last "Why?" about a board, or nothing. */
    final StringProperty why = new SimpleStringProperty("");

    final EntrantsModel entrants;
    final StandingsModel standings;
    final BoardGamesModel games;

    private final ShelfModel<Tournament> shelf;
    private final RosterModel roster;
    private final PromptsModel prompts;
    private final BackgroundTask pairer;

    private final Deque<Change> changes = new ArrayDeque<>();
    private String id = "";

    public TournamentModel(
            People people,
            ShelfModel<Tournament> shelf,
            BoardGamesModel games,
            RosterModel roster,
            SaveModel saver,
            PromptsModel prompts,
            Supplier<LocalDate> today,
            Background background) {
        this.shelf = shelf;
        this.games = games;
        this.roster = roster;
        this.prompts = prompts;

        pairer = background.task(this::showProgress);

        entrants = new EntrantsModel(this, people, roster, prompts);
        standings = new StandingsModel(tournament, round, tab, saver, today, background);
        shelf.all.subscribe((old, now) -> follow());
        round.subscribe((old, now) -> why.set(""));
    }

    /** Opens a tournament at whatever is to be done next in it. */
    void open(String chosen) {
        if (!chosen.equals(id)) {
            changes.clear();
            stopPairing();
            standings.group.set("");
        }
        id = chosen;
        follow();
        round.set(Math.max(0, now().rounds().size() - 1));
        if (now().rounds().isEmpty()) {
            tab.set(Tab.PLAYERS);
        } else {
            tab.set(now().isFinished() ? Tab.STANDINGS : Tab.PAIRINGS);
        }
        catchUp();
    }

    /** Takes in what has happened elsewhere: new names and groups, and games that have ended. */
    void catchUp() {
        Roster known = roster.roster.get();
        if (!Pupils.following(known, now()).equals(now())) {
            shelf.update(id, before -> Pupils.following(known, before));
        }
        games.catchUp(id);
    }

    String id() {
        return id;
    }

    Tournament now() {
        return Objects.requireNonNull(tournament.get());
    }

    /** The change may run more than once, on different values, so it must have no other effect. */
    void change(UnaryOperator<Tournament> change) {
        Tournament before = now();
        Tournament after = change.apply(before);
        if (!after.equals(before)) {
            stopPairing();
            changes.push(new Change(before, after));
            if (changes.size() > MAX_UNDO) {
                changes.removeLast();
            }
            shelf.update(id, stored -> stored.equals(before) ? after : change.apply(stored));
        }
    }

    void changeRound(UnaryOperator<TournamentRound> change) {
        int index = round.get();
        why.set("");
        change(before -> before.changingRound(index, change));
    }

    void undo() {
        Change last = changes.pop();
        stopPairing();
        shelf.update(id, stored -> stored.equals(last.after) ? last.before : stored);
        prompts.news.set(null);
    }

    /** A result in an earlier round can be corrected, but not taken away, as later rounds rest on it. */
    void setResult(BoardPairing board, @Nullable BoardResult result) {
        boolean earlier = !isLatestRound();
        if (result == null && earlier) {
            prompts.tell(WORDS.say("result.needed"));
        } else if (result != board.result()) {
            changeRound(boards -> boards.withResult(board.white(), result));
            if (earlier) {
                prompts.tell(
                        WORDS.sentence("result.corrected")
                                .with("round", round.get() + 1)
                                .text(),
                        undoAction());
            }
        }
    }

    boolean isLatestRound() {
        return round.get() == now().rounds().size() - 1;
    }

    void explain(BoardPairing board) {
        why.set(TournamentText.whyPaired(now(), round.get(), board));
    }

    void explainBye() {
        why.set(TournamentText.whyBye(now(), round.get()));
    }

    /** Asks whose place a player is to take, among those who can be moved. */
    void chooseSwap(int player) {
        TournamentRound boards = now().rounds().get(round.get());
        entrants.pick(
                WORDS.sentence("swap.title")
                        .with("name", TournamentText.name(now(), player))
                        .text(),
                other -> other.id() != player && !other.withdrawn() && boards.mayMove(other.id()),
                other -> changeRound(before -> before.withSwapped(player, other.id())));
    }

    void pair() {
        Tournament before = now();
        if (pairer.isRunning() || before.obstacle().isPresent()) {
            return;
        }
        pairer.run(before::pairNext, found -> {
            if (found.breaches().isEmpty()) {
                accept(before, found);
            } else {
                offerWaysOn(before, found);
            }
        });
    }

    void stopPairing() {
        pairer.cancel();
        pairing.set(-1);
    }

    /** A round that has results goes to the bin first, with the tournament as it stands. */
    void undoRound() {
        Tournament before = now();
        TournamentRound last = before.rounds().get(before.rounds().size() - 1);
        int results = last.boards().size() - last.missingResults();
        Runnable takeOff = () -> {
            change(stored -> stored.equals(before) ? stored.withoutLastRound() : stored);
            tab.set(Tab.PLAYERS);
            prompts.tell(
                    WORDS.sentence("round.undone")
                            .with("round", before.rounds().size())
                            .text(),
                    undoAction());
        };
        if (results == 0) {
            takeOff.run();
            return;
        }
        String binned = id;
        prompts.ask(
                WORDS.sentence("round.undo.title")
                        .with("round", before.rounds().size())
                        .text(),
                WORDS.sentence("round.undo.text").with("results", results).text(),
                null,
                new Action(WORDS, "round.undo.yes", () -> shelf.keepInBin(binned, before, takeOff)));
    }

    /** It lapses with the next change, which it would otherwise undo instead. */
    private Action undoAction() {
        Tournament offered = now();
        return new Action("tournament.undo-last", WORDS.say("tournament.undo"), this::undo)
                .when(tournament.map(now -> now.equals(offered) && canUndo.get()));
    }

    private void accept(Tournament before, Pairing found) {
        change(stored -> stored.equals(before) ? stored.withRound(found) : stored);
        round.set(Math.max(0, now().rounds().size() - 1));
        tab.set(now().rounds().isEmpty() ? Tab.PLAYERS : Tab.PAIRINGS);
    }

    private void offerWaysOn(Tournament before, Pairing nearest) {
        List<Action> ways =
                new ArrayList<>(List.of(new Action(WORDS, "impossible.anyway", () -> accept(before, nearest))));
        if (before.format() == Format.SWISS && !before.rounds().isEmpty()) {
            ways.add(new Action(WORDS, "impossible.end", () -> {
                change(stored -> stored.withTerms(
                        stored.terms().withRounds(stored.rounds().size())));
                tab.set(Tab.STANDINGS);
            }));
        }
        prompts.ask(
                WORDS.sentence("impossible.title")
                        .with("round", before.rounds().size() + 1)
                        .text(),
                TournamentText.breaches(before, nearest),
                null,
                ways.toArray(Action[]::new));
    }

    private void showProgress() {
        pairing.set(pairer.isRunning() ? pairer.share() : -1);
    }

    /** A change that came from elsewhere ends what can be undone, so that Undo never takes it away too. */
    private void follow() {
        Tournament now = shelf.all.get().get(id);
        if (!changes.isEmpty() && !changes.getFirst().after.equals(now)) {
            changes.clear();
        }
        canUndo.set(!changes.isEmpty());
        if (now != null && round.get() >= now.rounds().size()) {
            round.set(Math.max(0, now.rounds().size() - 1));
        }
        boolean longer = now != null
                && tournament.get() != null
                && now.rounds().size() > tournament.get().rounds().size();
        tournament.set(now);
        if (now != null && longer) {
            round.set(now.rounds().size() - 1);
        }
    }
}
