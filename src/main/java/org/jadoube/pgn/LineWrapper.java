package org.jadoube.pgn;

import org.jadoube.pgn.parse.Comments;

/** Lays movetext out in lines of under 80 characters, none of which could be taken for a tag or an escape. */
final class LineWrapper {
    private static final int WIDTH = 79;

    private final StringBuilder text = new StringBuilder();
    private int lineStart;

    /** Where the line may be broken: the last space between two words. */
    private int lastGap = -1;

    private boolean opening;

    void word(String word) {
        if (!opening && text.length() > lineStart) {
            lastGap = text.length();
            text.append(' ');
        }
        opening = false;
        glue(word);
    }

    void open() {
        word("(");
        opening = true;
    }

    void close() {
        glue(")");
    }

    void comment(String comment) {
        String tidy = Comments.tidy(comment);
        if (tidy.indexOf('}') >= 0) {
            verbatim(Comments.enclosed(tidy));
        } else if (!tidy.isEmpty()) {
            braced(tidy);
        }
    }

    /** Text whose own line breaks must stay. */
    void verbatim(String lines) {
        int firstEnd = lines.indexOf('\n');
        word(firstEnd < 0 ? lines : lines.substring(0, firstEnd));
        if (firstEnd >= 0) {
            text.append(lines, firstEnd, lines.length());
            lineStart = text.lastIndexOf("\n") + 1;
        }
    }

    private void braced(String comment) {
        boolean inCommand = false;
        for (int from = 0, to; from < comment.length(); from = to + (comment.startsWith("\n", to) ? 2 : 1)) {
            to = from;
            while (to < comment.length() && comment.charAt(to) > ' ') {
                to++;
            }
            String word = comment.substring(from, to);
            if (from == 0) {
                word("{" + word);
            } else if (inCommand || word.startsWith("[") || word.startsWith("%")) {
                glue(" " + word);
            } else {
                if (comment.charAt(from - 1) == '\n') {
                    lineStart = text.append("\n\n").length();
                }
                word(word);
            }
            inCommand = word.lastIndexOf("[%") > word.lastIndexOf(']');
        }
        glue("}");
    }

    private void glue(String more) {
        text.append(more);
        if (text.length() - lineStart > WIDTH && lastGap > lineStart) {
            text.setCharAt(lastGap, '\n');
            lineStart = lastGap + 1;
        }
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
