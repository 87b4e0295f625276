package org.jadoube.ui.common;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.jadoube.coach.Review;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.game.Game;
import org.jadoube.learn.practice.GameSource;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jspecify.annotations.Nullable;

/** The ways from one screen to another. */
public interface Navigator {
    /** Back to the game being played. */
    void showGame();

    /** Leaves New game, the editor or the bin for wherever it was opened from. */
    void back();

    /** Opens New game for the kind of game that is on the board. */
    void newGame();

    void playComputer();

    void playTwo();

    /** Opens New game with this start, or the editor if it is no fit one. */
    void playFrom(Position position);

    void showPracticeBoard();

    /** Puts a position on the practice board, with a way back to the screen that is showing. */
    void practiseFrom(Position position, Side bottom);

    /** Begins "Find every move", and then comes back to the practice board. */
    void findEveryMove();

    /** Shows some moves in Games with the engine on, and a way back to the screen that is showing. */
    void analyse(History game);

    /** Opens a PGN file in Games. */
    void open(Path file);

    void showBin();

    /** Shows everyone's week, for a grown-up. */
    void showWeek();

    /** Shows Club as it was left, and from then on keeps it in the rail. */
    void showClub();

    /** Shows the tournament that a game belongs to. */
    void showTournamentOf(String gameId);

    /**
     * Opens a game in My games for its moves to be typed in, and adds it there unless one with its id is there already.
     *
     * @param back hears the game once the user has come back and it is saved
     */
    void enterGame(Game game, Consumer<Game> back);

    /** Shows the things that stars unlock. */
    void showRewards();

    /** Asks for a PGN file and opens it in Games. */
    void chooseFile();

    /** Shows a game in Games, and starts the coach's review. */
    void review(Game game);

    /** Opens the position editor on what the board shows. */
    void setUpShown();

    /** Begins a game from this position in the file that Games shows, or in a new tab. */
    void addToFile(Position position);

    /** Opens My games at one person's. */
    void showGamesOf(PersonId person);

    /** Opens the first lesson for a newcomer, and the course for anyone else. */
    void beginLearning();

    void openLesson(String id);

    /** Steps through a side's mistakes, and then comes back. */
    void guide(Review review, Side side);

    /** Looks for puzzles in these games and sets them, and then comes back. */
    void findPuzzles(GameSource games);

    /** Begins the shipped puzzles, of one motif or of all. */
    void solvePuzzles(@Nullable MotifKind motif);

    /** Shows what costs the user most in their games. */
    void showWeakSpots();

    /** Asks who the user is in a PGN file, and makes those games theirs. */
    void addOwnGames(Path file);

    /** Begins today's practice. */
    void practise();

    void showPerson(PersonId person);

    /** Asks for a name and a face. The listener hears who was added, if anyone was. */
    void addPerson(Consumer<PersonId> added);

    void editPerson(Person person);

    void showEngines();
}
