/** Every open collection of games, and every change to one. Whatever is removed or replaced goes to the bin first. Knows nothing of the window. */
@NullMarked
package org.jadoube.library;

import org.jspecify.annotations.NullMarked;
