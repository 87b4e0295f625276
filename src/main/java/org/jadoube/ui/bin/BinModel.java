package org.jadoube.ui.bin;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.club.Club;
import org.jadoube.library.Command;
import org.jadoube.library.Library;
import org.jadoube.manual.ManualLink;
import org.jadoube.people.PeopleBin;
import org.jadoube.store.Bin;
import org.jadoube.store.BinItem;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Progress;
import org.jadoube.text.DiskText;
import org.jadoube.text.LibraryText;
import org.jadoube.text.PeopleText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PinModel;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.ScreenModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.saving.SaveModel;
import org.jspecify.annotations.Nullable;

/** What is in the bin, which of it is selected, and bringing it back or erasing it. */
public final class BinModel implements ScreenModel {
    private static final Words WORDS = Words.of("library");

    private static final Duration TICK = Duration.ofMillis(300);
    private static final int MAX_SENTENCES = 4;

    /** One item as the page words it. */
    record Row(
            BinItem item,
            String heading,
            String story,
            String dates,
            @Nullable Path origin) {}

    /** The newest come first. It is null until the bin has been read. */
    final ObjectProperty<@Nullable List<Row>> rows = new SimpleObjectProperty<>();

    final ObjectProperty<List<Row>> selected = new SimpleObjectProperty<>(List.of());

    /** How much of a long write is done, or -1 while there is none. */
    final DoubleProperty share = new SimpleDoubleProperty(-1);

    private final Bin bin;
    private final Library library;
    private final PeopleBin people;
    private final Club club;
    private final SaveModel saver;
    private final PinModel pins;
    private final PromptsModel prompts;
    private final Background background;
    private final BackgroundTask reading;
    private final BackgroundTask watching;

    public BinModel(
            Bin bin,
            Library library,
            PeopleBin people,
            Club club,
            SaveModel saver,
            PinModel pins,
            PromptsModel prompts,
            Background background) {
        this.pins = pins;
        this.bin = bin;
        this.library = library;
        this.people = people;
        this.club = club;
        this.saver = saver;
        this.prompts = prompts;
        this.background = background;
        reading = background.task();
        watching = background.task();
    }

    @Override
    public void setInSight(boolean inSight) {
        if (inSight) {
            read();
            background.task().await(people.tidy(), tidied -> read(), null);
        }
    }

    void bringBack() {
        List<BinItem> items = items(selected.get());
        selected.set(List.of());
        background
                .task()
                .await(
                        people.bringBack(items),
                        results -> {
                            List<String> news = new ArrayList<>();
                            results.forEach(result -> {
                                Consumer<String> say =
                                        result instanceof PeopleBin.Return.Back ? news::add : prompts::warn;
                                say.accept(PeopleText.of(result));
                            });
                            background
                                    .task()
                                    .run(
                                            progress -> club.bringBack(items),
                                            names -> {
                                                names.forEach(name -> news.add(
                                                        WORDS.say("bin.back-in-club", "name", Words.embedded(name))));
                                                bringBack(library.restore(items).iterator(), news, null);
                                            },
                                            problem -> failed("bin.not-back", problem));
                        },
                        null);
    }

    void stop() {
        library.writing().ifPresent(Progress::cancel);
    }

    void erase(List<Row> chosen) {
        List<BinItem> items = items(chosen);
        boolean withPeople = items.stream().anyMatch(item -> item.kind().isPerson());
        prompts.ask(
                WORDS.say(
                        items.size() == 1 ? "erase.one" : "erase.many",
                        "count",
                        items.size(),
                        "name",
                        chosen.get(0).heading),
                WORDS.say(withPeople ? "erase.text.people" : "erase.text"),
                null,
                new Action(
                        WORDS,
                        "erase.yes",
                        () -> pins.guard(() -> background
                                .task()
                                .run(
                                        progress -> {
                                            people.erase(items);
                                            return true;
                                        },
                                        erased -> read(),
                                        problem -> failed("erase.failed", problem)))));
    }

    /** Says what has come back so far, and goes on with the next file. */
    private void bringBack(Iterator<Command> commands, List<String> news, @Nullable Path latest) {
        read();
        String said = String.join(" ", news.subList(Math.max(0, news.size() - MAX_SENTENCES), news.size()));
        if (latest != null) {
            saver.reportIn(latest, said);
        } else if (!said.isEmpty()) {
            prompts.tell(said);
        }
        if (commands.hasNext()) {
            watching.after(TICK, this::watch);
            saver.run(commands.next(), done -> {
                news.add(LibraryText.broughtBack(done, saver.name(done.file())));
                bringBack(commands, news, done.places().isEmpty() ? latest : done.file());
            });
        }
    }

    private void watch() {
        share.set(library.writing().map(Progress::share).orElse(-1.0));
        if (share.get() >= 0) {
            watching.after(TICK, this::watch);
        }
    }

    private void read() {
        reading.run(
                progress -> bin.items().stream().map(this::row).toList(),
                rows::set,
                problem -> failed("bin.unread", problem));
    }

    private Row row(BinItem item) {
        Path origin = library.originOf(item).orElse(null);
        String name = origin == null ? item.label().origin() : saver.name(origin);
        return new Row(
                item,
                LibraryText.heading(item, name),
                LibraryText.story(item, name),
                LibraryText.dates(item, Instant.now(), ZoneId.systemDefault()),
                origin);
    }

    /** Returns the items in the order of the page, however they were selected. */
    private List<BinItem> items(List<Row> chosen) {
        Set<Row> wanted = new HashSet<>(chosen);
        return Objects.requireNonNullElse(rows.get(), List.<Row>of()).stream()
                .filter(wanted::contains)
                .map(Row::item)
                .toList();
    }

    private void failed(String key, Throwable problem) {
        prompts.warn(WORDS.say(key, "cause", DiskText.cause(problem)));
    }

    @Override
    public ManualLink manualPage() {
        return new ManualLink("data", "the-bin");
    }
}
