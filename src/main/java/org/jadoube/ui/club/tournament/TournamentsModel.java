package org.jadoube.ui.club.tournament;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.club.BoardGames;
import org.jadoube.club.Pupils;
import org.jadoube.club.TextFile;
import org.jadoube.club.tournament.Terms;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.club.trf.TrfException;
import org.jadoube.club.trf.TrfFault;
import org.jadoube.club.trf.TrfFile;
import org.jadoube.store.Setting;
import org.jadoube.task.Background;
import org.jadoube.text.DiskText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.PromptsModel.FileRequest;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.common.ShelfModel;

/** The list of tournaments, and which of their pages is showing. */
public final class TournamentsModel {
    static final Words WORDS = Words.of("tournaments");
    private static final Setting<String> OPEN = Setting.text("club-tournament", "");

    public enum Page {
        LIST,
        FORM,
        TOURNAMENT,
        PROJECTOR
    }

    public final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.LIST);

    final ShelfModel<Tournament> shelf;
    final TournamentModel open;
    final TermsModel form;
    final ProjectorModel projector;

    private final SettingsModel settings;
    private final PromptsModel prompts;
    private final Supplier<LocalDate> today;
    private final Background background;

    public TournamentsModel(
            ShelfModel<Tournament> shelf,
            TournamentModel open,
            RosterModel roster,
            SettingsModel settings,
            PromptsModel prompts,
            Supplier<LocalDate> today,
            RandomGenerator random,
            Background background) {

        this.shelf = shelf;
        this.open = open;

        this.settings = settings;
        this.prompts = prompts;
        this.today = today;
        this.background = background;
        form = new TermsModel(roster, today, random);
        projector = new ProjectorModel(open, background);
        settings.projecting.subscribe((old, on) -> {
            if (!on && page.get() == Page.PROJECTOR) {
                page.set(Page.TOURNAMENT);
            }
        });
        page.subscribe(shown -> projector.setShowing(shown == Page.PROJECTOR));
        open.tournament.subscribe((old, now) -> {
            if (now == null) {
                showList();
            }
        });
    }

    /** Reads the folder again, and goes back to the tournament that was open. */
    public void resume() {
        shelf.reload(() -> {
            if (page.get() == Page.LIST && shelf.all.get().containsKey(settings.get(OPEN))) {
                show(settings.get(OPEN));
            } else if (page.get() == Page.TOURNAMENT) {
                open.catchUp();
            }
        });
    }

    /** Gives the screen back, as when another page comes in front. */
    public void stopProjecting() {
        if (page.get() == Page.PROJECTOR) {
            settings.projecting.set(false);
        }
    }

    public void showTournamentOf(String gameId) {
        shelf.reload(() -> BoardGames.Place.ofGame(gameId)
                .map(BoardGames.Place::tournament)
                .filter(shelf.all.get()::containsKey)
                .ifPresentOrElse(this::show, this::showList));
    }

    public void read(Path file) {
        String name = String.valueOf(file.getFileName());
        LocalDate day = today.get();
        prompts.dismiss(TrfFile.class);
        background
                .task()
                .run(
                        progress -> TrfFile.read(TextFile.read(file, null).text(), day),
                        read -> {
                            show(shelf.add(read.tournament()));
                            List<String> notes = Stream.concat(
                                            read.againstPairing().stream(), read.aboutTieBreaks().stream())
                                    .limit(3)
                                    .map(TrfFault::text)
                                    .toList();
                            if (!notes.isEmpty()) {
                                prompts.warnAbout(
                                        TrfFile.class,
                                        WORDS.sentence("trf.notes")
                                                .with("file", name)
                                                .with("notes", String.join(" ", notes))
                                                .asWritten());
                            }
                        },
                        problem -> prompts.warnAbout(
                                TrfFile.class,
                                problem instanceof TrfException refused
                                        ? WORDS.sentence("trf.refused")
                                                .with("file", name)
                                                .with("fault", refused.fault().text())
                                                .asWritten()
                                        : Words.of("backup")
                                                .say("unread", "file", name, "cause", DiskText.cause(problem))));
    }

    void chooseFile() {
        prompts.fileRequest.set(FileRequest.forOne(WORDS.say("trf.choose"), FileKind.TRF, null, "", this::read));
    }

    void showList() {
        stopProjecting();
        settings.set(OPEN, "");
        page.set(Page.LIST);
    }

    void show(String id) {
        settings.set(OPEN, id);
        open.open(id);
        page.set(Page.TOURNAMENT);
    }

    void beginNew() {
        form.begin(null);
        page.set(Page.FORM);
    }

    void editTerms() {
        form.begin(open.tournament.get());
        page.set(Page.FORM);
    }

    void saveForm() {
        if (page.get() != Page.FORM) {
            return;
        }
        if (form.isNew.get()) {
            show(shelf.add(Pupils.entered(form.players(), Tournament.begin(form.terms()))));
        } else {
            Terms terms = form.terms();
            open.change(now -> now.withTerms(terms));
            page.set(Page.TOURNAMENT);
        }
    }

    void cancelForm() {
        page.set(form.isNew.get() ? Page.LIST : Page.TOURNAMENT);
    }

    void project() {
        settings.projecting.set(true);
        page.set(Page.PROJECTOR);
    }

    void delete() {
        String id = open.id();
        shelf.delete(id, () -> show(id));
    }
}
