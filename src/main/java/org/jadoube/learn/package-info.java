/**
 * The course, the judging of its exercises, and the plan of each day's practice. It knows nothing of screens: an
 * {@link org.jadoube.learn.Attempt} takes answers and gives back pictures.
 */
@NullMarked
package org.jadoube.learn;

import org.jspecify.annotations.NullMarked;
