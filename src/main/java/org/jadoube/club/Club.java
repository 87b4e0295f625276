package org.jadoube.club;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.people.PersonId;
import org.jadoube.store.BinItem;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DataKind;
import org.jspecify.annotations.Nullable;

/** The tournaments and the homework in a data folder. */
public final class Club {
    public final Shelf<Tournament> tournaments;
    public final Shelf<Homework> homework;

    public Club(DataFolder data) {
        tournaments = new Shelf<>(
                data,
                "tournaments",
                DataKind.TOURNAMENT,
                Tournament.class,
                tournament -> tournament.terms().name(),
                BinItem.Kind.DELETED_TOURNAMENT,
                BinItem.Kind.EARLIER_TOURNAMENT);
        homework = new Shelf<>(
                data,
                "homework",
                DataKind.HOMEWORK,
                Homework.class,
                Homework::title,
                BinItem.Kind.DELETED_HOMEWORK,
                BinItem.Kind.DELETED_HOMEWORK);
    }

    /** Reads everything again, so it blocks. */
    public void load() {
        tournaments.load();
        homework.load();
    }

    /** Brings back those items of the bin that are the club's, the oldest last, and returns their names. */
    public List<String> bringBack(List<BinItem> newestFirst) throws IOException {
        List<String> names = new ArrayList<>();
        for (BinItem item : newestFirst) {
            if (item.kind() == BinItem.Kind.DELETED_HOMEWORK) {
                names.add(homework.bringBack(item));
            } else if (item.kind().isClub()) {
                names.add(tournaments.bringBack(item));
            }
        }
        return names;
    }

    /** Takes in the homework of another folder, and returns how much of it is new here. */
    public int joinHomework(Club there) {
        homework.load();
        Map<String, Homework> arriving = there.homework.all();
        arriving.keySet().removeAll(homework.all().keySet());
        arriving.forEach(homework::put);
        return arriving.size();
    }

    /**
     * Takes in the tournaments of another folder, and returns how many were new or had gone further there.
     *
     * @param here who a person there is here, or null if they have not come along
     */
    public int joinTournaments(Club there, Function<PersonId, @Nullable PersonId> here) throws IOException {
        tournaments.load();
        int joined = 0;
        for (Map.Entry<String, Tournament> arriving : there.tournaments.all().entrySet()) {
            Optional<Tournament> ours = tournaments.find(arriving.getKey());
            if (ours.isPresent() && progress(ours.get()) >= progress(arriving.getValue())) {
                continue;
            } else if (ours.isPresent()) {
                tournaments.keepInBin(arriving.getKey(), ours.get());
            }
            tournaments.put(
                    arriving.getKey(),
                    arriving.getValue()
                            .changingEntrants(entrant -> entrant.withPerson(
                                    entrant.person() == null ? null : here.apply(entrant.person()),
                                    entrant.name(),
                                    entrant.group())));
            joined++;
        }
        return joined;
    }

    /** Grows with every round that is paired, and with every result. */
    private static int progress(Tournament tournament) {
        return tournament.rounds().stream()
                .mapToInt(round -> 1 + round.boards().size() - round.missingResults())
                .sum();
    }
}
