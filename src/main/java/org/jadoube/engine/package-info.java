/** What every engine is asked, and what it answers: limits, scores and lines. */
@NullMarked
package org.jadoube.engine;

import org.jspecify.annotations.NullMarked;
