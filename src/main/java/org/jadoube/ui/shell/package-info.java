/** The window around the screens: launch, wiring, menus, notices, settings, help and quitting. */
@NullMarked
package org.jadoube.ui.shell;

import org.jspecify.annotations.NullMarked;
