/** Repertoires of openings, and what to train of them next. */
@NullMarked
package org.jadoube.learn.opening;

import org.jspecify.annotations.NullMarked;
