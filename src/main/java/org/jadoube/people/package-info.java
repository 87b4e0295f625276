/** Who plays here, and each one's record and rating. Knows lessons only by their ids. */
@NullMarked
package org.jadoube.people;

import org.jspecify.annotations.NullMarked;
