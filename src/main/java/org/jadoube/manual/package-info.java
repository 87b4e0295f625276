/** The manual, read from the Markdown that is in the jar, so that Help needs no browser and no network. */
@NullMarked
package org.jadoube.manual;

import org.jspecify.annotations.NullMarked;
