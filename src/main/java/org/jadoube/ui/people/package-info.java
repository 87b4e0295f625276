/** The People screen, with each person's page, and the form for a name and a face. */
@NullMarked
package org.jadoube.ui.people;

import org.jspecify.annotations.NullMarked;
