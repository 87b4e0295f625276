/** The index of a file of games: its rows, its main lines and the tree that they make, and the cache that keeps them. */
@NullMarked
package org.jadoube.library.index;

import org.jspecify.annotations.NullMarked;
