/** One file of games on the disk, of any size and in any encoding: finding its games, and writing it again with their bytes kept. */
@NullMarked
package org.jadoube.library.file;

import org.jspecify.annotations.NullMarked;
