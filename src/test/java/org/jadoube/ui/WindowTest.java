package org.jadoube.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.jadoube.language.Language;
import org.jadoube.people.People;
import org.jadoube.people.Person;
import org.jadoube.store.DataFolder;
import org.jadoube.store.SaveQueue;
import org.jadoube.task.Background;
import org.jadoube.task.Worker;
import org.jadoube.ui.shell.WindowModel;
import org.jadoube.ui.shell.Wiring;
import org.jadoube.voice.Voice;
import org.junit.jupiter.api.io.TempDir;

/** The real window on a fresh data folder, with chess clocks that the test drives. */
public abstract class WindowTest extends ControlsTest {
    /** The computer's polite pause and the like pass at once; only a long time limit keeps its length. */
    private static void hurry(Duration delay, Runnable work) {
        Background.TIMER.accept(delay.compareTo(Duration.ofSeconds(1)) < 0 ? delay.dividedBy(10) : delay, work);
    }

    private static final List<String> NO_VOICE = List.of("jadoube-has-no-such-voice");

    @TempDir
    protected Path home;

    protected final AtomicLong nanos = new AtomicLong();
    /** A test that listens replaces this with a program that exists, and restarts. */
    protected List<String> voice = NO_VOICE;

    protected String voiceLanguage = "en";

    protected Locale system = Locale.UK;
    protected Stage stage;
    protected Wiring wiring;
    protected WindowModel window;

    @Override
    public void start(Stage primary) throws Exception {
        Files.writeString(
                home.resolve("settings.properties"), "format=1\nanimation=false\nsound=false\nwindow=0 0 1100 740\n");
        stage = primary;
        openWindow();
    }

    @Override
    public void stop() {
        wiring.close();
        stage.hide();
        Language.ENGLISH.use();
        Locale.setDefault(Locale.UK);
        assertThat(home.resolve("jadoube.log"))
                .as(() -> contentOf(home.resolve("jadoube.log").toFile(), UTF_8))
                .doesNotExist();
    }

    private void openWindow() {
        wiring = new Wiring(
                home,
                nanos::get,
                WindowTest::hurry,
                new Random(1),
                new Voice(language -> language.equals(voiceLanguage) ? voice : NO_VOICE),
                system);
        window = wiring.show(stage);
    }

    /** Closes the window, lets the test change the data folder, and opens it again. */
    protected void restart(ThrowingRunnable meanwhile) throws Exception {
        interact(this::stop);
        meanwhile.run();
        stage = onFx(Stage::new);
        interact(this::openWindow);
    }

    protected interface ThrowingRunnable {
        void run() throws Exception;
    }

    /** The data folder as another running copy would see it. */
    protected DataFolder folder() {
        return new DataFolder(home, new SaveQueue(Worker.THREADS, Background.TIMER, Throwable::printStackTrace));
    }

    /** Moves such as "e2e4 e7e5", by click and click. */
    protected void clickMoves(String moves) {
        for (String move : moves.split(" ", -1)) {
            tap(move.substring(0, 2));
            tap(move.substring(2, 4));
        }
    }

    protected void tap(String square) {
        click("#" + square);
    }

    protected void typeMoves(String moves) {
        for (String move : moves.split(" ", -1)) {
            write(move).type(KeyCode.ENTER);
        }
    }

    /** Chooses the menu item of an action, by the action's id. */
    protected void menu(String id) {
        settle();
        MenuItem item = lookup(".menu-bar").queryAs(MenuBar.class).getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .flatMap(each -> each instanceof Menu inner
                        ? Stream.concat(Stream.of(each), inner.getItems().stream())
                        : Stream.of(each))
                .filter(each -> ("menu-" + id).equals(each.getId()))
                .findFirst()
                .orElseThrow();
        assertThat(item.isDisable()).as(id + " is disabled").isFalse();
        interact(item::fire);
    }

    /** From the rail, so that they become whoever is using the program. */
    protected void addPerson(String name) {
        click("#user");
        click("#menu-user-add");
        fillInPerson(name);
    }

    protected void fillInPerson(String name) {
        await(() -> lookup("#person-form-name").query().isFocused());
        write(name).type(KeyCode.ENTER);
    }

    /** What is stored, once it has been written. */
    protected Optional<Person> stored(String name) {
        return new People(DataFolder.readOnly(home), null).load().called(name);
    }

    protected String message() {
        return text("#message");
    }

    /** What a screen reader says of a square: "white knight, f3". */
    protected String square(String name) {
        return lookup("#" + name).query().getAccessibleText();
    }
}
