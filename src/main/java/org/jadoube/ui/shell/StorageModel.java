package org.jadoube.ui.shell;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import org.jadoube.store.DataKind;
import org.jadoube.store.SaveQueue;
import org.jadoube.store.StorageEvent;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.StorageText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.Question;
import org.jadoube.ui.controls.Action;

/** Tells the user what has happened to a file, and lets the program end only when nothing would be lost unasked. */
final class StorageModel {
    private static final Words WORDS = Words.of("shell");

    /** A shorter wait passes unnoticed, and a dialog for it would only flash. */
    private static final Duration UNNOTICED = Duration.ofMillis(400);

    private static final Duration TICK = Duration.ofMillis(100);

    /** Turns true when the window is to close. */
    final BooleanProperty ended = new SimpleBooleanProperty();

    private final SaveQueue saves;
    private final PromptsModel prompts;
    private final BackgroundTask flushing;
    private final BackgroundTask watching;
    private final DoubleProperty share = new SimpleDoubleProperty();
    private final Question waiting;
    private final Action anyway = new Action(WORDS, "quit.anyway", this::abandon);
    private boolean watched;
    private boolean abandoned;

    StorageModel(SaveQueue saves, PromptsModel prompts, Background background) {
        this.saves = saves;
        this.prompts = prompts;
        flushing = background.task();
        watching = background.task();
        waiting = new Question(WORDS.say("quit.waiting"), WORDS.say("quit.waiting.text"), List.of(anyway), null, share);
        background.hold(saves.listen(event -> background.post(() -> tell(event))));
    }

    /** Waits for what is being written, tries once more what has failed, and asks if anything is still unsaved. */
    void quit() {
        watched = false;
        watching.after(UNNOTICED, () -> {
            watched = true;
            prompts.questions.add(waiting);
            watch();
        });
        flushing.await(
                saves.flush(),
                flushed -> {
                    boolean cancelled = watched && !prompts.questions.remove(waiting);
                    watching.cancel();
                    if (cancelled) {
                        return;
                    }
                    String unsaved = saves.unsaved().stream()
                            .map(StorageText::unsaved)
                            .distinct()
                            .collect(Collectors.joining("\n"));
                    if (unsaved.isEmpty()) {
                        ended.set(true);
                    } else {
                        prompts.ask(WORDS.say("quit.heading"), unsaved + "\n\n" + WORDS.say("quit.text"), null, anyway);
                    }
                },
                null);
    }

    /** Blocks until the last writes are done, unless the user has chosen not to wait for a long one. */
    void finish() {
        (abandoned ? saves.flush().completeOnTimeout(false, 1, TimeUnit.SECONDS) : saves.flush()).join();
    }

    private void watch() {
        share.set(saves.share());
        watching.after(TICK, this::watch);
    }

    private void abandon() {
        abandoned = true;
        ended.set(true);
    }

    private void tell(StorageEvent event) {
        boolean usersFile = event.kind() == DataKind.USER_FILE;
        Object topic = usersFile ? event.file() : saves;
        switch (event.happening()) {
            case UNSAVED -> {
                Action giveUp = new Action(WORDS, "stop-trying", () -> saves.giveUp(event.file()));
                prompts.warnAbout(topic, StorageText.of(event), usersFile ? new Action[] {giveUp} : new Action[0]);
            }
            case CLEARED -> {
                prompts.dismiss(topic);
                if (!usersFile) {
                    prompts.tell(StorageText.of(event));
                }
            }
            case DAMAGED, UNREADABLE, SECOND_COPY -> prompts.warn(StorageText.of(event));
        }
    }
}
