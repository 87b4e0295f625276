/** Finding, filtering and sorting the games of a collection. */
@NullMarked
package org.jadoube.library.search;

import org.jspecify.annotations.NullMarked;
