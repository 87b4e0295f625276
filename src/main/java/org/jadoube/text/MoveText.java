package org.jadoube.text;

import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Collectors;
import org.jadoube.coach.Audience.MoveStyle;
import org.jadoube.game.Annotations;
import org.jadoube.language.Language;
import org.jadoube.notation.San;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;

/** A move in words, and as the notation panel shows it. */
public final class MoveText {
    private static final ResourceBundle GLYPHS = ResourceBundle.getBundle("org.jadoube.text.glyphs", Locale.ROOT);
    private static final Words RULES = Words.of("rules");

    private MoveText() {}

    /** A legal move with the piece letters of the language in use. It is for people to read, and never for a file. */
    public static String written(Position position, Move move) {
        return letters(San.write(position, move));
    }

    /** The same for a numbered line. */
    public static String line(Position start, List<Move> moves) {
        return letters(San.line(start, moves));
    }

    /** The same for moves in English SAN. */
    public static String letters(String san) {
        return Language.current().letters().write(san);
    }

    /** A legal move as "Nxe5", or as "knight takes pawn on e5". */
    public static String name(Position position, Move move, MoveStyle style) {
        if (style == MoveStyle.NOTATION) {
            return written(position, move);
        }
        Role role = position.pieceAt(move.from()).orElseThrow().role();
        boolean twins = position.squaresOf(position.turn(), role).stream()
                .anyMatch(other ->
                        other != move.from() && position.isLegal(new Move(other, move.to(), move.promotion())));
        return RULES.sentence("words.move")
                .move(position, move)
                .with("twins", twins)
                .asWritten();
    }

    /** For a voice or a screen reader: "Knight to f3, check." */
    public static String spoken(Position position, Move move) {
        if (move.isPass()) {
            return RULES.sentence("spoken.pass").with("side", position.turn()).text();
        }
        Position after = position.play(move);
        return RULES.sentence("spoken.move")
                .with("move", name(position, move, MoveStyle.WORDS))
                .with("check", after.isCheckmate() ? "mate" : after.isCheck())
                .text();
    }

    /** The symbol of a numeric annotation glyph, such as "!?" for 5, or "$n" where it has none. */
    public static String glyph(int number) {
        return GLYPHS.containsKey("glyph." + number) ? GLYPHS.getString("glyph." + number) : "$" + number;
    }

    /** Marks such as "!" cling to the move, and assessments stand apart. */
    public static String glyphs(List<Integer> numbers) {
        return numbers.stream()
                .sorted()
                .map(number -> (number <= 6 ? "" : " ") + glyph(number))
                .collect(Collectors.joining());
    }

    /** A result as books print it: "½–½". */
    public static String result(String mark) {
        return mark.replace("1/2", "½").replace('-', '–');
    }

    /** The evaluation in a move's comments, such as "+0.35" or "#−3"; or nothing. */
    public static String evaluation(Annotations notes) {
        return notes.evaluation()
                .map(score -> score.matches("[#-].*|[0.]*") ? score.replace('-', '−') : "+" + score)
                .map(score -> score.replace(
                        '.', DecimalFormatSymbols.getInstance(Language.region()).getDecimalSeparator()))
                .orElse("");
    }

    /** The number before a move in running text: "12." or "12…", or nothing for Black's move straight after White's. */
    public static String number(Position position, boolean beginsRun) {
        return beginsRun || position.turn() == Side.WHITE ? San.number(position).replace("...", "…") : "";
    }

    /** SAN with figurines for its piece letters. */
    public static String figurines(String san) {
        return san.replace('K', '♚')
                .replace('Q', '♛')
                .replace('R', '♜')
                .replace('B', '♝')
                .replace('N', '♞');
    }
}
