/** Actions, the buttons and menu items that are made from them, and the small controls that every screen uses. */
@NullMarked
package org.jadoube.ui.controls;

import org.jspecify.annotations.NullMarked;
