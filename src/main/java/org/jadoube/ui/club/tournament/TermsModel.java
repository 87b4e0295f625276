package org.jadoube.ui.club.tournament;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.club.Pupils;
import org.jadoube.club.pairing.BergerTable;
import org.jadoube.club.tournament.Format;
import org.jadoube.club.tournament.Terms;
import org.jadoube.club.tournament.TieBreak;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.people.Names;
import org.jadoube.people.Person;
import org.jadoube.play.TimeControl;
import org.jadoube.rules.Side;
import org.jadoube.text.GameText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.RosterModel;
import org.jspecify.annotations.Nullable;

/** The form for a new tournament, or for the terms of one that has begun. */
final class TermsModel {
    private static final int USUAL_ROUNDS = 5;

    final BooleanProperty isNew = new SimpleBooleanProperty();

    /** Whether a round has been paired, after which the kind is settled. */
    final BooleanProperty begun = new SimpleBooleanProperty();

    final StringProperty name = new SimpleStringProperty("");
    final ObjectProperty<Format> format = new SimpleObjectProperty<>(Format.SWISS);
    final ObjectProperty<Integer> rounds = new SimpleObjectProperty<>(USUAL_ROUNDS);
    final ObjectProperty<TieBreak> firstTieBreak = new SimpleObjectProperty<>(TieBreak.BUCHHOLZ_CUT_1);
    final ObjectProperty<Optional<TimeControl>> clock = new SimpleObjectProperty<>(Optional.empty());

    /** Whose pupils enter at once: a group, nothing for everyone, or empty for nobody. */
    final ObjectProperty<Optional<String>> group = new SimpleObjectProperty<>(Optional.of(""));

    final ObservableValue<List<Optional<String>>> groups;

    /** What stands in the way, or nothing. */
    final ObservableValue<String> problem;

    /** What will come of the choices, in a sentence. */
    final ObservableValue<String> outlook;

    private final ObjectProperty<@Nullable Tournament> edited = new SimpleObjectProperty<>();
    private final RosterModel roster;
    private final Supplier<LocalDate> today;
    private final RandomGenerator random;

    TermsModel(RosterModel roster, Supplier<LocalDate> today, RandomGenerator random) {
        this.roster = roster;
        this.today = today;
        this.random = random;
        groups = roster.roster.map(now -> Stream.of(
                        Stream.of(Optional.of("")),
                        Pupils.groups(now).stream().map(Optional::of),
                        Stream.of(Optional.<String>empty()))
                .flatMap(part -> part)
                .toList());
        format.subscribe((old, now) -> now.tieBreaks().stream().findFirst().ifPresent(firstTieBreak::set));
        problem = Observables.derive(this::findProblem, name, format, rounds, group, edited, roster.roster);
        outlook = Observables.derive(this::describe, format, rounds, group, edited, roster.roster);
    }

    /** Fills the form in for a tournament, or with null for a new one. */
    void begin(@Nullable Tournament tournament) {
        edited.set(tournament);
        isNew.set(tournament == null);
        begun.set(tournament != null && !tournament.rounds().isEmpty());
        if (tournament == null) {
            name.set(TournamentsModel.WORDS
                    .sentence("form.usual-name")
                    .with("date", GameText.date(today.get()))
                    .text());
            group.set(Optional.of(""));
            return;
        }
        Terms terms = tournament.terms();
        name.set(terms.name());
        format.set(terms.format());
        rounds.set(
                terms.rounds() == 0
                        ? Math.min(
                                Tournament.MAX_ROUNDS,
                                Math.max(USUAL_ROUNDS, tournament.rounds().size() + 1))
                        : terms.rounds());
        terms.tieBreaks().stream().findFirst().ifPresent(firstTieBreak::set);
        clock.set(Optional.ofNullable(terms.clock()));
    }

    List<Person> players() {
        return Optional.ofNullable(group.get())
                .flatMap(chosen -> chosen)
                .map(chosen -> Pupils.in(chosen, roster.recorded()))
                .orElse(List.of());
    }

    /** The first colour of a new tournament is drawn by lot. */
    Terms terms() {
        Terms before = Optional.ofNullable(edited.get()).map(Tournament::terms).orElse(null);
        boolean sameTieBreaks = before != null
                && before.format() == format.get()
                && before.tieBreaks().indexOf(firstTieBreak.get()) == 0;
        return new Terms(
                Names.tidy(name.get()),
                before == null ? today.get() : before.begun(),
                format.get(),
                format.get() == Format.SWISS ? rounds.get() : 0,
                before == null ? Side.values()[random.nextInt(2)] : before.firstColour(),
                before != null && sameTieBreaks
                        ? before.tieBreaks()
                        : format.get().tieBreaksFrom(firstTieBreak.get()),
                clock.get().orElse(null),
                before == null ? List.of() : before.trfLines());
    }

    private int size() {
        return edited.get() == null ? players().size() : edited.get().entrants().size();
    }

    private String findProblem() {
        if (Names.tidy(name.get()).isEmpty()) {
            return TournamentsModel.WORDS.say("form.no-name");
        } else if (size() > format.get().mostPlayers()) {
            return TournamentsModel.WORDS
                    .sentence("form.too-many")
                    .with("most", format.get().mostPlayers())
                    .with("players", size())
                    .text();
        }
        int played = edited.get() == null ? 0 : edited.get().rounds().size();
        return format.get() == Format.SWISS && rounds.get() < played
                ? TournamentsModel.WORDS
                        .sentence("form.too-few-rounds")
                        .with("played", played)
                        .text()
                : "";
    }

    private String describe() {
        return TournamentsModel.WORDS
                .sentence("about." + Words.id(format.get()))
                .with("players", size())
                .with("crowded", size() > 1 && 2 * rounds.get() > size())
                .with("rounds", BergerTable.rounds(size(), format.get() == Format.DOUBLE_ALL_PLAY_ALL))
                .text();
    }
}
