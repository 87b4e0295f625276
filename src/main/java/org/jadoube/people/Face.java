package org.jadoube.people;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;

/** The pictures that a person can choose from. The names are stored. */
public enum Face {
    SUN,
    MOON,
    STAR,
    CLOUD,
    FLOWER,
    PLANET,
    PIGTAILS,
    CURLS,
    CAP,
    BOB,
    SPIKES,
    HEADSCARF,
    BUNS,
    GLASSES,
    LONG_HAIR,
    BEARD,
    SILVER_BUN,
    MOUSTACHE;

    /** For someone who has not chosen: the least used of the faces that suit anybody. */
    static Face spare(List<Face> taken) {
        return EnumSet.range(SUN, PLANET).stream()
                .min(Comparator.comparing(face -> Collections.frequency(taken, face)))
                .orElseThrow();
    }
}
