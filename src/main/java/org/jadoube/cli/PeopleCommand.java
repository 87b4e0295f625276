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
import org.jadoube.club.ClassList;
import org.jadoube.club.Pupils;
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
import org.jadoube.text.DiskText;
import org.jadoube.text.FaultText;
import org.jadoube.text.StorageText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "people")
final class PeopleCommand implements Callable<Integer> {
    private static final Words WORDS = Words.of("cli");

    @Option(names = "--json", descriptionKey = "people.json")
    boolean json;

    @Option(names = "--import", paramLabel = "FILE", descriptionKey = "people.import")
    @Nullable
    String list;

    @Option(names = "--group", paramLabel = "NAME", descriptionKey = "people.group")
    String group = "";

    @Mixin
    EncodingOption encoding = new EncodingOption();

    private final Terminal terminal;
    private final IOSupplier<Path> home;

    PeopleCommand(Terminal terminal, IOSupplier<Path> home) {
        this.terminal = terminal;
        this.home = home;
    }

    @Override
    public Integer call() throws BadInput, IOException {
        if (list != null) {
            return add(list);
        } else if (!group.isEmpty()) {
            throw new BadInput(Exit.USAGE, WORDS.say("people.group-alone"));
        }
        DataFolder folder = DataFolder.readOnly(home.get());
        List<String> problems = new ArrayList<>();
        folder.saves().listen(event -> problems.add(StorageText.of(event)));
        People people = new People(folder, null);
        Roster roster = people.load();
        people.damaged().forEach(file -> problems.add(WORDS.say("people.damaged", "file", file)));
        List<GameSummary> games = List.of();
        try {
            games = StoredMatches.peek(new MyGames(folder));
        } catch (IOException unreadable) {
            problems.add(WORDS.say("people.no-games", "folder", folder.path(), "cause", FaultText.cause(unreadable)));
        }
        Map<PersonId, Results> results = Results.of(roster, games);
        for (Person person : roster.people()) {
            Results theirs = Objects.requireNonNull(results.get(person.id()));
            terminal.print(json ? json(person, theirs) : line(person, theirs));
        }
        if (!json && roster.people().isEmpty() && problems.isEmpty()) {
            terminal.print(WORDS.say("people.none", "folder", folder.path()));
        }
        problems.forEach(terminal::complain);
        return problems.isEmpty() ? Exit.OK : Exit.FAULTY;
    }

    private int add(String name) throws BadInput, IOException {
        String text;
        try {
            text = Inputs.text(name, encoding.chosen, terminal).text();
        } catch (IOException problem) {
            return Inputs.report(name, problem, terminal);
        }
        DataFolder folder = DataFolder.forCommand(home.get());
        People people = new People(folder, null);
        ClassList read = ClassList.read(text, null, group, people.load());
        int added = read.addTo(people);
        try {
            folder.requireWritten();
        } catch (IOException problem) {
            throw new BadInput(Exit.USAGE, WORDS.say("people.unwritten", "cause", DiskText.cause(problem)));
        }
        for (ClassList.Line line : read.lines()) {
            if (line.status().isFault()
                    || line.status() == ClassList.Status.REPEATED
                    || line.status() == ClassList.Status.HEADING) {
                terminal.warn(Inputs.line(
                        name,
                        line.number(),
                        line.status().isFault(),
                        WORDS.say("people.skipped", "name", line.name(), "verdict", line.verdict())));
            }
        }
        if (!read.hasNames() && read.faults().isEmpty()) {
            terminal.warn(Inputs.line(name, 0, true, WORDS.say("people.no-names")));
        }
        int known = read.with(ClassList.Status.ALREADY_HERE).size();
        if (json) {
            JsonObject answer = new JsonObject();
            answer.addProperty("added", added);
            answer.addProperty("alreadyHere", known);
            answer.addProperty("unread", read.faults().size());
            terminal.print(answer);
        } else {
            terminal.print(Words.of("club")
                    .sentence("list.added")
                    .with("added", added)
                    .with("known", known)
                    .text());
        }
        return read.faults().isEmpty() && read.hasNames() ? Exit.OK : Exit.FAULTY;
    }

    private static String line(Person person, Results results) {
        LearnerRecord learning = person.learning();
        return WORDS.sentence("people.line")
                .with("name", person.name())
                .with("games", results.total().games())
                .with("stars", learning.totalStars())
                .with("cards", learning.cards().size())
                .with("refusals", learning.totalRefusals())
                .with(
                        "rating",
                        results.rating()
                                .map(rating -> Long.toString(Math.round(rating.value())))
                                .orElse(null))
                .asWritten();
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
        object.addProperty("group", Pupils.groupOf(person));
        return object;
    }
}
