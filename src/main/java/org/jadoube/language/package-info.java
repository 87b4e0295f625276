/** Which language is in use, and its files of text. */
@NullMarked
package org.jadoube.language;

import org.jspecify.annotations.NullMarked;
