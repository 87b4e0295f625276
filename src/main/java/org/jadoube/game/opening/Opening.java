package org.jadoube.game.opening;

/** An opening's full name, such as "Sicilian Defence: Najdorf Variation". */
public record Opening(String name) {
    /** The name without its variation: "Sicilian Defence". */
    public String family() {
        int colon = name.indexOf(':');
        return colon < 0 ? name : name.substring(0, colon);
    }
}
