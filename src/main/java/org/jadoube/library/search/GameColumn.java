package org.jadoube.library.search;

import org.jadoube.library.index.GameRow;

/** What the table of games can show and be sorted by. */
public enum GameColumn {
    NUMBER,
    WHITE,
    WHITE_RATING,
    BLACK,
    BLACK_RATING,
    RESULT,
    DATE,
    EVENT,
    OPENING,
    FAULT;

    /** The text of a cell. The number and the mark for faults have none of their own. */
    public String text(GameRow row) {
        return switch (this) {
            case WHITE -> row.white();
            case BLACK -> row.black();
            case WHITE_RATING -> row.whiteRating() == 0 ? "" : Integer.toString(row.whiteRating());
            case BLACK_RATING -> row.blackRating() == 0 ? "" : Integer.toString(row.blackRating());
            case RESULT -> row.result();
            case DATE -> row.date();
            case EVENT -> row.event();
            case OPENING -> row.opening();
            case NUMBER, FAULT -> "";
        };
    }
}
