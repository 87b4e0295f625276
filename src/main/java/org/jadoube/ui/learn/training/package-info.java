/** Learn's pages for an improver: the weak spots of their games, their openings, and endings. */
@NullMarked
package org.jadoube.ui.learn.training;

import org.jspecify.annotations.NullMarked;
