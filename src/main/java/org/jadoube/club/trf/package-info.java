/** Reads and writes TRF, which is FIDE's format for exchanging tournaments. */
@NullMarked
package org.jadoube.club.trf;

import org.jspecify.annotations.NullMarked;
