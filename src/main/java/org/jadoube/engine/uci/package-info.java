/** The Universal Chess Interface, both ways: a client for outside engines and a server for ours. Knows no window. */
@NullMarked
package org.jadoube.engine.uci;

import org.jspecify.annotations.NullMarked;
