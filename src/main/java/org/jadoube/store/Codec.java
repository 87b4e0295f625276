package org.jadoube.store;

/** How a stored value is written as text. The text carries its format's version. */
public interface Codec<T> {
    /** The value of a file that is not there. */
    T empty();

    /** Any runtime exception means that the text is damaged. */
    T read(String text) throws NewerFormatException;

    String write(T value);
}
