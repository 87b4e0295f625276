package org.jadoube.ui.club.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.club.BoardGames;
import org.jadoube.club.pairing.PlayerRound;
import org.jadoube.club.tournament.BoardPairing;
import org.jadoube.club.tournament.BoardResult;
import org.jadoube.club.tournament.Certificates;
import org.jadoube.club.tournament.Entrant;
import org.jadoube.club.tournament.Format;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.club.tournament.TournamentRound;
import org.jadoube.club.tournament.TournamentTables;
import org.jadoube.club.tournament.TournamentText;
import org.jadoube.club.trf.TrfWriter;
import org.jadoube.text.Words;
import org.jadoube.ui.club.tournament.TournamentModel.Tab;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.PageView;
import org.kordamp.ikonli.feather.Feather;

/** What can be done with the open tournament, with each of its players, and at each of its boards. */
final class TournamentController {
    private static final Words WORDS = TournamentsModel.WORDS;
    private static final Map<String, BoardResult> KEYS = Map.of(
            "1",
            BoardResult.WHITE_WINS,
            "0",
            BoardResult.BLACK_WINS,
            "=",
            BoardResult.DRAW,
            "5",
            BoardResult.DRAW,
            "d",
            BoardResult.DRAW,
            "½",
            BoardResult.DRAW,
            "+",
            BoardResult.BLACK_FORFEITS,
            "-",
            BoardResult.WHITE_FORFEITS);

    final Action back;
    final List<Action> tabs;
    final Action project;
    final Action print;
    final Action certificates;
    final Action undo;
    final Action pair;
    final Action stopPairing;
    final Action attendance;
    final Action everyone;
    final Action nobody;
    final Action enter;
    final Action choose;
    final Action earlier;
    final Action later;
    final Action undoRound;
    final ObservableValue<List<Action>> groups;
    final List<List<Action>> more;
    final PageView.Menus menus;

    private final TournamentModel model;

    TournamentController(TournamentsModel all) {
        model = all.open;
        ObservableValue<Boolean> paired =
                model.tournament.map(now -> !now.rounds().isEmpty());
        back = new Action(WORDS, "tournament.back", all::showList).icon(Feather.ARROW_LEFT);
        tabs = Stream.of(Tab.values())
                .map(tab -> new Action(WORDS, "tab." + Words.id(tab), () -> model.tab.set(tab))
                        .checked(model.tab.map(tab::equals)))
                .toList();
        project = new Action(WORDS, "tournament.project", all::project)
                .icon(Feather.MONITOR)
                .when(model.tournament.map(now -> !now.entrants().isEmpty()));
        certificates = new Action(WORDS, "print.certificates", model.standings::printCertificates)
                .when(model.tournament.map(Certificates::anyEarned));
        List<Action> pages = Stream.of(Tab.PAIRINGS, Tab.STANDINGS, Tab.CROSSTABLE)
                .map(tab -> new Action(WORDS, "print." + Words.id(tab), () -> model.standings.print(tab))
                        .when(tab == Tab.PAIRINGS ? paired : project.enabled()))
                .toList();
        print = Action.submenu(
                        WORDS,
                        "tournament.print",
                        new SimpleObjectProperty<>(Stream.concat(pages.stream(), Stream.of(certificates))
                                .toList()))
                .icon(Feather.PRINTER);
        undo = new Action(WORDS, "tournament.undo", model::undo)
                .when(model.canUndo)
                .icon(Feather.CORNER_UP_LEFT)
                .shortcut("Shortcut+Z");
        pair = new Action("tournament.pair", "", model::pair)
                .text(model.tournament
                        .map(now -> WORDS.sentence("tournament.pair")
                                .with("round", now.rounds().size() + 1)
                                .text())
                        .orElse(""))
                .when(model.tournament.map(now -> now.obstacle().isEmpty()))
                .icon(Feather.SHUFFLE)
                .shortcut("Shortcut+Enter");
        stopPairing = new Action(WORDS, "tournament.stop", model::stopPairing);
        attendance = new Action(WORDS, "tournament.attendance", () -> model.tab.set(Tab.PLAYERS));
        everyone = new Action(WORDS, "tick.everyone", () -> model.entrants.setEveryoneHere(true));
        nobody = new Action(WORDS, "tick.nobody", () -> model.entrants.setEveryoneHere(false));
        enter = new Action(WORDS, "enter.typed", model.entrants::enterTyped).icon(Feather.USER_PLUS);
        choose = new Action(WORDS, "enter.choose", model.entrants::chooseFromPeople);
        earlier = new Action(WORDS, "round.earlier", () -> model.round.set(model.round.get() - 1))
                .when(model.round.map(round -> round > 0))
                .icon(Feather.CHEVRON_LEFT);
        ObservableValue<Boolean> hasLater = Observables.derive(
                () -> model.tournament.get() != null
                        && model.round.get() < model.now().rounds().size() - 1,
                model.round,
                model.tournament);
        later = new Action(WORDS, "round.later", () -> model.round.set(model.round.get() + 1))
                .when(hasLater)
                .icon(Feather.CHEVRON_RIGHT);
        undoRound = new Action(WORDS, "round.undo", model::undoRound)
                .when(Observables.derive(
                        () -> !hasLater.getValue() && paired.orElse(false).getValue(), hasLater, paired));
        groups = model.tournament
                .map(TournamentTables::groups)
                .orElse(List.of())
                .map(names -> names.size() < 2
                        ? List.of()
                        : Stream.concat(Stream.of(""), names.stream())
                                .map(name -> new Action(
                                                "standings.group",
                                                name.isEmpty()
                                                        ? Words.of("club").say("everyone")
                                                        : name,
                                                () -> model.standings.group.set(name))
                                        .checked(model.standings.group.isEqualTo(name)))
                                .toList());
        more = List.of(
                List.of(new Action(WORDS, "tournament.terms", all::editTerms)),
                Stream.of(TrfWriter.Form.OF_2026, TrfWriter.Form.OF_2016)
                        .map(form -> new Action(WORDS, "export." + Words.id(form), () -> model.standings.export(form)))
                        .toList(),
                List.of(new Action(WORDS, "tournament.delete", all::delete)));
        menus = new PageView.Menus(List.of(List.of(pair, print)), List.of(List.of(undo)), List.of(List.of(project)));
    }

    void setHere(int id, boolean here) {
        model.entrants.setHere(id, here);
    }

    List<List<Action>> playerMenu(int id) {
        Tournament now = model.now();
        Entrant entrant = now.entrant(id);
        int round = now.rounds().size();
        EntrantsModel entrants = model.entrants;
        List<Action> coming = new ArrayList<>();
        if (now.format() == Format.SWISS && !entrant.withdrawn() && now.hasMoreRounds()) {
            coming.add(new Action(WORDS, "player.half-point", () -> entrants.setAbsence(id, round, PlayerRound.DRAW)));
        }
        if (now.mayRemove(id)) {
            coming.add(new Action(WORDS, "player.remove", () -> entrants.remove(id)));
        } else if (entrant.withdrawn()) {
            coming.add(new Action(WORDS, "player.return", () -> entrants.setHere(id, true)));
        } else {
            coming.add(new Action(WORDS, "player.withdraw", () -> entrants.withdraw(id)));
        }
        List<Action> family = new ArrayList<>();
        if (!now.format().isAllPlayAll()) {
            family.add(new Action(WORDS, "player.apart", () -> entrants.chooseSibling(id)));
        }
        if (!now.keptFrom(id, round).isEmpty()) {
            family.add(new Action(WORDS, "player.anyone", () -> entrants.allowAnyone(id)));
        }
        return List.of(coming, family);
    }

    Action result(BoardPairing board, BoardResult result) {
        return new Action(
                        "result." + Words.id(result),
                        result.isForfeit() ? about("result." + Words.id(result), board) : TournamentText.result(result),
                        () -> model.setResult(board, result))
                .checked(new SimpleBooleanProperty(board.result() == result
                        || (board.result() != null
                                && !result.isForfeit()
                                && board.result().scoresLike(result))));
    }

    /** Returns whether the key gave a result. */
    boolean typed(String key, BoardPairing board) {
        BoardResult result = KEYS.get(key.toLowerCase(Locale.ROOT));
        boolean given = result != null && !(result.isForfeit() && board.isAgainstComputer());
        if (given) {
            model.setResult(board, result);
        }
        return given;
    }

    void clear(BoardPairing board) {
        model.setResult(board, null);
    }

    Action why(BoardPairing board) {
        return new Action("board.why", Words.of("tournament").say("why"), () -> model.explain(board));
    }

    Action whyBye() {
        return new Action("bye.why", Words.of("tournament").say("why"), model::explainBye);
    }

    List<List<Action>> boardMenu(BoardPairing board) {
        Tournament now = model.now();
        var place = new BoardGames.Place(model.id(), model.round.get(), board.white(), board.black());
        List<Action> game = new ArrayList<>();
        if (board.result() == null) {
            game.add(new Action(WORDS, "board.play", () -> model.games.play(place, now, board)));
        }
        if (board.result() == null || !board.result().isForfeit()) {
            game.add(new Action(WORDS, "board.type-in", () -> model.games.typeIn(place, now, board)));
        }
        List<Action> results = new ArrayList<>();
        List<Action> seats = new ArrayList<>();
        if (board.isAgainstComputer()) {
            seats.add(new Action(
                    WORDS, "board.bye-again", () -> model.changeRound(round -> round.withoutComputer(board.white()))));
        } else {
            Stream.of(BoardResult.WHITE_FORFEITS, BoardResult.BLACK_FORFEITS, BoardResult.BOTH_FORFEIT)
                    .forEach(result -> results.add(result(board, result)));
            seats.add(new Action(
                    WORDS,
                    "board.swap-colours",
                    () -> model.changeRound(round -> round.withColoursSwapped(board.white()))));
        }
        if (board.result() != null && model.isLatestRound()) {
            results.add(new Action(WORDS, "result.clear", () -> clear(board)));
        }
        if (board.result() == null && !now.format().isAllPlayAll()) {
            List<Integer> players = Stream.of(board.white(), board.black())
                    .filter(id -> id != BoardPairing.COMPUTER)
                    .toList();
            players.forEach(id -> seats.add(swap(id)));
            players.forEach(id -> seats.add(takeOut(id)));
        }
        return List.of(game, results, seats);
    }

    List<List<Action>> byeMenu(int player) {
        return List.of(
                List.of(new Action(WORDS, "bye.computer", () -> model.changeRound(TournamentRound::withComputer))),
                List.of(swap(player), takeOut(player)));
    }

    /** For somebody who has no board in the round that is showing. */
    List<List<Action>> absentMenu(int player) {
        int round = model.round.get();
        List<Action> seat = model.isLatestRound()
                ? List.of(
                        new Action(WORDS, "absent.seat", () -> model.changeRound(boards -> boards.withSeated(player))))
                : List.of();
        if (model.now().format() != Format.SWISS) {
            return List.of(seat);
        }
        int now = model.now().entrant(player).absences().getOrDefault(round, 0);
        return List.of(
                seat,
                IntStream.rangeClosed(0, PlayerRound.WIN)
                        .mapToObj(points -> new Action(
                                        "absent.points-" + points,
                                        WORDS.sentence("absent.points")
                                                .points("points", points)
                                                .text(),
                                        () -> model.entrants.setAbsence(player, round, points))
                                .checked(new SimpleBooleanProperty(points == now)))
                        .toList());
    }

    private Action swap(int player) {
        return new Action(
                "board.swap-" + player,
                WORDS.sentence("board.swap")
                        .with("name", TournamentText.name(model.now(), player))
                        .text(),
                () -> model.chooseSwap(player));
    }

    private Action takeOut(int player) {
        return new Action(
                "board.take-out-" + player,
                WORDS.sentence("board.take-out")
                        .with("name", TournamentText.name(model.now(), player))
                        .text(),
                () -> model.changeRound(round -> round.without(player)));
    }

    private String about(String key, BoardPairing board) {
        return WORDS.sentence(key)
                .with("white", TournamentText.name(model.now(), board.white()))
                .with("black", TournamentText.name(model.now(), board.black()))
                .asWritten();
    }
}
