/** The models that every screen shares: settings, people, messages and questions. */
@NullMarked
package org.jadoube.ui.common;

import org.jspecify.annotations.NullMarked;
