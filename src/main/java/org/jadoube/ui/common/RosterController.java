package org.jadoube.ui.common;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.jadoube.play.PersonId;
import org.jadoube.text.Words;
import org.jadoube.ui.common.RosterModel.Portrait;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The ways to pick a person, wherever one is picked. */
public record RosterController(RosterModel model, Navigator navigator) {
    private static final Words WORDS = Words.of("people");

    /** Hears who was picked, which is null for Guest. */
    public interface Picker {
        void pick(@Nullable PersonId id);
    }

    /** Everyone, then Guest, then the way to add somebody, who is picked at once. */
    public ObservableValue<List<Action>> choices(
            String key, ObservableValue<Optional<PersonId>> chosen, Picker picker) {
        return model.portraits.map(all -> Stream.concat(everyone(key, all, chosen, picker), Stream.of(add(key, picker)))
                .toList());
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
                everyone("user", model.portraits.get(), userId(), model::choose).toList(),
                Stream.concat(edit, Stream.of(add("user", model::choose))).toList());
    }

    public Action become(String key, Portrait who) {
        return new Action(id(key, who), WORDS.say("become", Words.embedded(who.name())), () -> model.choose(who.id()))
                .picture(who.picture());
    }

    public Action add(String key, Picker picker) {
        return new Action(key + ".add", WORDS.say("add"), () -> navigator.addPerson(picker::pick))
                .icon(Feather.USER_PLUS);
    }

    public static Action choice(String key, Portrait who, ObservableValue<Optional<PersonId>> chosen, Picker picker) {
        return new Action(id(key, who), who.name(), () -> picker.pick(who.id()))
                .picture(who.picture())
                .checked(chosen.map(Optional.ofNullable(who.id())::equals));
    }

    private ObservableValue<Optional<PersonId>> userId() {
        return model.user.map(who -> Optional.ofNullable(who.id()));
    }

    private static Stream<Action> everyone(
            String key, List<Portrait> all, ObservableValue<Optional<PersonId>> chosen, Picker picker) {
        return Stream.concat(all.stream(), Stream.of(Portrait.GUEST)).map(who -> choice(key, who, chosen, picker));
    }

    private static String id(String key, Portrait who) {
        PersonId id = who.id();
        return key + (id == null ? ".as-guest" : "." + id.text());
    }
}
