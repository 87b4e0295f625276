package org.jadoube.ui.controls;

import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** Something that the user can do. Views make its buttons and menu items, whose ids come from its key. */
public final class Action {
    final String id;
    private final String key;
    ObservableValue<String> text;
    ObservableValue<Boolean> enabled = new SimpleBooleanProperty(true);

    @Nullable
    ObservableValue<Ikon> icon;

    @Nullable
    Picture picture;

    @Nullable
    ObservableValue<Boolean> checked;

    @Nullable
    ObservableValue<List<Action>> submenu;

    String shortcut = "";
    private final Runnable work;

    public Action(Words words, String key, Runnable work) {
        this(key, words.say(key), work);
    }

    public Action(String key, String text, Runnable work) {
        this.key = key;
        id = key.replace('.', '-');
        this.text = new SimpleStringProperty(text);
        this.work = work;
    }

    public static Action submenu(Words words, String key, ObservableValue<List<Action>> items) {
        return submenu(key, words.say(key), items);
    }

    public static Action submenu(String key, String text, ObservableValue<List<Action>> items) {
        Action action = new Action(key, text, () -> {}).when(items.map(all -> !all.isEmpty()));
        action.submenu = items;
        return action;
    }

    public Action text(ObservableValue<String> changing) {
        text = changing;
        return this;
    }

    public Action icon(Ikon fixed) {
        return icon(new SimpleObjectProperty<>(fixed));
    }

    public Action icon(ObservableValue<Ikon> changing) {
        icon = changing;
        return this;
    }

    /** Shown in place of an icon. */
    public Action picture(Picture drawn) {
        picture = drawn;
        return this;
    }

    /** Such as "Shortcut+N", which is Command on macOS and Ctrl elsewhere. */
    public Action shortcut(String keys) {
        shortcut = keys;
        return this;
    }

    /** Enabled only while the condition is true. */
    public Action when(ObservableValue<Boolean> condition) {
        enabled = condition.orElse(false);
        return this;
    }

    /** Makes it a switch, which shows as on while the condition is true. */
    public Action checked(ObservableValue<Boolean> condition) {
        checked = condition.orElse(false);
        return this;
    }

    public String text() {
        return text.getValue();
    }

    public String key() {
        return key;
    }

    public String shortcut() {
        return shortcut;
    }

    public ObservableValue<Boolean> enabled() {
        return enabled;
    }

    public void run() {
        if (enabled.getValue()) {
            work.run();
        }
    }
}
