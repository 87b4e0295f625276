package org.jadoube.ui.club.tournament;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.club.Pupils;
import org.jadoube.club.tournament.Apart;
import org.jadoube.club.tournament.Entrant;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.club.tournament.TournamentText;
import org.jadoube.names.Folding;
import org.jadoube.names.PlayerName;
import org.jadoube.people.Names;
import org.jadoube.people.People;
import org.jadoube.people.Person;
import org.jadoube.people.Roster;
import org.jadoube.text.PeopleText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.controls.Action;

/** Who plays in the open tournament, and who is there for its next round. */
final class EntrantsModel {
    private static final Words WORDS = TournamentsModel.WORDS;

    /** The name of somebody to enter, as far as it has been typed. */
    final StringProperty typed = new SimpleStringProperty("");

    private final TournamentModel open;
    private final People people;
    private final RosterModel roster;
    private final PromptsModel prompts;

    EntrantsModel(TournamentModel open, People people, RosterModel roster, PromptsModel prompts) {
        this.open = open;
        this.people = people;
        this.roster = roster;
        this.prompts = prompts;
    }

    void setHere(int id, boolean here) {
        int round = open.now().rounds().size();
        open.change(now ->
                now.changingEntrant(id, entrant -> entrant.withWithdrawn(false).withAbsence(round, here ? null : 0)));
    }

    /** Those who have withdrawn stay as they are. */
    void setEveryoneHere(boolean here) {
        int round = open.now().rounds().size();
        open.change(now -> now.changingEntrants(entrant -> entrant.withdrawn() || entrant.comesTo(round) == here
                ? entrant
                : entrant.withAbsence(round, here ? null : 0)));
    }

    /** Gives somebody so many half points for a round that they miss. */
    void setAbsence(int id, int round, int points) {
        open.change(now -> now.changingEntrant(id, entrant -> entrant.withAbsence(round, points)));
    }

    void withdraw(int id) {
        open.change(now -> now.changingEntrant(id, entrant -> entrant.withWithdrawn(true)));
    }

    void remove(int id) {
        open.change(now -> now.withoutEntrant(id));
    }

    void chooseSibling(int id) {
        pick(
                WORDS.sentence("apart.title")
                        .with("name", TournamentText.name(open.now(), id))
                        .text(),
                other -> other.id() != id,
                other -> open.change(now -> now.keepingApart(Apart.always(List.of(id, other.id())))));
    }

    void allowAnyone(int id) {
        open.change(now -> now.mayMeetAnyone(id));
    }

    /** Enters whoever has the typed name, and adds them to People if they are new. */
    void enterTyped() {
        String name = PlayerName.spoken(Names.tidy(typed.get()));
        if (name.isEmpty()) {
            chooseFromPeople();
            return;
        }
        if (!hasRoomFor(1)) {
            return;
        }
        Roster known = roster.recorded();
        if (Pupils.called(name, known).isEmpty()) {
            Optional<Names.Fault> fault =
                    known.fault(name, null, Words.of("people").say("guest"));
            if (fault.isPresent()) {
                prompts.tell(PeopleText.of(fault.get(), name));
                return;
            }
            people.enrol(name, Map.of());
            roster.follow();
        }
        typed.set("");
        Pupils.called(name, roster.recorded()).ifPresent(person -> enter(List.of(person)));
    }

    /** Offers each group and each person who has not entered. */
    void chooseFromPeople() {
        Roster known = roster.recorded();
        List<Person> outside =
                known.people().stream().filter(person -> !hasEntered(person)).toList();
        if (outside.isEmpty()) {
            prompts.tell(WORDS.say("enter.nobody-left"));
            return;
        }
        Stream<Action> groups = Pupils.groups(known).stream().flatMap(group -> {
            List<Person> members = outside.stream()
                    .filter(person -> Pupils.groupOf(person).equals(group))
                    .toList();
            return members.size() < 2
                    ? Stream.empty()
                    : Stream.of(new Action(
                            "enter.group",
                            WORDS.sentence("enter.group")
                                    .with("group", group)
                                    .with("count", members.size())
                                    .asWritten(),
                            () -> enter(members)));
        });
        prompts.pick.set(new PromptsModel.Pick(
                WORDS.say("enter.title"),
                Stream.concat(
                                groups,
                                outside.stream()
                                        .map(person -> new Action(
                                                        "enter.person", person.name(), () -> enter(List.of(person)))
                                                .picture(Picture.of(person))))
                        .toList()));
    }

    /** Asks for one of some entrants. */
    void pick(String title, Predicate<Entrant> offered, Consumer<Entrant> chosen) {
        prompts.pick.set(new PromptsModel.Pick(
                title,
                byName(open.now()).stream()
                        .filter(offered)
                        .map(entrant -> new Action("entrant", entrant.name(), () -> chosen.accept(entrant)))
                        .toList()));
    }

    static List<Entrant> byName(Tournament tournament) {
        return tournament.entrants().stream()
                .sorted(Comparator.comparing(entrant -> Folding.folded(entrant.name())))
                .toList();
    }

    /** What is worth knowing about somebody for the next round, or nothing. */
    static String note(Tournament tournament, Entrant entrant) {
        int round = tournament.rounds().size();
        if (entrant.withdrawn()) {
            return WORDS.say("note.withdrawn");
        } else if (entrant.absences().getOrDefault(round, 0) > 0) {
            return WORDS.sentence("note.away")
                    .points("points", entrant.absences().getOrDefault(round, 0))
                    .text();
        }
        List<String> family = tournament.keptFrom(entrant.id(), round).stream()
                .map(other -> Words.embedded(other.name()))
                .toList();
        return family.isEmpty()
                ? ""
                : WORDS.sentence("note.apart").with("names", Words.list(family)).text();
    }

    private void enter(List<Person> players) {
        if (players.stream().allMatch(this::hasEntered)) {
            prompts.tell(WORDS.sentence("enter.already")
                    .with("name", Words.embedded(players.get(0).name()))
                    .asWritten());
        } else if (hasRoomFor(players.size())) {

            open.change(now -> Pupils.entered(players, now));
            prompts.tell(WORDS.sentence(open.now().rounds().isEmpty() ? "enter.done" : "enter.late")
                    .with("name", Words.embedded(players.get(0).name()))
                    .with("count", players.size())
                    .with("round", open.now().rounds().size() + 1)
                    .asWritten());
        }
    }

    private boolean hasEntered(Person person) {
        return open.now().entrants().stream().anyMatch(entrant -> person.id().equals(entrant.person()));
    }

    private boolean hasRoomFor(int players) {
        Tournament now = open.now();
        if (now.room() < players) {
            boolean fixed = now.format().isAllPlayAll() && !now.rounds().isEmpty();
            prompts.warn(WORDS.sentence(fixed ? "enter.fixed" : "enter.full")
                    .with("most", now.format().mostPlayers())
                    .text());
        }
        return now.room() >= players;
    }
}
