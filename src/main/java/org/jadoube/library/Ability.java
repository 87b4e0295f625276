package org.jadoube.library;

/** Something that can be done with a collection as it stands. */
public enum Ability {
    /** It has edits, or no file of the user's yet. */
    SAVE,
    SAVE_AS,
    DISCARD_EDITS,
    ADD_GAMES,
    ADD_POSITIONS,
    DELETE,
    REORDER,
    UNDO,
    CHOOSE_ENCODING
}
