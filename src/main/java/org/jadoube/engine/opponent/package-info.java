/** The opponents: each level's strength and style, and the model of how people move. */
@NullMarked
package org.jadoube.engine.opponent;

import org.jspecify.annotations.NullMarked;
