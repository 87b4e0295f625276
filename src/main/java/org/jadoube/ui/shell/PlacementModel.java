package org.jadoube.ui.shell;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import org.jadoube.store.Setting;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.ui.common.SettingsModel;
import org.jspecify.annotations.Nullable;

/** Remembers the window's size and place, and brings it back on screen if its monitor has gone. */
final class PlacementModel {
    static final double MIN_WIDTH = 900;
    static final double MIN_HEIGHT = 600;

    private static final Setting<Rectangle2D> BOUNDS =
            new Setting<>("window", Rectangle2D.EMPTY, PlacementModel::parse, PlacementModel::write);
    private static final Setting<Boolean> MAXIMISED = Setting.flag("window-maximised", false);

    private final SettingsModel settings;
    private final BackgroundTask settling;
    private Runnable remember = () -> {};

    PlacementModel(SettingsModel settings, Background background) {
        this.settings = settings;
        settling = background.task();
    }

    Rectangle2D bounds(Rectangle2D primary, List<Rectangle2D> screens) {
        return fit(settings.get(BOUNDS), primary, screens);
    }

    boolean isMaximised() {
        return settings.get(MAXIMISED);
    }

    /** Stored once the window has come to rest. There are no bounds while it is not an ordinary window. */
    void moved(@Nullable Rectangle2D bounds, boolean maximised) {
        remember = () -> {
            settings.set(MAXIMISED, maximised);
            Optional.ofNullable(bounds).ifPresent(now -> settings.set(BOUNDS, now));
        };
        settling.after(Duration.ofMillis(500), remember);
    }

    void rememberNow() {
        remember.run();
    }

    /** The stored bounds, moved wholly onto the screen that holds their middle, or else centred on the primary one. */
    static Rectangle2D fit(Rectangle2D stored, Rectangle2D primary, List<Rectangle2D> screens) {
        boolean first = stored.getWidth() == 0;
        Optional<Rectangle2D> home = screens.stream()
                .filter(screen -> !first
                        && screen.contains(
                                stored.getMinX() + stored.getWidth() / 2, stored.getMinY() + stored.getHeight() / 2))
                .findFirst();
        Rectangle2D screen = home.orElse(primary);
        // A scaled laptop screen can be under the least size, and a tight window is better than one that is cut off.
        double width = Math.min(screen.getWidth(), first ? 1120 : Math.max(MIN_WIDTH, stored.getWidth()));
        double height = Math.min(screen.getHeight(), first ? 760 : Math.max(MIN_HEIGHT, stored.getHeight()));
        double x = home.isPresent()
                ? Math.min(stored.getMinX(), screen.getMaxX() - width)
                : screen.getMinX() + (screen.getWidth() - width) / 2;
        double y = home.isPresent()
                ? Math.min(stored.getMinY(), screen.getMaxY() - height)
                : screen.getMinY() + (screen.getHeight() - height) / 2;
        return new Rectangle2D(Math.max(screen.getMinX(), x), Math.max(screen.getMinY(), y), width, height);
    }

    private static Rectangle2D parse(String text) {
        int[] numbers =
                Stream.of(text.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
        if (numbers.length != 4) {
            throw new IllegalArgumentException(text);
        }
        return new Rectangle2D(numbers[0], numbers[1], numbers[2], numbers[3]);
    }

    private static String write(Rectangle2D bounds) {
        return Math.round(bounds.getMinX()) + " " + Math.round(bounds.getMinY()) + " " + Math.round(bounds.getWidth())
                + " " + Math.round(bounds.getHeight());
    }
}
