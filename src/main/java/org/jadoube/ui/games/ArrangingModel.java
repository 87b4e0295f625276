package org.jadoube.ui.games;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.jadoube.pgn.file.FileSnapshot;
import org.jadoube.pgn.file.GameCollection;
import org.jadoube.pgn.file.GameOrder;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.controls.Action;

/** Deletes and moves a file's games. Each change is written at once, and can be undone. */
final class ArrangingModel {
    private static final Words WORDS = Words.of("games");

    private final FileSavingModel saving;
    private final GameListModel list;
    private final PromptsModel prompts;

    ArrangingModel(FileSavingModel saving, GameListModel list, PromptsModel prompts) {
        this.saving = saving;
        this.list = list;
        this.prompts = prompts;
    }

    void delete(ChosenGames chosen) {
        BitSet gone = chosen.bits();
        BitSet successor = new BitSet();
        successor.set(Math.max(0, Math.min(gone.nextSetBit(0), chosen.games().size() - gone.cardinality() - 1)));
        rewrite(
                chosen,
                GameOrder.without(chosen.games().size(), gone),
                successor,
                WORDS.say("deleted", chosen.indexes().length));
    }

    void shift(ChosenGames chosen, boolean up) {
        move(chosen, GameOrder.shifted(chosen.games().size(), chosen.bits(), up));
    }

    void gather(ChosenGames chosen, boolean first) {
        move(chosen, GameOrder.gathered(chosen.games().size(), chosen.bits(), first));
    }

    /** The chosen games are all of them, as the table has sorted them. */
    void keepOrder(ChosenGames chosen) {
        rewrite(chosen, chosen.indexes(), new BitSet(), WORDS.say("reordered"));
    }

    void undo(TabModel tab) {
        OpenFileModel open = tab.file().orElseThrow();
        tab.undo
                .latest()
                .filter(unused -> tab.mayEdit())
                .ifPresent(before -> saving.write(
                        tab,
                        tab.path(),
                        (policy, progress) -> {
                            before.restore(open.file());
                            return policy.chosen();
                        },
                        () -> {
                            tab.undo.dropLatest();
                            prompts.news.set(null);
                            tab.read(tab.path(), TabModel.Purpose.REARRANGED);
                        },
                        () -> changedMeanwhile(tab)));
    }

    private void move(ChosenGames chosen, int[] order) {
        BitSet moved = chosen.bits();
        BitSet landed = new BitSet();
        IntStream.range(0, order.length)
                .filter(place -> moved.get(order[place]))
                .forEach(landed::set);
        if (!landed.equals(moved)) {
            rewrite(chosen, order, landed, "");
        }
    }

    /** Edits are tied to their games' places, so they are saved in the same write. */
    private void rewrite(ChosenGames chosen, int[] order, BitSet marked, String news) {
        TabModel tab = chosen.tab();
        Runnable write = () -> {
            if (tab.mayEdit() && tab.file().equals(Optional.of(chosen.open()))) {
                write(chosen, order, marked, news);
            }
        };
        Action both = new Action(WORDS, "arrange.save", write);
        if (tab.isEdited()) {
            prompts.ask(
                    WORDS.say("arrange.title", tab.name()),
                    WORDS.say("arrange.text", chosen.open().edits().size()),
                    both,
                    both);
        } else {
            write.run();
        }
    }

    private void write(ChosenGames chosen, int[] order, BitSet marked, String news) {
        TabModel tab = chosen.tab();
        GameCollection games = chosen.open().games();
        var before = new AtomicReference<FileSnapshot>();
        saving.write(
                tab,
                tab.path(),
                (policy, progress) -> {
                    // A write that is tried again keeps the snapshot of its first try.
                    if (before.get() == null) {
                        before.set(games.snapshot(policy, progress));
                    }
                    return games.save(chosen.open().path, order, policy, progress);
                },
                () -> {
                    chosen.open().keep(List.of());
                    tab.undo.push(Objects.requireNonNull(before.get()));
                    tab.read(tab.path(), TabModel.Purpose.REARRANGED);
                    tab.whenRead(read -> list.mark(read.file(), marked));
                    if (!news.isEmpty()) {
                        prompts.tell(news);
                    }
                },
                () -> {
                    IOUtils.closeQuietly(before.get());
                    changedMeanwhile(tab);
                });
    }

    private void changedMeanwhile(TabModel tab) {
        prompts.warn(WORDS.say("changed.untouched", tab.name()), new Action(WORDS, "games.reload", tab::reload));
    }
}
