package org.jadoube.learn.games;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.coach.GameTooLongException;
import org.jadoube.game.Game;
import org.jadoube.game.GameDate;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.people.PersonId;
import org.jadoube.people.Rating;
import org.jadoube.people.Roster;
import org.jadoube.play.GameSummary;
import org.jadoube.play.GamesImport;
import org.jadoube.play.Results;
import org.jadoube.play.Seating;
import org.jadoube.rules.Side;
import org.jadoube.text.GameText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** A game of My games, and the side that one person had in it. */
public record OwnGame(ArchivedGame stored, Side side) {
    private static final int FEWEST_PLIES = 4;
    private static final Words WORDS = Words.of("weaknesses");

    /** A person's games, or with null Guest's, the oldest first. Those in which they had both sides are left out. It blocks. */
    public static List<OwnGame> of(List<ArchivedGame> all, Roster roster, @Nullable PersonId person) {
        var seating = new Seating(roster);
        List<OwnGame> own = new ArrayList<>();
        for (ArchivedGame game : all) {
            GameSummary summary = GameSummary.of(game);
            List<Side> sides = Stream.of(Side.values())
                    .filter(side -> seating.isIn(person, summary.player(side)))
                    .toList();
            if (sides.size() == 1 && game.plies() >= FEWEST_PLIES && game.plies() <= GameTooLongException.MAX_PLIES) {
                own.add(new OwnGame(game, sides.get(0)));
            }
        }
        own.sort(Comparator.comparing(game -> GamesImport.when(game.stored.tags())));
        return List.copyOf(own);
    }

    /** The chosen person's rating: the latest that their games state, or else the one that they have earned here. */
    public static int rating(List<OwnGame> own, List<ArchivedGame> all, Roster roster) {
        return own.stream()
                .flatMap(game -> game.stored.tags().get(game.side == Side.WHITE ? "WhiteElo" : "BlackElo").stream())
                .filter(text -> text.matches("[0-9]{3,4}"))
                .mapToInt(Integer::parseInt)
                .reduce((earlier, later) -> later)
                .orElseGet(() -> (int) roster.user()
                        .map(person -> Results.of(
                                        roster,
                                        all.stream().map(GameSummary::of).toList())
                                .get(person.id()))
                        .flatMap(Results::rating)
                        .orElse(Rating.NEWCOMER)
                        .value());
    }

    /** Parses it anew each time, as thousands of parsed games would fill the memory. */
    public Game read() {
        return stored.read().game();
    }

    /** Such as "Against Ben, 3 May 2026". */
    public String title() {
        Optional<String> opponent = stored.tags().known(side == Side.WHITE ? "Black" : "White");
        Optional<String> date = stored.tags()
                .known("Date")
                .filter(tag -> GameDate.of(tag).isPresent())
                .map(GameText::date);
        return WORDS.sentence("game" + (opponent.isPresent() ? ".named" : "") + (date.isPresent() ? ".dated" : ""))
                .with("side", side)
                .with("opponent", Words.embedded(opponent.orElse("")))
                .with("date", date.orElse(""))
                .text();
    }
}
