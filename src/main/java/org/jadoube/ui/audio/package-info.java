/** Reading aloud, while the switch for it is on. */
@NullMarked
package org.jadoube.ui.audio;

import org.jspecify.annotations.NullMarked;
