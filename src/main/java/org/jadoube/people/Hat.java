package org.jadoube.people;

import org.jadoube.store.Setting;

/** Things for a face to wear. The names are stored. */
public enum Hat {
    NONE,
    PARTY,
    BOW,
    PIRATE,
    FLOWERS,
    HELMET,
    WIZARD,
    TOP_HAT,
    CROWN;

    public static final Setting<Hat> SETTING = Setting.choice("hat", NONE);
}
