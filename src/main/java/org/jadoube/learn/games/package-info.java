/** A person's own games, and what their mistakes have in common. */
@NullMarked
package org.jadoube.learn.games;

import org.jspecify.annotations.NullMarked;
