package org.jadoube.ui.common;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.people.Pin;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** Asks for the grown-ups' PIN before something that a child must not do, and sets that PIN. */
public final class PinModel {
    private static final Words WORDS = Words.of("week");

    /** What the dialog is open for. */
    public sealed interface Form {}

    record Asking(Runnable then) implements Form {}

    record Choosing() implements Form {}

    /** Null while no dialog is open. */
    public final ObjectProperty<@Nullable Form> form = new SimpleObjectProperty<>();

    /** Whether there is a PIN, as of the last look. */
    public final BooleanProperty isSet = new SimpleBooleanProperty();

    final StringProperty problem = new SimpleStringProperty("");

    private final Pin pin;
    private final PromptsModel prompts;
    private final BackgroundTask checking;
    private final Background background;

    public PinModel(Pin pin, PromptsModel prompts, Background background) {
        this.pin = pin;
        this.prompts = prompts;
        this.background = background;
        checking = background.task();
    }

    public void look() {
        background.task().run(progress -> pin.isSet(), isSet::set);
    }

    /** Does the work at once if there is no PIN, and else once the right one has been typed. */
    public void guard(Runnable work) {
        checking.run(progress -> pin.isSet(), set -> {
            isSet.set(set);
            if (set) {
                open(new Asking(work));
            } else {
                work.run();
            }
        });
    }

    public void change() {
        guard(() -> open(new Choosing()));
    }

    void submit(String typed, String again) {
        if (form.get() instanceof Asking asking) {
            checking.run(progress -> pin.accepts(typed), right -> {
                if (right) {
                    form.set(null);
                    asking.then.run();
                } else {
                    refuse(WORDS.say("pin.wrong"));
                }
            });
        } else if (!typed.isEmpty() && !Pin.isWellFormed(typed)) {
            refuse(WORDS.say("pin.malformed", "least", Pin.SHORTEST, "most", Pin.LONGEST));
        } else if (!typed.equals(again)) {
            refuse(WORDS.say("pin.differ"));
        } else {
            form.set(null);
            background
                    .task()
                    .run(
                            progress -> {
                                pin.set(typed);
                                return !typed.isEmpty();
                            },
                            set -> {
                                isSet.set(set);
                                prompts.tell(WORDS.say(set ? "pin.saved" : "pin.removed"));
                            });
        }
    }

    void closed(Form shown) {
        if (shown.equals(form.get())) {
            checking.cancel();
            form.set(null);
        }
    }

    private void open(Form wanted) {
        if (form.get() == null) {
            problem.set("");
            form.set(wanted);
        }
    }

    private void refuse(String why) {
        problem.set("");
        problem.set(why);
    }
}
