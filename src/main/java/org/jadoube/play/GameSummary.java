package org.jadoube.play;

import java.time.LocalDate;
import org.jadoube.game.GameDate;
import org.jadoube.game.Result;
import org.jadoube.game.Tags;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.people.Earned;
import org.jadoube.people.Medal;
import org.jadoube.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * Who played a stored game, and how it ended.
 *
 * @param usualStart whether it began from the usual position, and so without odds
 * @param helped whether a hint was given or a move taken back
 * @param imported whether it was played elsewhere, and added from a file
 * @param day when it began, if that is known
 */
public record GameSummary(
        Player white,
        Player black,
        Result result,
        boolean usualStart,
        boolean helped,
        boolean imported,
        @Nullable LocalDate day) {
    public static GameSummary of(ArchivedGame game) {
        return of(game.tags(), game.result());
    }

    static GameSummary of(Tags tags, Result result) {
        return new GameSummary(
                read(tags, Side.WHITE),
                read(tags, Side.BLACK),
                result,
                tags.get("FEN").isEmpty(),
                tags.get(MatchTags.HELP).isPresent(),
                tags.get(MatchTags.IMPORTED).isPresent(),
                tags.get("Date")
                        .flatMap(GameDate::of)
                        .filter(date -> date.day() > 0)
                        .map(date -> LocalDate.of(date.year(), date.month(), date.day()))
                        .orElse(null));
    }

    public static GameSummary of(Match match) {
        MatchSettings settings = match.settings();
        return new GameSummary(
                settings.white(),
                settings.black(),
                match.game().result(),
                match.history().start().isUsualStart(),
                match.helped(),
                false,
                null);
    }

    public boolean rated() {
        return usualStart && !helped && !imported;
    }

    /** The medal that a side's player has won by beating one of our opponents, or nothing. */
    public Earned medalFor(Side side) {
        return usualStart
                        && result == Result.winFor(side)
                        && player(side).isPerson()
                        && player(side.other()).kind() instanceof PlayerKind.Computer computer
                ? (helped ? Medal.SILVER : Medal.GOLD).wonAgainst(computer.level())
                : Earned.NOTHING;
    }

    public Player player(Side side) {
        return side == Side.WHITE ? white : black;
    }

    private static Player read(Tags tags, Side side) {
        try {
            return MatchTags.player(tags, side);
        } catch (IllegalArgumentException editedByHand) {
            return Player.DEFAULT.withName(tags.known(MatchTags.nameTag(side)).orElse(""));
        }
    }
}
