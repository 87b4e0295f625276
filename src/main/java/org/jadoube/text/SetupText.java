package org.jadoube.text;

import java.util.List;
import java.util.stream.Collectors;
import org.jadoube.notation.FenException;
import org.jadoube.rules.SetupFault;
import org.jadoube.rules.Square;

/** Says what is wrong with a FEN or a position. */
public final class SetupText {
    private static final Words WORDS = Words.of("rules");

    private SetupText() {}

    public static String explain(FenException problem) {
        return WORDS.sentence("fen", problem.kind())
                .with("text", problem.found().length() > 40 ? problem.found().substring(0, 40) + "…" : problem.found())
                .asWritten();
    }

    public static String explain(SetupFault fault) {
        return WORDS.sentence("setup", fault.kind())
                .with("side", fault.side())
                .with("otherSide", fault.side().other())
                .with(
                        "squares",
                        Words.list(
                                fault.squares().stream().map(Square::toString).toList()))
                .with("count", fault.squares().size())
                .text();
    }

    public static String explain(List<SetupFault> faults) {
        return faults.stream().map(SetupText::explain).collect(Collectors.joining(" "));
    }
}
