package org.jadoube.ui.learn.training;

import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.library.Library;
import org.jadoube.library.MyGames;
import org.jadoube.people.Person;
import org.jadoube.people.Roster;
import org.jadoube.play.GamesImport;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Job;
import org.jadoube.text.FaultText;
import org.jadoube.text.Sentence;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.PromptsModel.FileRequest;
import org.jadoube.ui.controls.Action;

/** Adds the user's games from a file, once they have said who they are in it. */
public final class ImportModel {
    private static final Words WORDS = Words.of("weaknesses");
    /** Whoever exports their own games is in every one, so the rarer names need not be offered. */
    private static final int MAX_NAMES = 500;

    /** What is being done; empty while nothing is. */
    final StringProperty working = new SimpleStringProperty("");
    /** Counts the times that games have been added. */
    final IntegerProperty additions = new SimpleIntegerProperty();

    private final OwnGamesModel own;
    private final MyGames myGames;
    private final Library library;
    private final PromptsModel prompts;
    private final BackgroundTask task;

    public ImportModel(
            OwnGamesModel own, MyGames myGames, Library library, PromptsModel prompts, Background background) {
        this.library = library;
        this.own = own;
        this.myGames = myGames;
        this.prompts = prompts;
        task = background.task(this::showIfEnded);
    }

    void chooseFile() {
        asUser(person -> prompts.fileRequest.set(
                FileRequest.forOne(WORDS.say("import.choose"), FileKind.PGN, null, "", file -> askWho(file, person))));
    }

    void open(Path file) {
        asUser(person -> askWho(file, person));
    }

    /** Games that are already being written are still added, and reported. */
    void stop() {
        task.stop();
    }

    private void asUser(Consumer<Person> work) {
        own.people.roster.get().user().ifPresentOrElse(work, () -> prompts.tell(WORDS.say("import.guest")));
    }

    private void askWho(Path file, Person person) {
        run(file, progress -> GamesImport.seats(library.stream(file), progress), seats -> {
            if (seats.isEmpty()) {
                prompts.warn(about(file, "import.empty").text());
            } else {
                prompts.pick.set(new PromptsModel.Pick(
                        WORDS.say("import.who"),
                        seats.stream()
                                .limit(MAX_NAMES)
                                .map(seat -> new Action("import.seat", label(seat), () -> add(file, seat, person)))
                                .toList()));
            }
        });
    }

    private void add(Path file, GamesImport.Seat seat, Person person) {
        Roster roster = own.people.roster.get();
        run(
                file,
                progress -> GamesImport.run(library.stream(file), seat, person, roster, myGames, progress),
                report -> {
                    String news = Words.sentences(
                            count("import.added", report.added().size()),
                            count("import.known", report.known()),
                            count("import.faulty", report.faulty()));
                    if (report.added().isEmpty()) {
                        prompts.tell(news);
                    } else {
                        prompts.tell(news, new Action(WORDS, "import.undo", () -> undo(file, report)));
                        own.reload(() -> additions.set(additions.get() + 1));
                    }
                });
    }

    private void undo(Path file, GamesImport.Report report) {
        run(
                file,
                progress -> {
                    GamesImport.undo(report, myGames);
                    return true;
                },
                done -> own.reload(() -> prompts.tell(WORDS.say("import.undone"))));
    }

    private <T> void run(Path file, Job<T> job, Consumer<T> done) {
        working.set(about(file, "import.reading").text());
        task.run(
                job,
                done,
                failure -> prompts.warn(
                        failure instanceof GamesImport.RefusedException refused
                                ? about(file, "import." + Words.id(refused.reason))
                                        .with("limit", GamesImport.MAX_GAMES)
                                        .text()
                                : about(file, "import.failed")
                                        .with("cause", FaultText.cause(failure))
                                        .text()));
    }

    private void showIfEnded() {
        if (!task.isRunning()) {
            working.set("");
        }
    }

    private static String label(GamesImport.Seat seat) {
        return WORDS.sentence(seat.side() == null ? "import.seat" : "import.seat.unnamed")
                .with("name", seat.name())
                .with("side", seat.side())
                .with("games", seat.games())
                .asWritten();
    }

    private static String count(String key, int games) {
        return WORDS.sentence(key).with("games", games).text();
    }

    private static Sentence about(Path file, String key) {
        return WORDS.sentence(key).with("file", Words.embedded(String.valueOf(file.getFileName())));
    }
}
