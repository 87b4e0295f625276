package org.jadoube.library;

import java.nio.charset.Charset;
import java.util.Set;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.pgn.input.EncodingGuess;
import org.jspecify.annotations.Nullable;

/**
 * What a collection holds at one moment, and what can be done with it.
 *
 * @param encodingChosen whether the user has said what the file is read as
 * @param guess what it was taken for, if it is not Unicode and they have not
 */
public record Contents(
        GameCollection games,
        Set<Ability> abilities,
        Charset encoding,
        boolean encodingChosen,
        @Nullable EncodingGuess guess) {
    public Contents {
        abilities = Set.copyOf(abilities);
    }
}
