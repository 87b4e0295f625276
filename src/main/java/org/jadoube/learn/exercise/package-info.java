/** The kinds of exercise, and the attempt that judges each answer. Knows nothing of courses. */
@NullMarked
package org.jadoube.learn.exercise;

import org.jspecify.annotations.NullMarked;
