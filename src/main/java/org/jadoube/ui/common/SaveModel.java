package org.jadoube.ui.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javax.imageio.ImageIO;
import org.jadoube.game.Game;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.file.GameExport;
import org.jadoube.pgn.file.NarrowEncodingException;
import org.jadoube.pgn.file.SaveEncoding;
import org.jadoube.pgn.input.Packing;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.play.MyGames;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DataKind;
import org.jadoube.store.FileNames;
import org.jadoube.store.SaveQueue;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Job;
import org.jadoube.task.Progress;
import org.jadoube.text.FaultText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.PromptsModel.FileRequest;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;

/** Writes the files that the user names, one at a time and through the save queue, and asks before replacing games. */
public final class SaveModel {
    private static final Words WORDS = Words.of("common");

    /** A write in progress. */
    public record Saving(Path file, double share) {}

    /** Writes games, and returns the encoding to choose when their file is opened, or null if it can be detected. */
    public interface GamesJob {
        @Nullable
        Charset run(SaveEncoding policy, Progress progress) throws IOException;
    }

    /** Writes games or declines to, and returns what the window is to do next. */
    public interface GamesAttempt {
        Runnable run(SaveEncoding policy, Progress progress) throws IOException;
    }

    public final ChosenEncodings encodings;
    public final ObjectProperty<@Nullable Saving> saving = new SimpleObjectProperty<>();

    private final DataFolder folder;
    private final PromptsModel prompts;
    private final Background background;
    private final Consumer<Path> onExport;
    private final SaveQueue.Lane lane;
    private final BackgroundTask counting;
    private final BackgroundTask writing;
    private Progress progress = new Progress();
    private volatile boolean answering;

    /** {@code onExport} hears of each file that a single game has been written to. */
    public SaveModel(
            DataFolder folder,
            ChosenEncodings encodings,
            PromptsModel prompts,
            Background background,
            Consumer<Path> onExport) {
        this.folder = folder;
        this.encodings = encodings;
        this.prompts = prompts;
        this.background = background;
        this.onExport = onExport;
        lane = folder.saves().lane(DataKind.USER_FILE);
        counting = background.task();
        writing = background.task(this::publish);
    }

    /** Asks where to save one game. */
    public void export(Game game, @Nullable Path start) {
        String players = Stream.of("White", "Black")
                .flatMap(tag -> game.tags().known(tag).stream())
                .collect(Collectors.joining(" - "));
        choose(FileKind.PGN, start, players, target -> {
            Runnable done = () -> {
                report(target);
                onExport.accept(target);
            };
            addOrReplace(
                    target,
                    adding(() -> writeGames(
                            target,
                            (policy, progress) -> GameExport.add(target, List.of(Pgn.write(game)), policy, progress),
                            done)),
                    () -> writeGames(target, (policy, progress) -> GameExport.replace(target, Pgn.write(game)), done));
        });
    }

    /** Asks where to save a square picture, given as rows of ARGB. */
    public void exportPicture(int[] pixels, int side) {
        choose(
                FileKind.PNG,
                null,
                "",
                target -> write(
                        target,
                        unused -> {
                            BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
                            image.setRGB(0, 0, side, side, pixels, 0, side);
                            AtomicFile.write(target, out -> ImageIO.write(image, "png", out));
                            return target;
                        },
                        this::report));
    }

    /** Asks for a file's name, and adds the ending if it is left out. */
    public void choose(FileKind kind, @Nullable Path start, String name, Consumer<Path> chosen) {
        String ending = "." + Words.id(kind);
        String stem = FileNames.portable(name);
        prompts.fileRequest.set(new FileRequest(
                WORDS.say("file.save-as"),
                kind,
                start,
                (stem.isEmpty() ? WORDS.name("file.name", kind) : stem) + ending,
                file -> {
                    Path named = file.resolveSibling(file.getFileName() + ending);
                    // The chooser asked only about replacing the name as typed. For games, we ask again.
                    boolean asTyped = file.getFileName().toString().contains(".")
                            || (kind != FileKind.PGN && Files.exists(named));
                    chosen.accept(asTyped ? file : named);
                }));
    }

    /** The usual choice beside replacing a file. */
    public static Action adding(Runnable add) {
        return new Action(WORDS, "save.add", add);
    }

    /** Replaces a file at once if it holds no games, and otherwise asks, with any other choice as the preferred one. */
    public void addOrReplace(Path target, @Nullable Action adding, Runnable replace) {
        if (Packing.forName(target) == Packing.ZIP) {
            prompts.warn(WORDS.say("save.zip"));
            return;
        }
        counting.run(
                counted -> GameExport.count(target, counted),
                games -> {
                    if (games == 0) {
                        replace.run();
                    } else {
                        prompts.ask(
                                WORDS.say("save.holds", target.getFileName(), games),
                                WORDS.say("save.holds.text", games),
                                adding,
                                Stream.concat(
                                                Stream.of(new Action(WORDS, "save.replace", replace)),
                                                Stream.ofNullable(adding))
                                        .toArray(Action[]::new));
                    }
                },
                problem -> prompts.warn(WORDS.say("save.unreadable", target.getFileName(), FaultText.cause(problem))));
    }

    /** As {@link #write}, but asks before the file's encoding is changed. */
    public void writeGames(Path target, GamesJob job, Runnable done) {
        attempt(target, (policy, running) -> written(target, job.run(policy, running), done));
    }

    /** The same, for work that has other ways to end. */
    public void attempt(Path target, GamesAttempt attempt) {
        attempt(target, attempt, false);
    }

    /** What an attempt returns once a {@link GamesJob} has succeeded. */
    public Runnable written(Path target, @Nullable Charset readAs, Runnable done) {
        return () -> {
            encodings.written(target, readAs);
            done.run();
        };
    }

    private void attempt(Path target, GamesAttempt attempt, boolean mayConvert) {
        SaveEncoding policy = new SaveEncoding(
                target.equals(folder.resolve(MyGames.FILE_NAME)) ? UTF_8 : encodings.of(target), mayConvert);
        this.<Runnable>write(
                target,
                running -> {
                    try {
                        return attempt.run(policy, running);
                    } catch (NarrowEncodingException narrow) {
                        return () -> prompts.ask(
                                WORDS.say("save.narrow", target.getFileName(), narrow.character()),
                                WORDS.say("save.narrow.text", ChosenEncodings.describe(narrow.encoding())),
                                null,
                                new Action(WORDS, "save.convert", () -> attempt(target, attempt, true)));
                    } catch (UnreadableException hopeless) {
                        return () -> prompts.warn(
                                WORDS.say("save.refused", target.getFileName(), FaultText.cause(hopeless)));
                    }
                },
                Runnable::run);
    }

    /** The job is tried again while the disk fails it, until it is withdrawn or another takes its place. */
    public <T> void write(Path target, Job<T> job, Consumer<T> done) {
        Progress fresh = new Progress();
        var tried = new CompletableFuture<Boolean>();
        lane.withdraw();
        progress = fresh;
        saving.set(new Saving(target, 0));
        writing.await(tried, unused -> saving.set(null), null);
        lane.add(target, fresh::share, () -> {
            try {
                folder.noteWriting(target);
                T result = job.run(fresh);
                answering = true;
                background.post(() -> {
                    answering = false;
                    done.accept(result);
                });
            } catch (CancellationException stopped) {
                // The file is as it was, as the user wished.
            } finally {
                tried.complete(true);
            }
        });
    }

    /** Gives up a write that is waiting to be tried again; false if one is under way. */
    public boolean withdraw() {
        return lane.withdraw() && !answering;
    }

    public void stop() {
        progress.cancel();
    }

    public void report(Path file) {
        prompts.tell(WORDS.say("save.done", file.getFileName()));
    }

    private void publish() {
        Optional.ofNullable(saving.get()).ifPresent(now -> saving.set(new Saving(now.file, progress.share())));
    }
}
