/** What all teaching shares: the notation of lesson files, and which lesson teaches which rule. */
@NullMarked
package org.jadoube.learn;

import org.jspecify.annotations.NullMarked;
