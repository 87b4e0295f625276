/** A class, its homework and its tournaments, and how they are stored. Knows nothing of the window. */
@NullMarked
package org.jadoube.club;

import org.jspecify.annotations.NullMarked;
