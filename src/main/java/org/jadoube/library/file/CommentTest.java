package org.jadoube.library.file;

/** Words to look for in a game's comments. Equal tests find the same games. */
public interface CommentTest {
    /** Returns one bit for each word that a comment holds. */
    int metBy(String comment);

    /** Whether these bits stand for all the words. */
    boolean areAll(int met);
}
