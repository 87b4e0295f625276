package org.jadoube.people;

/** Stands for one person whatever their name is changed to. It is safe as part of a file's name. */
public record PersonId(String text) {
    public PersonId {
        if (!text.matches("[a-z0-9-]{1,100}")) {
            throw new IllegalArgumentException("No such person: " + text);
        }
    }
}
