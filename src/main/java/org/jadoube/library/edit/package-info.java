/** Editing games, and keeping the edits as drafts until they are saved. */
@NullMarked
package org.jadoube.library.edit;

import org.jspecify.annotations.NullMarked;
