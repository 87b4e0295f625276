package org.jadoube.store;

/** What a file holds, for telling the user what is unsaved or damaged. */
public enum DataKind {
    LIVE_GAME,
    MY_GAMES,
    SETTINGS,
    PROGRESS,
    ENGINES,
    EDITS,
    TOURNAMENT,
    HOMEWORK,

    /** A file that the user named, outside the data folder. */
    USER_FILE
}
