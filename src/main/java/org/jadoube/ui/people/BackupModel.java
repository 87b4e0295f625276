package org.jadoube.ui.people;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.backup.Backup;
import org.jadoube.backup.BackupException;
import org.jadoube.backup.Records;
import org.jadoube.backup.Restore;
import org.jadoube.people.PeopleJoin;
import org.jadoube.people.PersonId;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.DiskText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PinModel;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.PromptsModel.FileRequest;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.saving.SaveModel;

/** Backs the data folder up, and joins a backup to it, asking about any two people who share a name. */
public final class BackupModel {
    private static final Words WORDS = Words.of("backup");

    private record Read(Restore restore, List<PeopleJoin.Namesake> namesakes) {}

    /** Counts the restores that have finished. */
    final IntegerProperty restored = new SimpleIntegerProperty();

    /** What is being done, or nothing. */
    final StringProperty doing = new SimpleStringProperty("");

    /** Whether what is being done can be given up, which is so until something is written. */
    final BooleanProperty canCancel = new SimpleBooleanProperty();

    private final Records data;
    private final RosterModel roster;
    private final SettingsModel settings;
    private final PinModel pins;
    private final SaveModel saver;
    private final PromptsModel prompts;
    private final Supplier<LocalDate> today;
    private final BackgroundTask working;

    public BackupModel(
            Records data,
            RosterModel roster,
            SettingsModel settings,
            PinModel pins,
            SaveModel saver,
            PromptsModel prompts,
            Supplier<LocalDate> today,
            Background background) {
        this.data = data;
        this.roster = roster;
        this.settings = settings;
        this.pins = pins;
        this.saver = saver;
        this.prompts = prompts;
        this.today = today;
        working = background.task();
    }

    void backUp() {
        saver.export(
                FileKind.ZIP,
                null,
                WORDS.say("name", "date", today.get().toString()),
                new Backup(data.folder(), data.myGames()));
    }

    void restore() {
        pins.guard(() ->
                prompts.fileRequest.set(FileRequest.forOne(WORDS.say("choose"), FileKind.ZIP, null, "", this::read)));
    }

    void cancel() {
        working.cancel();
        rest();
    }

    private void read(Path file) {
        String name = String.valueOf(file.getFileName());
        prompts.dismiss(Restore.class);
        doing.set(WORDS.say("working"));
        canCancel.set(true);
        working.run(
                progress -> {
                    Restore restore = Restore.read(file, progress);
                    return new Read(restore, restore.namesakes(data.people()));
                },
                read -> {
                    rest();
                    ask(name, read, 0, Set.of());
                },
                problem -> {
                    rest();
                    prompts.warnAbout(
                            Restore.class,
                            problem instanceof BackupException
                                    ? WORDS.say("refused", "file", name, "reason", String.valueOf(problem.getMessage()))
                                    : WORDS.say("unread", "file", name, "cause", DiskText.cause(problem)));
                });
    }

    /** Asks about each namesake in turn. Cancelling any question leaves everything as it was. */
    private void ask(String name, Read read, int index, Set<PersonId> same) {
        if (index == read.namesakes.size()) {
            join(name, read.restore, same);
            return;
        }
        PeopleJoin.Namesake namesake = read.namesakes.get(index);
        String who = Words.embedded(namesake.here().name());
        Set<PersonId> more = new HashSet<>(same);
        more.add(namesake.there().id());
        prompts.ask(
                WORDS.say("ask.title", "name", who),
                WORDS.say(
                        "ask.text",
                        "name",
                        who,
                        "here",
                        namesake.here().learning().totalStars(),
                        "there",
                        namesake.there().learning().totalStars()),
                null,
                new Action(WORDS, "ask.same", () -> ask(name, read, index + 1, more)),
                new Action(WORDS, "ask.apart", () -> ask(name, read, index + 1, same)));
    }

    private void join(String name, Restore restore, Set<PersonId> same) {
        doing.set(WORDS.say("joining"));
        working.run(
                progress -> restore.joinTo(data, same).text(),
                report -> {
                    rest();
                    roster.follow();
                    settings.followUser();
                    restored.set(restored.get() + 1);
                    prompts.ask(WORDS.say("done.title", "file", name), report, null);
                },
                problem -> {
                    rest();
                    prompts.warn(WORDS.say("unfinished", "file", name, "cause", DiskText.cause(problem)));
                });
    }

    private void rest() {
        doing.set("");
        canCancel.set(false);
    }
}
