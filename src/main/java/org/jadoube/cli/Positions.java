package org.jadoube.cli;

import java.util.List;
import java.util.function.Predicate;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.notation.lenient.MoveReader;
import org.jadoube.notation.lenient.MoveReading;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.rules.Setup;
import org.jadoube.rules.SetupFault;
import org.jadoube.text.RefusalText;
import org.jadoube.text.SetupText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** Reads the positions that commands are given. */
final class Positions {
    private Positions() {}

    /** The standard start if the FEN is absent or empty. */
    static Position read(@Nullable String fen) throws BadInput {
        return read(fen, faults -> false);
    }

    /** Also accepts a position that no game can reach, if play from it is well defined and the caller agrees. */
    static Position read(@Nullable String fen, Predicate<String> tolerate) throws BadInput {
        if (fen == null || fen.isBlank()) {
            return Position.standard();
        }
        try {
            Setup setup = Fen.parse(fen);
            List<SetupFault> faults = setup.faults();
            boolean playable = faults.stream()
                    .allMatch(fault -> fault.kind().waivable() && fault.kind() != SetupFault.Kind.NO_KING);
            if (!faults.isEmpty() && !(playable && tolerate.test(SetupText.explain(faults)))) {
                throw new BadInput(Exit.FAULTY, SetupText.explain(faults));
            }
            return setup.toLoosePosition();
        } catch (FenException problem) {
            throw new BadInput(Exit.FAULTY, SetupText.explain(problem));
        }
    }

    /** Moves in SAN or coordinates, with or without their numbers. */
    static History replay(Position start, String moves) throws BadInput {
        History history = History.from(start);
        for (String word : moves.split("[\\h\\v,]+", -1)) {
            if (word.matches("[0-9]*[.…]*|1-0|0-1|1/2-1/2|\\*|e\\.p\\.")) {
                continue;
            }
            MoveReading reading = MoveReader.read(history, word);
            if (!(reading instanceof MoveReading.Legal legal)) {
                throw new BadInput(
                        Exit.FAULTY,
                        Words.of("cli")
                                .say(
                                        "move",
                                        "number",
                                        history.plies() + 1,
                                        "move",
                                        word,
                                        "reason",
                                        RefusalText.explain(history.position(), reading)
                                                .sentence()));
            }
            history = history.play(legal.move());
        }
        return history;
    }
}
