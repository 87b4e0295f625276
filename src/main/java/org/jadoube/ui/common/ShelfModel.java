package org.jadoube.ui.common;

import java.util.Map;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.club.Shelf;
import org.jadoube.store.BinItem;
import org.jadoube.task.Background;
import org.jadoube.text.DiskText;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.Action;

/** The club's tournaments or its homework, for a screen to follow. */
public final class ShelfModel<T> {
    private static final Words WORDS = Words.of("club");

    /** By id, the newest first. */
    public final ObjectProperty<Map<String, T>> all = new SimpleObjectProperty<>(Map.of());

    private final Shelf<T> shelf;
    private final PromptsModel prompts;
    private final Background background;

    public ShelfModel(Shelf<T> shelf, PromptsModel prompts, Background background) {
        this.prompts = prompts;
        this.shelf = shelf;
        this.background = background;
        background.hold(shelf.listen(() -> background.post(this::follow)));
    }

    /** Looks for what another running copy has changed, and then goes on. */
    public void reload(Runnable then) {
        background
                .task()
                .run(
                        progress -> {
                            shelf.load();
                            return true;
                        },
                        loaded -> {
                            follow();
                            then.run();
                        });
    }

    /** Returns its id. */
    public String add(T thing) {
        String id = shelf.add(thing);
        follow();
        return id;
    }

    /** The change may run more than once, on different values, so it must have no other effect. */
    public void update(String id, UnaryOperator<T> change) {
        shelf.update(id, change);
        follow();
    }

    /** Deletes a thing by way of the bin, and offers to bring it back, after which {@code back} runs. */
    public void delete(String id, Runnable back) {
        background
                .task()
                .run(
                        progress -> shelf.delete(id),
                        binned -> {
                            follow();
                            binned.ifPresent(item -> prompts.tell(
                                    WORDS.sentence("deleted")
                                            .with(
                                                    "name",
                                                    Words.embedded(
                                                            item.label().names().get(0)))
                                            .asWritten(),
                                    new Action(WORDS, "undelete", () -> bringBack(item, back))));
                        },
                        this::notBinned);
    }

    /** Puts a copy of a thing in the bin, and goes on only if that has worked. */
    public void keepInBin(String id, T before, Runnable then) {
        background
                .task()
                .run(
                        progress -> {
                            shelf.keepInBin(id, before);
                            return true;
                        },
                        kept -> then.run(),
                        this::notBinned);
    }

    /** Takes in a change at once, which would otherwise be heard a moment later. */
    public void follow() {
        Map<String, T> now = shelf.all();
        if (!now.equals(all.get())) {
            all.set(now);
        }
    }

    private void bringBack(BinItem item, Runnable then) {
        background
                .task()
                .run(
                        progress -> shelf.bringBack(item),
                        name -> {
                            follow();
                            then.run();
                        },
                        problem -> prompts.warn(
                                Words.of("library").say("bin.not-back", "cause", DiskText.cause(problem))));
    }

    private void notBinned(Throwable problem) {
        prompts.warn(WORDS.sentence("not-deleted")
                .with("cause", DiskText.cause(problem))
                .text());
    }
}
