package org.jadoube.pgn.parse;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.pgn.parse.Fault.FaultKind;
import org.jadoube.pgn.scan.KnownTag;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.PgnLimits;
import org.jadoube.pgn.scan.TagPair;
import org.jadoube.rules.Position;
import org.jadoube.rules.Setup;
import org.jadoube.rules.SetupFault;
import org.jspecify.annotations.Nullable;

/** Checks a game's tags, and works out from them where play starts. Of two tags with one name, the first counts. */
final class TagChecker {
    private static final Set<String> STANDARD = Set.of(
            "standard",
            "standardchess",
            "chess",
            "normal",
            "orthodox",
            "classical",
            "rapid",
            "blitz",
            "bullet",
            "untimed");
    private static final Set<String> UNSTATED =
            Set.of("", "fromposition", "setup", "custom", "odds", "oddschess", "thematic");
    private static final Set<String> CHESS960 = Set.of(
            "chess960",
            "960",
            "fischerandom",
            "fischerrandom",
            "fischerrandomchess",
            "fischer",
            "frc",
            "dfrc",
            "wildfr",
            "freestyle");

    private final Faults faults;
    private final long[] names = new long[PgnLimits.TAGS];
    private int count;
    private boolean complete;
    private int lastTagAt;
    private String fen = "";
    private int fenAt;
    private String variant = "";
    private int variantAt;
    private int setUpAt;
    private @Nullable String result;
    private boolean forfeit;
    private Position diagram = Position.standard();

    TagChecker(Faults faults) {
        this.faults = faults;
    }

    void clear() {
        count = 0;
        complete = true;
        lastTagAt = 0;
        fen = "";
        variant = "";
        setUpAt = -1;
        result = null;
        forfeit = false;
        diagram = Position.standard();
    }

    /** Notes the lexer's tag, and returns whether it is within the limits. */
    boolean read(Lexer lexer) {
        TagPair tag = lexer.tag();
        int at = lexer.start();
        lastTagAt = at;
        if (count == names.length || lexer.end() - at > PgnLimits.TAG_BYTES) {
            if (complete) {
                faults.add(count == names.length ? FaultKind.TOO_MANY_TAGS : FaultKind.TAG_TOO_LARGE, at, tag.name());
            }
            complete = false;
            return false;
        }
        if (tag.isLoose()) {
            faults.add(tag.isCutOff() ? FaultKind.CUT_OFF : FaultKind.LOOSE_TAG, at, lexer.written());
        }
        KnownTag known = tag.known();
        if (isRepeated(tag.nameHash())) {
            faults.add(FaultKind.REPEATED_TAG, at, tag.name());
        } else if (known == KnownTag.RESULT) {
            result = tag.valueAsResult();
            forfeit = result == null && tag.value().equals("0-0");
        } else if (known == KnownTag.FEN) {
            fen = tag.value().replaceAll("\\p{Cntrl}", " ").strip();
            fenAt = at;
        } else if (known == KnownTag.VARIANT) {
            variant = tag.value();
            variantAt = at;
        } else if (known == KnownTag.SET_UP && tag.value().equals("1")) {
            setUpAt = at;
        }
        return true;
    }

    private boolean isRepeated(long name) {
        boolean repeated = false;
        for (int i = 0; i < count; i++) {
            repeated |= names[i] == name;
        }
        names[count++] = name;
        return repeated;
    }

    /** Where play starts, or null, with a fault, if the game cannot be played. */
    @Nullable
    Position start() {
        if (variant.isEmpty() && fen.isEmpty() && setUpAt < 0) {
            return Position.standard();
        }
        String name = simplified(variant);
        boolean chess960 = CHESS960.contains(name);
        if (!chess960 && !STANDARD.contains(name) && !UNSTATED.contains(name)) {
            faults.add(FaultKind.UNKNOWN_VARIANT, variantAt, variant);
            return null;
        }
        if (!hasFen()) {
            if (chess960 || setUpAt >= 0) {
                faults.add(FaultKind.MISSING_FEN, chess960 ? variantAt : setUpAt, "");
            }
            return chess960 ? Position.chess960(518) : Position.standard();
        }
        try {
            Setup setup = Fen.parse(fen);
            return start(UNSTATED.contains(name) ? setup : setup.withChess960(chess960));
        } catch (FenException e) {
            faults.add(FaultKind.BAD_FEN, fenAt, fen, new Fault.NotAFen(e));
            return null;
        }
    }

    /** Rights that cannot be are a common slip, and dropping them is all that they can mean. */
    private @Nullable Position start(Setup setup) {
        List<SetupFault> found = setup.faults();
        boolean playable = found.stream()
                .allMatch(fault ->
                        fault.kind() == SetupFault.Kind.CASTLING_RIGHT || fault.kind() == SetupFault.Kind.EN_PASSANT);
        if (!found.isEmpty()) {
            faults.add(playable ? FaultKind.ODD_FEN : FaultKind.BAD_FEN, fenAt, fen, new Fault.Impossible(found));
        }
        if (found.stream().allMatch(fault -> fault.kind().waivable())) {
            diagram = setup.toLoosePosition();
        }
        return playable ? diagram : null;
    }

    private static String simplified(String name) {
        StringBuilder simple = new StringBuilder();
        name.toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .forEach(simple::appendCodePoint);
        return simple.toString();
    }

    /** What to show of a game that cannot be played: its position if that can be drawn, such as one without kings. */
    Position diagram() {
        return diagram;
    }

    boolean hasFen() {
        return !fen.isEmpty() && !fen.equals("?");
    }

    /** The Result tag in its standard spelling, or null if there is none that has one. */
    @Nullable
    String result() {
        return result;
    }

    /** Whether this word is the "0-0" of a game that both players lost, and not castling. */
    boolean isForfeit(String word) {
        return forfeit && word.equals("0-0");
    }

    boolean isComplete() {
        return complete;
    }

    int lastTagAt() {
        return lastTagAt;
    }
}
