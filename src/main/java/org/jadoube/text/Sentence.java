package org.jadoube.text;

import com.ibm.icu.text.MessageFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jadoube.language.Language;
import org.jadoube.language.Terms;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/**
 * One whole sentence of a bundle, being given its named arguments for ICU's MessageFormat. A piece or a side is passed by its name
 * and never as a phrase, so that a translation can choose its own articles and genders with {@code select}.
 */
public final class Sentence {
    private static final Pattern PLAIN_ARGUMENT = Pattern.compile("\\{(\\w+)}");
    private static final Pattern ANY_OTHER_BRACE = Pattern.compile("\\{(?!\\w+})");

    /** Each message is parsed once. A format serves one thread at a time. */
    private static final Map<Source, MessageFormat> PARSED = new ConcurrentHashMap<>();

    private record Source(Language language, Locale region, String pattern) {
        MessageFormat parse() {
            return new MessageFormat(Terms.expand(language, pattern), region);
        }
    }

    private final String pattern;
    private final Language language;
    private final Map<String, Object> arguments = new HashMap<>();

    Sentence(String pattern, Language language) {
        this.pattern = pattern;
        this.language = language;
    }

    /** A constant is passed as its name in small letters, a flag as "true" or "false", and null as "none". */
    public Sentence with(String name, @Nullable Object value) {
        if (value instanceof Enum<?> constant) {
            arguments.put(name, constant.name().toLowerCase(Locale.ROOT));
        } else {
            arguments.put(name, value instanceof Number ? value : Objects.toString(value, "none"));
        }
        return this;
    }

    /** Passes the piece on a square as {@code name}, and the square as {@code nameSquare}. */
    public Sentence piece(String name, Position position, @Nullable Square square) {
        Role role = square == null
                ? null
                : position.pieceAt(square).map(Piece::role).orElse(null);
        return with(name, role).with(name + "Square", square);
    }

    /**
     * Passes a legal move as piece, from, square, victim, promotion, wing, and how: castle, take, jump or go. The flags are check,
     * passant, and trade, for a piece that takes its own kind.
     */
    public Sentence move(Position position, Move move) {
        Role role = position.pieceAt(move.from()).orElseThrow().role();
        String how = role == Role.KNIGHT ? "jump" : "go";
        if (position.isCastling(move)) {
            how = "castle";
        } else if (position.isCapture(move)) {
            how = "take";
        }
        return with("piece", role)
                .with("from", move.from())
                .with("square", position.landing(move))
                .with("victim", position.captured(move).orElse(null))
                .with("passant", position.isEnPassant(move))
                .with("trade", position.captured(move).equals(Optional.of(role)))
                .with("promotion", move.promotion())
                .with("check", position.play(move).isCheck())
                .with("wing", move.to().file() > move.from().file() ? "king" : "queen")
                .with("how", how);
    }

    /** Passes how many pieces stand on some squares as none, one, two or more, the first two of those pieces, and all the "squares". */
    Sentence pieces(String count, String first, Position position, List<Square> squares) {
        return with(count, List.of("none", "one", "two", "more").get(Math.min(3, squares.size())))
                .piece(first, position, squares.isEmpty() ? null : squares.get(0))
                .piece("second", position, squares.size() < 2 ? null : squares.get(1))
                .with(
                        "squares",
                        Words.list(squares.stream().map(Square::toString).toList()));
    }

    /** Passes a player as "white" or "black" if they have no name, and else as "named". For "player", the name is in "playerName". */
    public Sentence player(String name, Side side, String called) {
        return with(name, called.isEmpty() ? side : "named").with(name + "Name", called);
    }

    /** Passes points as they are written, such as "2½", with the number of their halves. For "points", that is in "pointsHalves". */
    public Sentence points(String name, int halves) {
        return with(name, Words.halves(halves)).with(name + "Halves", halves);
    }

    /** Passes "you", which is true if the sentence is said to the player whom it is about, and false if to the opponent. The flags "past" and "named" are false until they are given. */
    public Sentence saidTo(boolean thePlayer) {
        return with("you", thePlayer).with("past", false).with("named", false);
    }

    /** The sentence, with a capital letter. */
    public String text() {
        return Words.capitalised(asWritten());
    }

    /** For a name, or a sentence that begins with notation, whose case carries meaning. */
    public String asWritten() {
        if (pattern.indexOf('{') < 0) {
            return pattern;
        }
        // Most messages only have blanks to fill, and so need not wait for ICU to load.
        if (!ANY_OTHER_BRACE.matcher(pattern).find()) {
            return PLAIN_ARGUMENT.matcher(pattern).replaceAll(blank -> Matcher.quoteReplacement(plain(blank.group(1))));
        }
        MessageFormat format = PARSED.computeIfAbsent(
                new Source(
                        language, language.equals(Language.current()) ? Language.region() : language.home(), pattern),
                Source::parse);
        assert arguments.keySet().containsAll(format.getArgumentNames())
                : pattern + " was given only " + arguments.keySet();
        synchronized (format) {
            return format.format(arguments);
        }
    }

    private String plain(String name) {
        Object value = arguments.get(name);
        assert value != null : pattern + " was given no " + name;
        if (value instanceof Double fraction) {
            return Words.decimal(fraction, 0, 3);
        }
        return value instanceof Number whole ? Words.number(whole.longValue()) : String.valueOf(value);
    }
}
