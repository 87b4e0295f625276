/** The patterns that win games, read from a line of play with no search, and how hard a line is to find. */
@NullMarked
package org.jadoube.coach.tactics;

import org.jspecify.annotations.NullMarked;
