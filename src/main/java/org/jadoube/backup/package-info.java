/** Packs the data folder into one file, and joins such a file to the folder. Knows nothing of the window. */
@NullMarked
package org.jadoube.backup;

import org.jspecify.annotations.NullMarked;
