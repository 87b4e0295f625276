package org.jadoube.ui.common;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.jadoube.people.PersonId;
import org.jadoube.text.Words;
import org.jadoube.ui.common.RosterModel.Portrait;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The ways to pick a person, wherever one is picked. */
public record RosterController(RosterModel model, PromptsModel prompts, Navigator navigator) {
    private static final Words WORDS = Words.of("people");

    /** A family's faces are all in sight. Past this many, they are found in a list. */
    private static final int MAX_FACES = 12;

    /** Hears who was picked, which is null for Guest. */
    public interface Picker {
        void pick(@Nullable PersonId id);
    }

    /** Everyone, then Guest, then the way to add somebody, who is picked at once. */
    public ObservableValue<List<Action>> choices(
            String key, ObservableValue<Optional<PersonId>> chosen, Picker picker) {
        return people(key, chosen, picker, choice(key, Portrait.guest(), chosen, picker), add(key, picker));
    }

    /** Everyone, or in a school just whoever is chosen and the way to find another; and then some more actions. */
    public ObservableValue<List<Action>> people(
            String key, ObservableValue<Optional<PersonId>> chosen, Picker picker, Action... more) {
        // Among a few, choosing must not make the buttons anew, or the one that was pressed would lose the focus.
        ObservableValue<List<Portrait>> changes = model.portraits.flatMap(all -> all.size() <= MAX_FACES
                ? model.portraits
                : chosen.orElse(Optional.empty()).map(id -> inSight(all, id)));
        return Observables.derive(
                () -> Stream.concat(faces(key, model.portraits.get(), chosen, picker), Stream.of(more))
                        .toList(),
                changes,
                model.portraits);
    }

    /** An action for each of some people, or for many of them one that opens a list. */
    public Stream<Action> faces(
            String key, List<Portrait> all, ObservableValue<Optional<PersonId>> chosen, Picker picker) {
        Function<Portrait, Action> choice = who -> choice(key, who, chosen, picker);
        if (all.size() <= MAX_FACES) {
            return all.stream().map(choice);
        }
        Action find = new Action(
                        key + ".find",
                        WORDS.say("find"),
                        () -> prompts.pick.set(new PromptsModel.Pick(
                                WORDS.say("find.title"),
                                all.stream().map(choice).toList())))
                .icon(Feather.SEARCH);
        return Stream.concat(
                inSight(all, Objects.requireNonNullElse(chosen.getValue(), Optional.empty())).stream()
                        .map(choice),
                Stream.of(find));
    }

    /** For who is using the program. */
    public ObservableValue<List<Action>> userChoices(String key) {
        return choices(key, userId(), model::choose);
    }

    /** The list at the foot of the rail. */
    public List<List<Action>> userMenu() {

        Stream<Action> edit = model.roster.get().user().stream()
                .map(person -> new Action("user.edit", WORDS.say("edit.own"), () -> navigator.editPerson(person)));
        return List.of(
                Stream.concat(
                                faces("user", model.portraits.get(), userId(), model::choose),
                                Stream.of(choice("user", Portrait.guest(), userId(), model::choose)))
                        .toList(),
                Stream.concat(edit, Stream.of(add("user", model::choose))).toList());
    }

    public Action become(String key, Portrait who) {
        return new Action(
                        id(key, who),
                        WORDS.say("become", "name", Words.embedded(who.name())),
                        () -> model.choose(who.id()))
                .picture(who.picture());
    }

    public Action add(String key, Picker picker) {
        return new Action(key + ".add", WORDS.say("add"), () -> navigator.addPerson(picker::pick))
                .icon(Feather.USER_PLUS);
    }

    private static Action choice(String key, Portrait who, ObservableValue<Optional<PersonId>> chosen, Picker picker) {
        return new Action(id(key, who), who.name(), () -> picker.pick(who.id()))
                .picture(who.picture())
                .checked(chosen.map(Optional.ofNullable(who.id())::equals));
    }

    private ObservableValue<Optional<PersonId>> userId() {
        return model.user.map(who -> Optional.ofNullable(who.id()));
    }

    private static List<Portrait> inSight(List<Portrait> all, Optional<PersonId> chosen) {
        return all.stream()
                .filter(who -> chosen.equals(Optional.ofNullable(who.id())))
                .toList();
    }

    private static String id(String key, Portrait who) {
        PersonId id = who.id();
        return key + (id == null ? ".as-guest" : "." + id.text());
    }
}
