package org.jadoube.ui.shell;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * Every screen of the window. One with an icon is a place in the rail, in this order, and any other belongs to a place.
 * {@link Wiring} gives each its model and its view.
 */
enum Screen {
    PLAY(Feather.PLAY_CIRCLE),
    GAMES(Feather.FOLDER),
    LEARN(Feather.BOOK_OPEN),
    PEOPLE(Feather.USERS),
    PRACTICE(Feather.GRID),
    CLUB(Feather.AWARD),
    SETTINGS(Feather.SETTINGS),
    WEEK(PEOPLE),
    NEW_GAME(PLAY),
    SETUP(PLAY),
    BIN(GAMES);

    private final @Nullable Feather icon;
    private final @Nullable Screen place;

    Screen(Feather icon) {
        this.icon = icon;
        place = null;
    }

    Screen(Screen place) {
        icon = null;
        this.place = place;
    }

    static List<Screen> places() {
        return Stream.of(values()).filter(screen -> screen.place == null).toList();
    }

    /** The place that is lit in the rail while this screen shows. */
    Screen place() {
        return place == null ? this : place;
    }

    Feather icon() {
        return Objects.requireNonNull(place().icon);
    }
}
