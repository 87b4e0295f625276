package org.jadoube.learn;

import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.notation.San;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.text.SetupText;

/** Reads the moves and positions in lessons, where anything unreadable is a fault in the file. */
final class LessonNotation {
    private LessonNotation() {}

    static Move move(Position position, String san) {
        return San.parse(position, san).orElseThrow(() -> new IllegalArgumentException(san + " is not a legal move"));
    }

    /** The kings may be missing. */
    static Position position(String fen) {
        try {
            return Fen.parse(fen).toLoosePosition();
        } catch (FenException e) {
            throw new IllegalArgumentException(SetupText.explain(e), e);
        }
    }
}
