package org.jadoube.pgn.parse;

/** The text of comments, between the file and the tree. */
public final class Comments {
    private Comments() {}

    /** Undoes the file's line wrapping: each run of space becomes one, except that an empty line parts paragraphs. */
    public static String tidy(String text) {
        StringBuilder tidy = new StringBuilder(text.length());
        int breaks = 0;
        boolean gap = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c <= ' ') {
                gap = true;
                breaks += c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1)) ? 1 : 0;
            } else {
                tidy.append(!gap || tidy.isEmpty() ? "" : breaks > 1 ? "\n\n" : " ")
                        .append(c);
                gap = false;
                breaks = 0;
            }
        }
        return tidy.toString();
    }

    /** As PGN on one line, with what must follow it. Only a semicolon comment can hold a closing brace. */
    public static String enclosed(String comment) {
        String line = tidy(comment).replace("\n\n", " ");
        return line.indexOf('}') >= 0 ? "; " + line + "\n" : "{" + line + "} ";
    }
}
