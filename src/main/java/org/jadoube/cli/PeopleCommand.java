package org.jadoube.cli;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.library.MyGames;
import org.jadoube.people.LearnerRecord;
import org.jadoube.people.People;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.play.GameSummary;
import org.jadoube.play.Results;
import org.jadoube.play.StoredMatches;
import org.jadoube.store.DataFolder;
import org.jadoube.text.FaultText;
import org.jadoube.text.StorageText;
import org.jadoube.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "people")
final class PeopleCommand implements Callable<Integer> {
    private static final Words WORDS = Words.of("cli");

    @Option(names = "--json", descriptionKey = "people.json")
    boolean json;

    private final Terminal terminal;
    private final IOSupplier<Path> home;

    PeopleCommand(Terminal terminal, IOSupplier<Path> home) {
        this.terminal = terminal;
        this.home = home;
    }

    @Override
    public Integer call() throws IOException {
        DataFolder folder = DataFolder.readOnly(home.get());
        List<String> problems = new ArrayList<>();
        folder.saves().listen(event -> problems.add(StorageText.of(event)));
        People people = new People(folder, null);
        Roster roster = people.load();
        people.damaged().forEach(file -> problems.add(WORDS.say("people.damaged", file)));
        List<GameSummary> games = List.of();
        try {
            games = StoredMatches.peek(new MyGames(folder));
        } catch (IOException unreadable) {
            problems.add(WORDS.say("people.no-games", folder.path(), FaultText.cause(unreadable)));
        }
        Map<PersonId, Results> results = Results.of(roster, games);
        for (Person person : roster.people()) {
            Results theirs = Objects.requireNonNull(results.get(person.id()));
            terminal.print(json ? json(person, theirs) : line(person, theirs));
        }
        if (!json && roster.people().isEmpty() && problems.isEmpty()) {
            terminal.print(WORDS.say("people.none", folder.path()));
        }
        problems.forEach(terminal::complain);
        return problems.isEmpty() ? Exit.OK : Exit.FAULTY;
    }

    private static String line(Person person, Results results) {
        LearnerRecord learning = person.learning();
        return WORDS.say(
                "people.line",
                person.name(),
                results.total().games(),
                learning.totalStars(),
                learning.cards().size(),
                learning.totalRefusals(),
                results.rating()
                        .map(rating -> WORDS.say("people.rating", Long.toString(Math.round(rating.value()))))
                        .orElse(""));
    }

    private static JsonObject json(Person person, Results results) {
        var object = new JsonObject();
        object.addProperty("name", person.name());
        object.addProperty("stars", person.learning().totalStars());
        object.addProperty("cards", person.learning().cards().size());
        object.addProperty("games", results.total().games());
        object.addProperty("refusals", person.learning().totalRefusals());
        object.addProperty("won", results.total().won());
        object.addProperty("drawn", results.total().drawn());
        object.addProperty("lost", results.total().lost());
        object.addProperty(
                "rating",
                results.rating().map(rating -> Math.round(rating.value())).orElse(null));
        return object;
    }
}
