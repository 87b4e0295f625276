/** Club: the class, its homework, and the way to its tournaments. */
@NullMarked
package org.jadoube.ui.club;

import org.jspecify.annotations.NullMarked;
