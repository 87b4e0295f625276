package org.jadoube.learn;

import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;

/**
 * Everyone who learns on this computer, each known by a name alone. No method waits for the disk: changes are made and
 * saved in order on a thread of its own, which also tells the listeners.
 */
public final class Learners implements AutoCloseable {
    public static final int LONGEST_NAME = 40;

    /** The name that stands for whoever was last chosen. */
    public static final String CHOSEN = "";

    /** All the records in order of name, who is learning now, and the messages about files not yet dismissed. */
    public record LearnerList(List<LearnerRecord> records, String chosen, List<String> notices) {
        /** That learner's record, which is empty if the name is new. */
        public LearnerRecord of(String name) {
            String tidy = name.isBlank() ? chosen : tidy(name);
            return records.stream()
                    .filter(progress -> RecordFolder.key(progress.name()).equals(RecordFolder.key(tidy)))
                    .findFirst()
                    .orElse(LearnerRecord.fresh(tidy));
        }

        public boolean has(String name) {
            return records.contains(of(name));
        }
    }

    private final ExecutorService worker = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "learners");
        thread.setDaemon(true);
        return thread;
    });
    private final Map<String, LearnerRecord> records = new TreeMap<>();
    private final List<String> notices = new ArrayList<>();
    private final List<Consumer<LearnerList>> listeners = new CopyOnWriteArrayList<>();
    private final RecordFolder folder;
    private final Clock clock;
    private String chosen = CHOSEN;
    private boolean loaded;

    /** Reads nothing until it is first used. */
    public Learners(Path dataFolder, Clock clock) {
        this.clock = clock;
        folder = new RecordFolder(dataFolder.resolve("learners"), notices::add);
    }

    /** Who is learning when nobody has given a name. */
    public static String defaultName() {
        return Attempt.WORDS.say("learner.default");
    }

    /** A name as it is kept: on one line, without stray spaces, and cut to the longest allowed. */
    public static String tidy(String name) {
        String line = Normalizer.normalize(name, Normalizer.Form.NFC)
                .replaceAll("[\\p{Cc}\\p{Z}]+", " ")
                .strip();
        int end = line.offsetByCodePoints(0, Math.min(LONGEST_NAME, line.codePointCount(0, line.length())));
        return line.isEmpty() ? defaultName() : line.substring(0, end).strip();
    }

    public LocalDate today() {
        return LocalDate.now(clock);
    }

    /** Notes a move that was refused in a game. Slips of the hand, which break no rule, are left out. */
    public void recordRefusal(String name, Position position, Refusal refusal) {
        if (refusal.reason() != Refusal.Reason.NO_PIECE && refusal.reason() != Refusal.Reason.GAME_OVER) {
            Card.LessonTopic topic = new Card.LessonTopic(Syllabus.lessonOn(refusal, position));
            update(name, progress -> progress.withRefusal(refusal.reason().id()).withSlip(topic, today()));
        }
    }

    /** Notes a proven mistake, to be retried. The two moves must differ, and be legal in the position. */
    public void recordMistake(String name, Position position, Move played, Move better) {
        Card.Mistake mistake = new Card.Mistake(position, played, better);
        update(name, progress -> progress.withSlip(mistake, today()));
    }

    /** Notes the coach's advice by its kind, such as "early-queen". A kind without a lesson is left out. */
    public void recordAdvice(String name, String kind) {
        Syllabus.lessonOn(kind)
                .ifPresent(
                        lesson -> update(name, progress -> progress.withSlip(new Card.LessonTopic(lesson), today())));
    }

    /** Changes a record and saves it, making it first if the name is new. */
    public void update(String name, UnaryOperator<LearnerRecord> change) {
        edit(() -> {
            LearnerRecord changed = change.apply(snapshot().of(name));
            records.put(RecordFolder.key(changed.name()), changed);
            folder.write(changed);
        });
    }

    /** Makes this the learner of lessons and of unnamed players, adding them if the name is new. */
    public void choose(String name) {
        edit(() -> setChosen(snapshot().of(name).name()));
        update(name, progress -> progress);
    }

    /** Does nothing if another learner has the new name. */
    public void rename(String name, String newName) {
        edit(() -> {
            LearnerRecord old = snapshot().of(name);
            LearnerRecord renamed = old.withName(tidy(newName));
            if (!records.getOrDefault(RecordFolder.key(renamed.name()), old).equals(old)) {
                return;
            }
            records.remove(RecordFolder.key(old.name()));
            records.put(RecordFolder.key(renamed.name()), renamed);
            folder.rename(old.name(), renamed);
            if (RecordFolder.key(chosen).equals(RecordFolder.key(old.name()))) {
                setChosen(renamed.name());
            }
        });
    }

    public void remove(String name) {
        edit(() -> {
            records.remove(RecordFolder.key(tidy(name)));
            folder.remove(tidy(name));
            if (RecordFolder.key(chosen).equals(RecordFolder.key(tidy(name)))) {
                setChosen(anyone());
            }
        });
    }

    public void dismissNotices() {
        edit(notices::clear);
    }

    /** The roll, once everything asked for so far is done. */
    public CompletableFuture<LearnerList> roll() {
        return CompletableFuture.supplyAsync(this::snapshot, worker);
    }

    /** The listener hears the roll now, and again after every change. */
    public void listen(Consumer<LearnerList> listener) {
        listeners.add(listener);
        edit(() -> {});
    }

    /** Waits a moment for unsaved changes. */
    @Override
    public void close() {
        worker.shutdown();
        try {
            worker.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void edit(Runnable change) {
        if (worker.isShutdown()) {
            return;
        }
        worker.execute(() -> {
            load();
            change.run();
            LearnerList roll = snapshot();
            listeners.forEach(listener -> listener.accept(roll));
        });
    }

    private LearnerList snapshot() {
        load();
        return new LearnerList(List.copyOf(records.values()), chosen, List.copyOf(notices));
    }

    private void setChosen(String name) {
        chosen = name;
        folder.writeChosen(name);
    }

    private String anyone() {
        return records.values().stream().map(LearnerRecord::name).findFirst().orElse(defaultName());
    }

    private void load() {
        if (!loaded) {
            loaded = true;
            folder.readAll().forEach(progress -> records.put(RecordFolder.key(progress.name()), progress));
            chosen = folder.readChosen().orElseGet(this::anyone);
        }
    }
}
