/** The table of a collection's games, its search, and what can be done with the games in it. */
@NullMarked
package org.jadoube.ui.games.list;

import org.jspecify.annotations.NullMarked;
