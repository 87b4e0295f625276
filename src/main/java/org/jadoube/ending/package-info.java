/** Exact results of the endings with three or four men, worked backwards from the mates. */
@NullMarked
package org.jadoube.ending;

import org.jspecify.annotations.NullMarked;
