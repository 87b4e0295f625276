/** Who plays whom, as pure functions of what has happened so far. Points are counted in halves. */
@NullMarked
package org.jadoube.club.pairing;

import org.jspecify.annotations.NullMarked;
