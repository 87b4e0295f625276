/** Files that survive kills, full disks and a second running copy. Imports nothing of ours, and knows no chess. */
@NullMarked
package org.jadoube.store;

import org.jspecify.annotations.NullMarked;
