/** A tab for each open collection, where the user is in it, and what can be done with its file. */
@NullMarked
package org.jadoube.ui.games.tabs;

import org.jspecify.annotations.NullMarked;
