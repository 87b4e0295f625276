/** A game for someone who has no chess program: a web page, an animation or a picture. Knows nothing of the window. */
@NullMarked
package org.jadoube.share;

import org.jspecify.annotations.NullMarked;
