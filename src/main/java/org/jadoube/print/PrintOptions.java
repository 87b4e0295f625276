package org.jadoube.print;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jadoube.game.Game;
import org.jadoube.rules.Side;
import org.jadoube.text.MoveText;

/**
 * How pages are to look.
 *
 * @param title it may be empty
 * @param perPage how many positions a worksheet has to a page; one of {@link #PER_PAGE}
 */
public record PrintOptions(PageKind kind, String title, Paper paper, int perPage, Pieces pieces, Bottom bottom) {
    public static final List<Integer> PER_PAGE = List.of(1, 2, 4, 6, 9, 12);
    public static final int USUAL_PER_PAGE = 6;
    public static final int LONGEST_TITLE = 200;

    public enum PageKind {
        GAMES,
        WORKSHEET,
        SCORE_SHEET
    }

    /** How a move names its piece. */
    public enum Pieces {
        FIGURINES,
        LETTERS
    }

    /** Which side of a diagram is nearest the reader. */
    public enum Bottom {
        /** The side that the game asks for; else White in a book, and the side to move in a worksheet. */
        AUTOMATIC,
        WHITE,
        BLACK;

        public Side of(Game game, Side usual) {
            return switch (this) {
                case AUTOMATIC -> game.tags().orientation().orElse(usual);
                case WHITE -> Side.WHITE;
                case BLACK -> Side.BLACK;
            };
        }
    }

    public static PrintOptions usual(PageKind kind, String title) {
        return new PrintOptions(kind, title, Paper.local(), USUAL_PER_PAGE, Pieces.FIGURINES, Bottom.AUTOMATIC);
    }

    /** SAN as it is printed. Hollow figurines are easier to tell apart on paper than solid ones. */
    String move(String san) {
        return pieces == Pieces.LETTERS ? MoveText.letters(san) : StringUtils.replaceChars(san, "KQRBN", "♔♕♖♗♘");
    }
}
