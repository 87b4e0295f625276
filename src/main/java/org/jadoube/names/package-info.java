/** How people's names are read and compared, in files, searches and the list of people. */
@NullMarked
package org.jadoube.names;

import org.jspecify.annotations.NullMarked;
