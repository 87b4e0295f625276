package org.jadoube.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import org.jadoube.engine.TestGames;
import org.jadoube.library.MyGames;
import org.jadoube.rules.Position;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DiskTest;

/** Starts and quits the part of the program that keeps games, with no window. */
abstract class RunningCopyTest extends DiskTest {
    static final String MATE = "f3 e5 g4 Qh4";

    final class Running {
        final DataFolder folder = copy();
        final MyGames myGames = new MyGames(folder);
        final Autosave autosave = new Autosave(folder, myGames);
        final Session session = new Session(autosave.resumed().orElseGet(() -> fresh(MatchSettings.DEFAULT)), () -> 0);

        Running() {
            autosave.follow(session);
        }

        Running play(String moves) {
            for (String san : moves.split(" ", -1)) {
                assertThat(session.play(TestGames.move(session.match().history().position(), san)))
                        .isTrue();
            }
            return this;
        }

        Running newGame() {
            session.replace(fresh(MatchSettings.DEFAULT));
            return this;
        }

        Running resume(int index) throws IOException {
            session.replace(
                    StoredMatches.resume(myGames, myGames.list().get(index)).orElseThrow());
            return this;
        }

        Match quit() {
            autosave.finish();
            folder.saves().flush().join();
            autosave.release();
            return session.match();
        }
    }

    static Match fresh(MatchSettings settings) {
        return Match.start(settings, Position.standard(), LocalDate.of(2024, 3, 9));
    }

    List<String> archived() throws IOException {
        loop.settle();
        return new MyGames(copy())
                .list().stream()
                        .map(game -> game.plies() + " " + game.result().mark())
                        .toList();
    }
}
