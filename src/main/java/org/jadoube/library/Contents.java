package org.jadoube.library;

import java.nio.charset.Charset;
import java.util.Set;
import org.jadoube.library.edit.GameCollection;

/**
 * What a collection holds at one moment, and what can be done with it.
 *
 * @param encodingChosen whether the user has said what the file is read as
 */
public record Contents(GameCollection games, Set<Ability> abilities, Charset encoding, boolean encodingChosen) {
    public Contents {
        abilities = Set.copyOf(abilities);
    }
}
