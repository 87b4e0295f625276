package org.jadoube.library.search;

import org.apache.commons.lang3.math.NumberUtils;
import org.jadoube.game.GameDate;
import org.jadoube.language.OpeningNames;
import org.jadoube.library.index.GameRow;

/** What the table of games can show and be sorted by, in the order in which it shows them. */
public enum GameColumn {
    NUMBER,
    DIAGRAM,
    CHAPTER,
    CAPTION,
    WHITE,
    WHITE_RATING,
    BLACK,
    BLACK_RATING,
    RESULT,
    LENGTH,
    DATE,
    EVENT,
    ROUND,
    ECO,
    OPENING,
    NOTES,
    FAULT;

    /** The text of a cell. The number, the diagram and the marks have none of their own. */
    public String text(GameRow row) {
        return switch (this) {
            case WHITE -> row.white();
            case BLACK -> row.black();
            case WHITE_RATING, BLACK_RATING, LENGTH -> figure(row) == 0 ? "" : Integer.toString(figure(row));
            case RESULT -> row.result();
            case DATE -> row.date();
            case EVENT -> row.event();
            case ROUND -> row.round();
            case ECO -> row.shownEco();
            case OPENING -> OpeningNames.local(row.shownOpening());
            // Lichess writes a chapter's name into the event, after the study's.
            case CHAPTER -> row.chapter().isEmpty() ? row.event().replaceFirst("^.*?: ", "") : row.chapter();
            case CAPTION -> row.white().isEmpty() ? row.event() : row.white();
            case NUMBER, DIAGRAM, NOTES, FAULT -> "";
        };
    }

    /** What a cell's text is sorted as. A date that could be two is taken with its day first. */
    String sortedAs(String text) {
        return this == DATE
                ? GameDate.readings(text).stream()
                        .map(date -> Integer.toString(100_000_000 + date.first()))
                        .findFirst()
                        .orElse(text.isEmpty() ? "" : "~" + text)
                : text;
    }

    /** Whether it is sorted by {@link #figure}, and not by its text. */
    boolean isFigure() {
        return switch (this) {
            case WHITE_RATING, BLACK_RATING, LENGTH, ROUND, DIAGRAM, NOTES, FAULT -> true;
            default -> false;
        };
    }

    /** Zero where the cell is empty. A diagram counts its pieces. */
    int figure(GameRow row) {
        return switch (this) {
            case WHITE_RATING -> row.whiteRating();
            case BLACK_RATING -> row.blackRating();
            case LENGTH -> (row.play().plies() + 1) / 2;
            case ROUND -> roundOrder(row.round());
            case DIAGRAM ->
                (int) row.fen()
                        .chars()
                        .takeWhile(letter -> letter != ' ')
                        .filter(Character::isLetter)
                        .count();
            case NOTES -> row.play().annotated() ? 1 : 0;
            case FAULT -> row.mark() == GameRow.Soundness.FAULTY ? 1 : 0;
            default -> 0;
        };
    }

    /** Round 2 comes before round 10, and 3.9 before 3.10. A round that is no number comes after them all. */
    private static int roundOrder(String round) {
        int dot = round.indexOf('.');
        int first = NumberUtils.toInt(dot < 0 ? round : round.substring(0, dot), Short.MAX_VALUE);
        int board = dot < 0 ? 0 : NumberUtils.toInt(round.substring(dot + 1));
        return round.isEmpty()
                ? 0
                : 1 + (Math.max(0, Math.min(first, 30_000)) << 16) + Math.max(0, Math.min(board, 0xFFFF));
    }
}
