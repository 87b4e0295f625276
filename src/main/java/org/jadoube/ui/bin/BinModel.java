package org.jadoube.ui.bin;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.library.Command;
import org.jadoube.library.Library;
import org.jadoube.people.PeopleBin;
import org.jadoube.store.Bin;
import org.jadoube.store.BinItem;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.DiskText;
import org.jadoube.text.LibraryText;
import org.jadoube.text.PeopleText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.ScreenModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.saving.SaveModel;
import org.jspecify.annotations.Nullable;

/** What is in the bin, which of it is selected, and bringing it back or erasing it. */
public final class BinModel implements ScreenModel {
    private static final Words WORDS = Words.of("library");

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

    private final Bin bin;
    private final Library library;
    private final PeopleBin people;
    private final SaveModel saver;
    private final PromptsModel prompts;
    private final Background background;
    private final BackgroundTask reading;

    public BinModel(
            Bin bin, Library library, PeopleBin people, SaveModel saver, PromptsModel prompts, Background background) {
        this.bin = bin;
        this.library = library;
        this.people = people;
        this.saver = saver;
        this.prompts = prompts;
        this.background = background;
        reading = background.task();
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
        bringBackPeople(items.stream().filter(item -> item.kind().isPerson()).iterator());
        bringBackGames(library.restore(items).iterator());
    }

    void erase(List<Row> chosen) {
        List<BinItem> items = items(chosen);
        boolean withPeople = items.stream().anyMatch(item -> item.kind().isPerson());
        prompts.ask(
                WORDS.say(items.size() == 1 ? "erase.one" : "erase.many", items.size(), chosen.get(0).heading),
                WORDS.say(withPeople ? "erase.text.people" : "erase.text"),
                null,
                new Action(
                        WORDS,
                        "erase.yes",
                        () -> background
                                .task()
                                .run(
                                        progress -> eraseNow(items),
                                        erased -> read(),
                                        problem -> failed("erase.failed", problem))));
    }

    private boolean eraseNow(List<BinItem> items) throws IOException {
        for (BinItem item : items) {
            if (item.kind().isPerson()) {
                people.erase(PeopleBin.idOf(item)).join();
            } else {
                bin.erase(item);
            }
        }
        return true;
    }

    private void bringBackGames(Iterator<Command> commands) {
        if (!commands.hasNext()) {
            read();
            return;
        }
        saver.run(commands.next(), done -> {
            int games = done.places().cardinality();
            String whole = done.binned().isEmpty() ? "back.file" : "back.swapped";
            String news = WORDS.say(games > 0 ? "back.games" : whole, games, saver.name(done.file()));
            if (games > 0 || FileKind.PGN.ends(done.file())) {
                saver.reportIn(done.file(), news);
            } else {
                prompts.tell(news);
            }
            read();
            bringBackGames(commands);
        });
    }

    private void bringBackPeople(Iterator<BinItem> items) {
        if (items.hasNext()) {
            BinItem item = items.next();
            background
                    .task()
                    .await(
                            people.bringBack(PeopleBin.idOf(item)),
                            result -> {
                                PeopleText.whyNotBack(result)
                                        .ifPresentOrElse(
                                                prompts::warn,
                                                () -> prompts.tell(
                                                        WORDS.say("back.person", LibraryText.heading(item, ""))));
                                read();
                                bringBackPeople(items);
                            },
                            null);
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
        prompts.warn(WORDS.say(key, DiskText.cause(problem)));
    }
}
