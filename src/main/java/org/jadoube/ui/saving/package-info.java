/** Asks where to save, and turns each outcome of the library into a question or a notice. */
@NullMarked
package org.jadoube.ui.saving;

import org.jspecify.annotations.NullMarked;
