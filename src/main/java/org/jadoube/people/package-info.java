/** Who learns on this computer, and each one's record. Knows lessons only by their ids. */
@NullMarked
package org.jadoube.people;

import org.jspecify.annotations.NullMarked;
