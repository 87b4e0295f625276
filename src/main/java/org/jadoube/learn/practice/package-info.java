/** Practice outside the courses: the daily cards, one's own mistakes, a file's moves and the free board. */
@NullMarked
package org.jadoube.learn.practice;

import org.jspecify.annotations.NullMarked;
