package org.jadoube.ui.club.tournament;

import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.club.tournament.Certificates;
import org.jadoube.club.tournament.Standing;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.club.tournament.TournamentTables;
import org.jadoube.club.trf.TrfWriter;
import org.jadoube.print.Certificate;
import org.jadoube.print.Paper;
import org.jadoube.print.TablePages;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.Table;
import org.jadoube.text.Words;
import org.jadoube.ui.club.tournament.TournamentModel.Tab;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.saving.SaveModel;
import org.jspecify.annotations.Nullable;

/** The open tournament as tables, and everything that is printed or saved from it. */
final class StandingsModel {
    private static final Words WORDS = TournamentsModel.WORDS;

    /** Whose standings are showing, or nothing for everyone's. */
    final StringProperty group = new SimpleStringProperty("");

    /** The standings or the crosstable, whichever tab is open. In the standings, every cell explains its player's place. */
    final ObjectProperty<@Nullable Table> shown = new SimpleObjectProperty<>();

    private final ObservableValue<@Nullable Tournament> tournament;
    private final ObservableValue<Integer> round;
    private final ObservableValue<Tab> tab;
    private final SaveModel saver;
    private final Supplier<LocalDate> today;
    private final BackgroundTask ranking;

    StandingsModel(
            ObservableValue<@Nullable Tournament> tournament,
            ObservableValue<Integer> round,
            ObservableValue<Tab> tab,
            SaveModel saver,
            Supplier<LocalDate> today,
            Background background) {
        this.tournament = tournament;
        this.round = round;
        this.tab = tab;
        this.saver = saver;
        this.today = today;
        ranking = background.task();
        Observables.watch(this::rank, tournament, tab, group);
    }

    /** The way to make a tab's table, on any thread. The players' tab has the pairings. */
    Supplier<Table> tableOf(Tab wanted) {
        Tournament now = now();
        String chosen = group.get();
        int index = round.getValue();
        return () -> switch (wanted) {
            case PLAYERS, PAIRINGS -> TournamentTables.pairings(now, index);
            case STANDINGS -> TournamentTables.standings(now, ranked(now, chosen), chosen);
            case CROSSTABLE -> TournamentTables.crosstable(now, Standing.of(now));
        };
    }

    void print(Tab wanted) {
        Supplier<Table> table = tableOf(wanted);
        saver.export(
                FileKind.PDF,
                null,
                fileName("file." + Words.id(wanted)),
                (target, progress) -> new TablePages(table.get(), Paper.local()).writeTo(target, progress));
    }

    void printCertificates() {
        Tournament now = now();
        LocalDate day = today.get();
        saver.export(
                FileKind.PDF,
                null,
                fileName("file.certificates"),
                (target, progress) -> Certificate.pages(Certificates.of(now, day), Paper.local())
                        .writeTo(target, progress));
    }

    void export(TrfWriter.Form form) {
        saver.export(FileKind.TRF, null, now().terms().name(), new TrfWriter(now(), form));
    }

    private String fileName(String key) {
        return WORDS.sentence(key)
                .with("name", now().terms().name())
                .with("round", round.getValue() + 1)
                .asWritten();
    }

    private Tournament now() {
        return Objects.requireNonNull(tournament.getValue());
    }

    private void rank() {
        Tournament now = tournament.getValue();
        String chosen = group.get();
        ranking.cancel();
        if (now != null && tab.getValue() == Tab.STANDINGS) {
            ranking.run(progress -> TournamentTables.explained(now, ranked(now, chosen), chosen), shown::set);
        } else if (now != null && tab.getValue() == Tab.CROSSTABLE) {
            Supplier<Table> table = tableOf(Tab.CROSSTABLE);
            ranking.run(progress -> table.get(), shown::set);
        } else {
            shown.set(null);
        }
    }

    private static List<Standing> ranked(Tournament tournament, String group) {
        return group.isEmpty() ? Standing.of(tournament) : Standing.within(group, Standing.of(tournament));
    }
}
