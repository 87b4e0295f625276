package org.jadoube.ui.people;

import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.learn.practice.Week;
import org.jadoube.library.MyGames;
import org.jadoube.manual.ManualLink;
import org.jadoube.people.Roster;
import org.jadoube.play.StoredMatches;
import org.jadoube.print.Report;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.FaultText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.PinModel;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.ScreenModel;
import org.jadoube.ui.saving.SaveModel;
import org.jspecify.annotations.Nullable;

/** The page for grown-ups: everyone's last seven days. */
public final class WeekModel implements ScreenModel {
    private static final Words WORDS = Words.of("week");

    /** Null until it has been worked out. */
    final ObjectProperty<@Nullable List<Week>> weeks = new SimpleObjectProperty<>();

    final StringProperty span = new SimpleStringProperty("");
    final BackupModel backups;
    final PinModel pins;

    private final RosterModel roster;
    private final MyGames myGames;
    private final Supplier<LocalDate> today;
    private final SaveModel saver;
    private final PromptsModel prompts;
    private final BackgroundTask reading;
    private boolean inSight;

    public WeekModel(
            RosterModel roster,
            MyGames myGames,
            Supplier<LocalDate> today,
            BackupModel backups,
            PinModel pins,
            SaveModel saver,
            PromptsModel prompts,
            Background background) {
        this.roster = roster;
        this.myGames = myGames;
        this.today = today;
        this.backups = backups;
        this.pins = pins;
        this.saver = saver;
        this.prompts = prompts;
        reading = background.task();
        Observables.watch(this::read, roster.roster, backups.restored);
    }

    @Override
    public void setInSight(boolean seen) {
        inSight = seen;
        weeks.set(null);
        pins.look();
        read();
    }

    void print() {
        List<Report.Section> sections = Objects.requireNonNull(weeks.get()).stream()
                .map(week -> new Report.Section(week.person().name(), List.of(week.done(), week.stuck(), week.next())))
                .toList();
        saver.export(
                FileKind.PDF, null, WORDS.say("title"), new Report(WORDS.say("report", "span", span.get()), sections));
    }

    private void read() {
        reading.cancel();
        if (inSight) {
            Roster now = roster.roster.get();
            LocalDate day = today.get();
            span.set(Week.span(day));
            reading.run(progress -> Week.of(now, StoredMatches.summaries(myGames), day), weeks::set, problem -> {
                prompts.warn(Words.of("people").say("unread", "cause", FaultText.cause(problem)));
                reading.run(progress -> Week.of(now, List.of(), day), weeks::set);
            });
        }
    }

    @Override
    public ManualLink manualPage() {
        return new ManualLink("people", "everyones-week");
    }
}
