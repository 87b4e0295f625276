/** Opens a file as text: unpacks archives, and names the encoding. Knows no grammar. */
@NullMarked
package org.jadoube.pgn.input;

import org.jspecify.annotations.NullMarked;
