package org.jadoube.learn.exercise;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.learn.small.SmallGame;
import org.jadoube.learn.small.SmallOpponent;
import org.jadoube.notation.UciMove;
import org.jadoube.rules.Side;
import org.jadoube.store.Setting;
import org.jadoube.text.Words;

/** Keeps a small game that is under way among its player's own settings. */
public final class SavedSmallGame {
    private SavedSmallGame() {}

    public static Setting<Optional<Challenge.PlaySmall>> of(SmallGame game) {
        return new Setting<>(
                "small-game." + Words.id(game),
                Optional.empty(),
                text -> Optional.of(read(game, text)),
                saved -> saved.map(SavedSmallGame::write).orElse(""));
    }

    private static String write(Challenge.PlaySmall play) {
        return Stream.concat(
                        Stream.of(play.opponent(), play.side(), play.seed()).map(String::valueOf),
                        play.played().stream().map(UciMove::write))
                .collect(Collectors.joining(" "));
    }

    private static Challenge.PlaySmall read(SmallGame game, String text) {
        List<String> words = List.of(text.split(" ", -1));
        if (words.size() < 3) {
            throw new IllegalArgumentException(text);
        }
        return new Challenge.PlaySmall(
                game,
                SmallOpponent.valueOf(words.get(0)),
                Side.valueOf(words.get(1)),
                Long.parseLong(words.get(2)),
                words.stream()
                        .skip(3)
                        .map(word -> UciMove.parse(word).orElseThrow(IllegalArgumentException::new))
                        .toList());
    }
}
