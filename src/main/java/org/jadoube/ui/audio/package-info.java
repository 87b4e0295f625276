/** Sounds, and reading aloud. */
@NullMarked
package org.jadoube.ui.audio;

import org.jspecify.annotations.NullMarked;
