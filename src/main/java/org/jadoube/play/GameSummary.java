package org.jadoube.play;

import org.jadoube.game.Result;
import org.jadoube.game.Tags;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.rules.Side;

/**
 * Who played a stored game, and how it ended.
 *
 * @param rated it began from the usual position, so without odds, and nobody had help
 */
public record GameSummary(Player white, Player black, Result result, boolean rated) {
    public static GameSummary of(ArchivedGame game) {
        return of(game.tags(), game.result());
    }

    static GameSummary of(Tags tags, Result result) {
        return new GameSummary(
                read(tags, Side.WHITE),
                read(tags, Side.BLACK),
                result,
                tags.get("FEN").isEmpty() && tags.get(MatchTags.HELP).isEmpty());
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
