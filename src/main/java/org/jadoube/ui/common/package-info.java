/** What every screen shares: settings, messages, questions, saving, sounds, actions and a few small controls. */
@NullMarked
package org.jadoube.ui.common;

import org.jspecify.annotations.NullMarked;
