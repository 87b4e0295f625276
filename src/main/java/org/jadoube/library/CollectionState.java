package org.jadoube.library;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jadoube.library.edit.GameCollection;
import org.jspecify.annotations.Nullable;

/** An open collection at one moment. A share is how much of the work is done, from 0 to 1. */
public sealed interface CollectionState {
    /** Nobody has asked for its games yet. */
    record Unread() implements CollectionState {}

    /**
     * The file is being read.
     *
     * @param contents the games found so far, or those of the reading before, if there are any
     */
    record Loading(@Nullable Contents contents, int found, double share) implements CollectionState {}

    /**
     * All its games are listed, and it takes commands.
     *
     * @param indexing the share of the index that is built, while that is under way
     */
    record Ready(Contents contents, OptionalDouble indexing) implements CollectionState {}

    /** Its games are being written, to its own file or to another. */
    record Saving(Contents contents, Path target, double share) implements CollectionState {}

    /**
     * No game could be read.
     *
     * @param cause null if the user stopped the reading before any game was found
     */
    record Failed(@Nullable Throwable cause) implements CollectionState {}

    default @Nullable Contents contents() {
        return null;
    }

    default Optional<GameCollection> games() {
        return Optional.ofNullable(contents()).map(Contents::games);
    }

    /** Whether it has this ability, though it may have to finish some work first. */
    default boolean has(Ability ability) {
        Contents now = contents();
        return now != null && now.abilities().contains(ability);
    }

    /** Whether it can do this at once. */
    default boolean can(Ability ability) {
        return isReady() && has(ability);
    }

    /** How much of the reading or the indexing is done, while either is under way. */
    default OptionalDouble progress() {
        if (this instanceof Loading loading) {
            return OptionalDouble.of(loading.share);
        }
        return this instanceof Ready ready ? ready.indexing : OptionalDouble.empty();
    }

    default boolean isReady() {
        return this instanceof Ready;
    }
}
