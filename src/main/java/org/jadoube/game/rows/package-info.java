/** A game's tree laid out as the rows of a score sheet, with its variations folded or open. */
@NullMarked
package org.jadoube.game.rows;

import org.jspecify.annotations.NullMarked;
