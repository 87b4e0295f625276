/** The courses and their lessons, read from text files, and how far a person has come in them. */
@NullMarked
package org.jadoube.learn.course;

import org.jspecify.annotations.NullMarked;
