package org.jadoube.ui.club;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.backup.BackupException;
import org.jadoube.backup.ResultsFile;
import org.jadoube.people.People;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Progress;
import org.jadoube.text.DiskText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.PromptsModel.FileRequest;
import org.jadoube.ui.controls.Action;

/** Takes in the files that pupils bring back. The first time that one comes from a computer, the teacher says whose it is. */
final class ResultsModel {
    private static final Words WORDS = ClubModel.WORDS;
    private static final int MAX_FAULTS = 3;

    /**
     * One pupil's file.
     *
     * @param pupil whose it is, or empty to leave it out
     * @param known whether that is certain
     */
    record Arrival(String fileName, ResultsFile file, ObjectProperty<Optional<Person>> pupil, boolean known) {}

    private record Read(List<Arrival> arrivals, List<String> faults) {}

    final ObjectProperty<List<Arrival>> arrivals = new SimpleObjectProperty<>(List.of());
    final BooleanProperty busy = new SimpleBooleanProperty();

    private final ClubModel.Services services;
    private final Consumer<Boolean> showQuestion;
    private final BackgroundTask working;

    /** @param showQuestion hears whether there is something to ask */
    ResultsModel(ClubModel.Services services, Consumer<Boolean> showQuestion) {
        this.services = services;
        this.showQuestion = showQuestion;
        working = services.background().task();
    }

    /** Nobody, and then everyone. */
    List<Optional<Person>> pupils() {
        return Stream.concat(
                        Stream.of(Optional.<Person>empty()),
                        services.roster().recorded().people().stream().map(Optional::of))
                .toList();
    }

    void chooseFiles() {
        services.prompts()
                .fileRequest
                .set(new FileRequest(WORDS.say("results.choose"), FileKind.RESULTS, null, "", this::read));
    }

    void read(List<Path> files) {
        services.prompts().dismiss(ResultsFile.class);
        services.pins()
                .guard(() -> working.run(progress -> read(files, progress), read -> {
                    if (!read.faults.isEmpty()) {
                        int more = read.faults.size() - MAX_FAULTS;
                        services.prompts()
                                .warnAbout(
                                        ResultsFile.class,
                                        Words.sentences(
                                                String.join(
                                                        " ",
                                                        read.faults.stream()
                                                                .limit(MAX_FAULTS)
                                                                .toList()),
                                                more > 0
                                                        ? WORDS.sentence("results.more-faults")
                                                                .with("count", more)
                                                                .text()
                                                        : ""));
                    }
                    arrivals.set(read.arrivals);
                    if (read.arrivals.stream().anyMatch(arrival -> !arrival.known)) {
                        showQuestion.accept(true);
                    } else if (!read.arrivals.isEmpty()) {
                        join();
                    }
                }));
    }

    void join() {
        Map<ResultsFile, PersonId> chosen = new LinkedHashMap<>();
        arrivals.get().forEach(arrival -> arrival.pupil.get().ifPresent(pupil -> chosen.put(arrival.file, pupil.id())));
        int leftOut = arrivals.get().size() - chosen.size();
        busy.set(true);
        People people = services.data().people();
        Roster before = people.roster();
        working.run(
                progress -> {
                    int news = 0;
                    for (Map.Entry<ResultsFile, PersonId> each : chosen.entrySet()) {
                        news += each.getKey().joinTo(services.data(), each.getValue()) ? 1 : 0;
                    }
                    return news;
                },
                news -> {
                    services.roster().follow();
                    cancel();
                    services.prompts()
                            .tell(
                                    WORDS.sentence("results.joined")
                                            .with("news", news)
                                            .with("old", chosen.size() - news)
                                            .with("out", leftOut)
                                            .text(),
                                    undo(chosen.values(), before, people.roster()));
                },
                problem -> {
                    busy.set(false);
                    services.prompts()
                            .warn(WORDS.sentence("results.unfinished")
                                    .with("cause", DiskText.cause(problem))
                                    .text());
                });
    }

    /** Nothing to press if no record has changed. */
    private Action[] undo(Collection<PersonId> pupils, Roster before, Roster after) {
        List<Runnable> reverts = pupils.stream()
                .flatMap(id -> before.holder(id).stream()
                        .flatMap(was -> after.holder(id).filter(now -> !now.equals(was)).stream()
                                .<Runnable>map(
                                        now -> () -> services.data().people().revert(now, was))))
                .toList();
        return reverts.isEmpty()
                ? new Action[0]
                : new Action[] {new Action(WORDS, "undo", () -> reverts.forEach(Runnable::run))};
    }

    void cancel() {
        busy.set(false);
        arrivals.set(List.of());
        showQuestion.accept(false);
    }

    private Read read(List<Path> files, Progress progress) {
        People people = services.data().people();
        people.load();
        Roster roster = people.recorded();
        Read read = new Read(new ArrayList<>(), new ArrayList<>());
        for (Path path : files) {
            String name = String.valueOf(path.getFileName());
            try {
                ResultsFile file = ResultsFile.read(path, progress);
                Optional<Person> known = file.known(people);
                read.arrivals.add(new Arrival(
                        name,
                        file,
                        new SimpleObjectProperty<>(known.or(() -> file.likeliest(roster))),
                        known.isPresent()));
            } catch (IOException problem) {
                read.faults.add(BackupException.explain(name, problem));
            }
        }
        return read;
    }
}
