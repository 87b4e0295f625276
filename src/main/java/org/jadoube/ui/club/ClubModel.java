package org.jadoube.ui.club;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.backup.Records;
import org.jadoube.club.Homework;
import org.jadoube.manual.ManualLink;
import org.jadoube.people.PeopleBin;
import org.jadoube.store.Setting;
import org.jadoube.task.Background;
import org.jadoube.text.Words;
import org.jadoube.ui.club.tournament.TournamentsModel;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.PinModel;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.ScreenModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.common.ShelfModel;
import org.jadoube.ui.saving.SaveModel;

/** Which page of Club is open, and the ways into each from a file or the clipboard. */
public final class ClubModel implements ScreenModel {
    static final Words WORDS = Words.of("class");
    private static final Setting<ClubPage> PAGE = Setting.choice("club-page", ClubPage.CLASS);

    enum ClubPage {
        CLASS,
        HOMEWORK,
        TOURNAMENTS,
        ADD_PUPILS,
        SET_HOMEWORK,
        RESULTS;

        static final List<ClubPage> TABS = List.of(CLASS, HOMEWORK, TOURNAMENTS);
    }

    final ObjectProperty<ClubPage> page = new SimpleObjectProperty<>(ClubPage.CLASS);
    final ClassModel pupils;
    final AddPupilsModel adding;
    final AssignmentsModel assignments;
    final SetHomeworkModel setting;
    final ResultsModel results;
    final TournamentsModel tournaments;

    /** Whether the three tabs are on show, which they are not over a form or a tournament. */
    final ObservableValue<Boolean> tabbed;

    private final ShelfModel<Homework> homework;
    private final RosterModel roster;

    /** What Club's pages share with the rest of the window. */
    public record Services(
            Records data,
            PeopleBin peopleBin,
            RosterModel roster,
            SettingsModel settings,
            PinModel pins,
            SaveModel saver,
            PromptsModel prompts,
            Supplier<LocalDate> today,
            RandomGenerator random,
            Background background) {}

    public ClubModel(Services services, ShelfModel<Homework> homework, TournamentsModel tournaments) {
        this.homework = homework;
        roster = services.roster;
        this.tournaments = tournaments;
        pupils = new ClassModel(services, homework);
        adding = new AddPupilsModel(services, () -> page.set(ClubPage.CLASS));
        assignments = new AssignmentsModel(services, homework);
        setting = new SetHomeworkModel(services, set -> {
            assignments.show(homework.add(set));
            page.set(ClubPage.HOMEWORK);
        });
        results = new ResultsModel(services, asking -> page.set(asking ? ClubPage.RESULTS : ClubPage.HOMEWORK));
        tabbed = Observables.derive(
                () -> page.get() == ClubPage.TOURNAMENTS
                        ? tournaments.page.get() == TournamentsModel.Page.LIST
                        : ClubPage.TABS.contains(page.get()),
                page,
                tournaments.page);
        ClubPage left = services.settings.get(PAGE);
        page.set(ClubPage.TABS.contains(left) ? left : ClubPage.CLASS);
        page.subscribe((old, now) -> {
            if (ClubPage.TABS.contains(now)) {
                services.settings.set(PAGE, now);
            }
            setInSight(true);
        });
    }

    @Override
    public void setInSight(boolean inSight) {
        pupils.setInSight(inSight && page.get() == ClubPage.CLASS);
        assignments.setInSight(inSight && page.get() == ClubPage.HOMEWORK);
        if (inSight && page.get() == ClubPage.TOURNAMENTS) {
            tournaments.resume();
        } else {
            tournaments.stopProjecting();
        }
        if (inSight) {
            roster.reload();
            homework.reload(() -> {});
        }
    }

    /** On the class's pages, what is pasted is a list of names. */
    @Override
    public boolean takesPasted(String text) {
        boolean wanted = page.get() == ClubPage.CLASS || page.get() == ClubPage.ADD_PUPILS;
        if (wanted) {
            addPupils();
            adding.append(text);
        }
        return wanted;
    }

    /** Opens pupils' results, a tournament or a class list, by the first file's ending. */
    public void open(List<Path> files) {
        Path first = files.get(0);
        if (FileKind.RESULTS.ends(first)) {
            results.read(files);
        } else if (FileKind.TRF.ends(first)) {
            page.set(ClubPage.TOURNAMENTS);
            tournaments.read(first);
        } else {
            addPupils();
            adding.read(first, null);
        }
    }

    public void showTournamentOf(String gameId) {
        page.set(ClubPage.TOURNAMENTS);
        tournaments.showTournamentOf(gameId);
    }

    void addPupils() {
        if (page.get() != ClubPage.ADD_PUPILS) {
            adding.group.set(pupils.group.get());
            page.set(ClubPage.ADD_PUPILS);
        }
    }

    void setHomework() {
        setting.begin(pupils.group.get());
        page.set(ClubPage.SET_HOMEWORK);
    }

    @Override
    public ManualLink manualPage() {
        return switch (page.get()) {
            case CLASS, ADD_PUPILS -> ManualLink.to("club");
            case HOMEWORK, SET_HOMEWORK, RESULTS -> new ManualLink("club", "homework");
            case TOURNAMENTS -> ManualLink.to("tournaments");
        };
    }
}
