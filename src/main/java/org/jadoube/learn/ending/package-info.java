/** The endings trainer: which endings there are, and fresh positions of each. */
@NullMarked
package org.jadoube.learn.ending;

import org.jspecify.annotations.NullMarked;
