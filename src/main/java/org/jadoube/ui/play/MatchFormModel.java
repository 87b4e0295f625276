package org.jadoube.ui.play;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.MatchSettings.MatchOption;
import org.jadoube.play.Odds;
import org.jadoube.play.Player;
import org.jadoube.play.PlayerCodes;
import org.jadoube.play.Seating;
import org.jadoube.rules.Side;
import org.jadoube.store.Setting;
import org.jadoube.text.MatchText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.SettingsModel;

/** The choices for one kind of game, which are remembered apart from the other kind's. */
final class MatchFormModel {
    enum Start {
        STANDARD,
        CHESS960,
        ODDS,
        BOARD
    }

    final SeatModel white = new SeatModel(Side.WHITE);
    final SeatModel black = new SeatModel(Side.BLACK);
    final ObjectProperty<Start> start = new SimpleObjectProperty<>();
    final ObjectProperty<Odds> odds = new SimpleObjectProperty<>();
    final ObjectProperty<Side> giver = new SimpleObjectProperty<>();
    final SwitchesModel<MatchOption> options = new SwitchesModel<>(MatchOption.class);

    private final SettingsModel settings;
    private final String prefix;
    private final MatchSettings usual;
    private final Setting<Start> lastStart;
    private final Setting<Odds> lastOdds;
    private final Setting<Side> lastGiver;
    private final Setting<Set<MatchOption>> lastOptions;

    /** The prefix starts the keys of its settings. The usual players and giver are for the first time. */
    MatchFormModel(SettingsModel settings, String prefix, MatchSettings usual, Side usualGiver) {
        this.settings = settings;
        this.prefix = prefix;
        this.usual = usual;
        lastStart = Setting.choice(prefix + ".start", Start.STANDARD);
        lastOdds = Setting.choice(prefix + ".odds", Odds.KNIGHT);
        lastGiver = Setting.choice(prefix + ".odds-giver", usualGiver);
        lastOptions = new Setting<>(
                prefix + ".options", Set.of(), code -> PlayerCodes.set(MatchOption.class, code), PlayerCodes::write);
    }

    SeatModel seat(Side side) {
        return side == Side.WHITE ? white : black;
    }

    MatchSettings lastUsed(Roster roster) {
        return new MatchSettings(
                lastUsed(Side.WHITE, roster),
                lastUsed(Side.BLACK, roster),
                settings.get(lastOptions),
                MatchSettings.SeriesScore.NONE);
    }

    void open(MatchSettings last, Roster roster, boolean fromBoard) {
        Stream.of(white, black).forEach(seat -> seat.open(last, roster));
        start.set(fromBoard ? Start.BOARD : settings.get(lastStart));
        odds.set(settings.get(lastOdds));
        giver.set(settings.get(lastGiver));
        options.set(last.options());
    }

    /** Remembers the choices. Throws IllegalArgumentException, with a sentence for the user, if a time makes no sense. */
    MatchSettings agree(Roster roster) {
        Player first = white.player(null, roster);
        var chosen = new MatchSettings(
                first, black.player(first.time(), roster), options.get(), MatchSettings.SeriesScore.NONE);
        for (Side side : Side.values()) {
            Player player = chosen.player(side);
            settings.set(seatSetting(side), player.withPerson(null, ""));
            if (player.isPerson()) {
                settings.set(nameSetting(side), player.name());
                settings.set(personSetting(side), Optional.ofNullable(player.person()));
            }
        }
        settings.set(lastOptions, chosen.options());
        settings.set(lastGiver, giver.get());
        settings.set(lastOdds, odds.get());
        // The board will hold something else next time, perhaps a finished game.
        if (start.get() != Start.BOARD) {
            settings.set(lastStart, start.get());
        }
        return chosen;
    }

    private Player lastUsed(Side side, Roster roster) {
        Player player = settings.get(seatSetting(side));
        return player.isPerson()
                ? new Seating(roster)
                        .updated(player.withPerson(
                                settings.get(personSetting(side)).orElse(null), settings.get(nameSetting(side))))
                : player.withName(MatchText.name(player.kind()));
    }

    private Setting<Player> seatSetting(Side side) {
        return new Setting<>(key(side), usual.player(side), PlayerCodes::player, PlayerCodes::write);
    }

    /** Format 1 has only the name. */
    private Setting<String> nameSetting(Side side) {
        return Setting.text(key(side) + "-name", "");
    }

    private Setting<Optional<PersonId>> personSetting(Side side) {
        return new Setting<>(
                key(side) + "-person",
                Optional.empty(),
                text -> text.isEmpty() ? Optional.empty() : Optional.of(new PersonId(text)),
                id -> id.map(PersonId::text).orElse(""));
    }

    private String key(Side side) {
        return prefix + "." + Words.id(side);
    }
}
