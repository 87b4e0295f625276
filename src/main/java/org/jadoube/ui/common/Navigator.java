package org.jadoube.ui.common;

import java.util.function.Consumer;
import org.jadoube.game.Game;
import org.jadoube.people.Person;
import org.jadoube.play.PersonId;
import org.jadoube.rules.Position;

/** The ways from one screen to another. */
public interface Navigator {
    /** Back to the game being played. */
    void showGame();

    /** Opens New game for the kind of game that is on the board. */
    void newGame();

    void playComputer();

    void playTwo();

    /** Opens New game with this start, or the editor if it is no fit one. */
    void playFrom(Position position);

    /** Asks for a PGN file and opens it in Games. */
    void chooseFile();

    /** Shows a copy of a game in Games. */
    void replay(Game game);

    /** As {@link #replay}, and starts the coach's review. */
    void review(Game game);

    /** Opens My games at one person's. */
    void showGamesOf(PersonId person);

    void showCourse();

    void openLesson(String id);

    /** Begins today's practice. */
    void practise();

    void showPerson(PersonId person);

    /** Asks for a name and a face. The listener hears who was added, if anyone was. */
    void addPerson(Consumer<PersonId> added);

    void editPerson(Person person);

    void showEngines();
}
