/** Our own search and evaluation. Knows nothing of levels or of UCI. */
@NullMarked
package org.jadoube.engine.search;

import org.jspecify.annotations.NullMarked;
