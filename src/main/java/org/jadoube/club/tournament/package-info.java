/** A tournament as an immutable value, with its standings and the sentences that explain them. */
@NullMarked
package org.jadoube.club.tournament;

import org.jspecify.annotations.NullMarked;
