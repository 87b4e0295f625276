/** The one way to work in the background. Knows no chess, and no window. */
@NullMarked
package org.jadoube.task;

import org.jspecify.annotations.NullMarked;
