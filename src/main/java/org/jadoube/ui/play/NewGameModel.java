package org.jadoube.ui.play;

import java.util.Set;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Odds;
import org.jadoube.play.Player;
import org.jadoube.rules.Side;
import org.jadoube.store.PlayerCodes;
import org.jadoube.store.Setting;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Preferences;

/** What the New game panel remembers of its last use. */
final class NewGameModel {
    enum Start {
        STANDARD,
        CHESS960,
        ODDS,
        BOARD
    }

    static final Setting<Start> START = Setting.choice("new-game.start", Start.STANDARD);
    static final Setting<Odds> ODDS = Setting.choice("new-game.odds", Odds.KNIGHT);
    static final Setting<Side> GIVER = Setting.choice("new-game.odds-giver", Side.WHITE);

    private static final Setting<Set<MatchSettings.MatchOption>> OPTIONS = new Setting<>(
            "new-game.options",
            Set.of(),
            code -> PlayerCodes.set(MatchSettings.MatchOption.class, code),
            PlayerCodes::write);

    private final Preferences preferences;

    NewGameModel(Preferences preferences) {
        this.preferences = preferences;
    }

    MatchSettings terms() {
        return new MatchSettings(
                player(Side.WHITE), player(Side.BLACK), preferences.get(OPTIONS), MatchSettings.SeriesScore.NONE);
    }

    void remember(MatchSettings terms) {
        preferences.set(OPTIONS, terms.options());
        for (Side side : Side.values()) {
            preferences.set(playerSetting(side), terms.player(side).withName(""));
            if (terms.player(side).isPerson()) {
                preferences.set(nameSetting(side), terms.player(side).name());
            }
        }
    }

    /** The last person's name on that side, which outlasts a game against the computer. */
    String name(Side side) {
        return preferences.get(nameSetting(side));
    }

    private Player player(Side side) {
        Player player = preferences.get(playerSetting(side));
        return player.withName(player.isPerson() ? name(side) : PlayText.name(player.mind()));
    }

    private static Setting<Player> playerSetting(Side side) {
        return new Setting<>("new-game." + Words.id(side), Player.DEFAULT, PlayerCodes::player, PlayerCodes::write);
    }

    private static Setting<String> nameSetting(Side side) {
        return Setting.text("new-game." + Words.id(side) + "-name", "");
    }
}
