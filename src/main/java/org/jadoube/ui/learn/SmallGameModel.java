package org.jadoube.ui.learn;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import org.jadoube.engine.opponent.Level;
import org.jadoube.game.Material;
import org.jadoube.learn.exercise.AttemptSnapshot;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.exercise.SavedSmallGame;
import org.jadoube.learn.small.SmallOpponent;
import org.jadoube.people.Count;
import org.jadoube.play.PlayerKind;
import org.jadoube.play.Reaction;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.text.EngineText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.RosterModel;
import org.jspecify.annotations.Nullable;

/** A small game as a game: who is across the board, what each side has taken, the score, and keeping it for later. */
final class SmallGameModel {
    private static final Words WORDS = Words.of("learn");

    /** What stands beside the board. A friend says nothing there. */
    record Table(Picture opponent, String says, Side near, List<Role> taken, List<Role> lost) {}

    /** Null unless the exercise in hand is a small game. */
    final ObservableValue<Table> table;

    final ObservableValue<String> score;

    private final RosterModel people;

    SmallGameModel(ObservableValue<ExerciseModel.ExerciseState> state, RosterModel people) {
        this.people = people;
        table = state.map(now -> now.drill().exercise().challenge() instanceof Challenge.PlaySmall play
                ? table(play, now.snapshot())
                : null);
        score = Observables.derive(() -> score(state.getValue()), state, people.roster);
        state.subscribe((old, now) -> {
            if (now != null && now.drill().exercise().challenge() instanceof Challenge.PlaySmall play) {
                keep(play, now);
            }
        });
    }

    /** The game that the user left unfinished, or else a new one. */
    Challenge.PlaySmall resume(Challenge.PlaySmall usual, long seed) {
        return people.roster
                .get()
                .user()
                .flatMap(person -> person.choice(SavedSmallGame.of(usual.game())))
                .flatMap(saved -> saved)
                .orElse(usual.dealtAnew(seed));
    }

    static Picture face(SmallOpponent opponent) {
        return opponent == SmallOpponent.FRIEND ? Picture.TWO_PLAYERS : Picture.of(kind(opponent));
    }

    private static PlayerKind kind(SmallOpponent opponent) {
        return new PlayerKind.Computer(Level.of(1 + 3 * opponent.ordinal()));
    }

    private void keep(Challenge.PlaySmall play, ExerciseModel.ExerciseState now) {
        List<Move> moves = now.snapshot().game().moves();
        AttemptSnapshot before = now.before();
        if (before == null || !before.game().equals(now.snapshot().game())) {
            people.prefer(
                    SavedSmallGame.of(play.game()),
                    now.isSolved() || moves.isEmpty() ? Optional.empty() : Optional.of(play.after(moves)));
        }
    }

    private static Table table(Challenge.PlaySmall play, AttemptSnapshot now) {
        History game = now.game();
        Side own = play.side().other();
        Reaction reaction = Reaction.to(game, own);
        if (now.state() == AttemptSnapshot.AttemptState.SOLVED) {
            reaction = now.isWon() ? Reaction.LOST : Reaction.FINISHED;
        }
        String says = play.opponent() == SmallOpponent.FRIEND
                ? ""
                : reaction == Reaction.GREETING
                        ? WORDS.say("small.hello")
                        : EngineText.remark(kind(play.opponent()), reaction, game.plies() / 2);
        return new Table(
                face(play.opponent()),
                says,
                play.side(),
                Material.capturedBy(play.side(), game),
                Material.capturedBy(own, game));
    }

    private String score(ExerciseModel.@Nullable ExerciseState now) {
        if (now == null || !(now.drill().exercise().challenge() instanceof Challenge.PlaySmall play)) {
            return "";
        }
        Map<String, Integer> totals = people.roster
                .get()
                .user()
                .map(person -> person.journal().total())
                .orElse(Map.of());
        int played = totals.getOrDefault(Count.SMALL_PLAYED.key(Words.id(play.game())), 0);
        return played == 0 || play.opponent() == SmallOpponent.FRIEND
                ? ""
                : WORDS.say(
                        "small.score",
                        "won",
                        totals.getOrDefault(Count.SMALL_WON.key(Words.id(play.game())), 0),
                        "games",
                        played);
    }
}
