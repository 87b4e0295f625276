/** The pages on which a tournament is set up, run and projected. */
@NullMarked
package org.jadoube.ui.club.tournament;

import org.jspecify.annotations.NullMarked;
