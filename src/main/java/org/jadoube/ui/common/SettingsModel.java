package org.jadoube.ui.common;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.language.Language;
import org.jadoube.learn.opening.Repertoire;
import org.jadoube.learn.opening.Repertoires;
import org.jadoube.manual.ManualLink;
import org.jadoube.people.Hat;
import org.jadoube.people.People;
import org.jadoube.people.Person;
import org.jadoube.store.Setting;
import org.jadoube.store.Settings;

/** The settings as live properties. A change applies at once and is saved in the background. */
public final class SettingsModel implements ScreenModel {
    public enum Theme {
        LIGHT,
        DARK
    }

    public enum BoardColours {
        WOOD,
        GREEN,
        BLUE,
        CONTRAST,
        ROSE,
        OCEAN,
        VIOLET,
        SUNSET
    }

    public enum PieceSet {
        STAUNTON,
        FRIENDS,
        CLASSIC,
        ROUNDED,
        BERRY,
        GOLD
    }

    /** How much the coach says. */
    public enum AdviceDetail {
        BY_LESSONS,
        SIMPLE,
        FULL
    }

    /** How the coach names a move. */
    public enum MoveNames {
        BY_LESSONS,
        WORDS,
        NOTATION
    }

    /** A language's code, or nothing for the system's language. */
    public static final Setting<String> LANGUAGE = Setting.text("language", "");

    public static final Setting<AdviceDetail> ADVICE = Setting.choice("advice", AdviceDetail.BY_LESSONS);
    public static final Setting<MoveNames> MOVE_NAMES = Setting.choice("move-names", MoveNames.BY_LESSONS);
    public static final Setting<Theme> THEME = Setting.choice("theme", Theme.LIGHT);
    public static final Setting<BoardColours> BOARD = Setting.choice("board", BoardColours.WOOD);
    public static final Setting<PieceSet> PIECES = Setting.choice("pieces", PieceSet.STAUNTON);
    public static final Setting<Boolean> COORDINATES = Setting.flag("coordinates", true);
    public static final Setting<Boolean> HIGHLIGHTS = Setting.flag("highlights", true);
    public static final Setting<Boolean> SOUND = Setting.flag("sound", true);
    public static final Setting<Boolean> READ_ALOUD = Setting.flag("read-aloud", false);
    public static final Setting<Boolean> FIGURINES = Setting.flag("figurines", false);
    public static final Setting<Boolean> ANIMATION = Setting.flag("animation", true);
    public static final Setting<Integer> TEXT_PERCENT = Setting.number("text-percent", 100, 80, 200);
    public static final int MIN_BOARD_PERCENT = 50;
    public static final Setting<Integer> BOARD_PERCENT = Setting.number("board-percent", 100, MIN_BOARD_PERCENT, 100);
    public static final Setting<Integer> AUTOPLAY_MILLIS = Setting.number("autoplay-millis", 1000, 100, 60_000);

    public static final Setting<Boolean> COURSE_AS_LIST = Setting.flag("course-as-list", false);

    /** The PGN files of a person's openings; empty for Jadoube's own. */
    public static final Setting<String> WHITE_OPENINGS = Setting.text("openings-white", "");

    public static final Setting<String> BLACK_OPENINGS = Setting.text("openings-black", "");
    public static final Setting<Integer> OPENING_DEPTH =
            Setting.number("opening-depth", Repertoires.USUAL_DEPTH, 1, Repertoire.DEEPEST);
    /** Whether the rail has Club, which a family need never see. */
    public static final Setting<Boolean> CLUB = Setting.flag("club", false);

    /** These follow the person. Until somebody chooses their own, and for Guest, the computer's apply. */
    private static final List<Setting<?>> PERSONAL = List.of(
            LANGUAGE,
            THEME,
            BOARD,
            PIECES,
            TEXT_PERCENT,
            READ_ALOUD,
            ADVICE,
            MOVE_NAMES,
            FIGURINES,
            COURSE_AS_LIST,
            WHITE_OPENINGS,
            BLACK_OPENINGS,
            OPENING_DEPTH,
            Hat.SETTING);

    /** The board fills the screen, for a projector. It is not stored. */
    public final BooleanProperty projecting = new SimpleBooleanProperty();

    private final Settings stored;
    private final People people;
    private final Map<String, ObjectProperty<?>> properties = new HashMap<>();

    /** The people have been loaded. */
    public SettingsModel(Settings stored, People people) {
        this.people = people;
        this.stored = stored;
    }

    public <T> ObservableValue<T> property(Setting<T> setting) {
        return live(setting);
    }

    /** Text so large that pages are laid out differently for it. */
    public ObservableValue<Boolean> largeText() {
        return property(TEXT_PERCENT).map(percent -> percent >= 150);
    }

    public <T> T get(Setting<T> setting) {
        return live(setting).get();
    }

    public <T> void set(Setting<T> setting, T value) {
        if (!value.equals(get(setting))) {
            update(setting, old -> value);
        }
    }

    /** For a setting that grows, such as a list, to which another copy of the program may have added. */
    public <T> void update(Setting<T> setting, UnaryOperator<T> change) {
        live(setting).set(change.apply(get(setting)));
        Optional<Person> owner = ownerOf(setting);
        if (owner.isPresent()) {
            people.prefer(owner.get(), setting, get(setting));
        } else {
            stored.update(setting, change);
        }
    }

    /** The language of somebody who is alone here becomes the computer's too, so that those whom they add have it. */
    public void choose(Language language) {
        set(LANGUAGE, language.code());
        if (people.roster().people().size() < 2) {
            stored.set(LANGUAGE, language.code());
        }
    }

    /** Takes up the choices of whoever is using the program now. */
    public void followUser() {
        PERSONAL.forEach(this::reload);
    }

    private <T> void reload(Setting<T> setting) {
        live(setting).set(read(setting));
    }

    private <T> T read(Setting<T> setting) {
        return ownerOf(setting).flatMap(person -> person.choice(setting)).orElseGet(() -> stored.get(setting));
    }

    private Optional<Person> ownerOf(Setting<?> setting) {
        return PERSONAL.contains(setting) ? people.roster().user().filter(people::hasRecord) : Optional.empty();
    }

    @SuppressWarnings("unchecked") // A key belongs to one Setting, and so to one type.
    private <T> ObjectProperty<T> live(Setting<T> setting) {
        return (ObjectProperty<T>)
                properties.computeIfAbsent(setting.key(), key -> new SimpleObjectProperty<>(read(setting)));
    }

    @Override
    public ManualLink manualPage() {
        return ManualLink.to("settings");
    }
}
