package org.jadoube.game;

import java.util.regex.Pattern;

/** The marks that other programs leave among the words of a comment. */
final class CommentMarks {
    private static final Pattern DIAGRAM =
            Pattern.compile("\\[#]|^\\s*+#\\s*+$|^\\s*+#\\s(?=\\p{Lu}\\p{L}{2})|(?<=[.!?]\\s|Diagram\\s)#\\s*+$");
    private static final Pattern HIDDEN = Pattern.compile("@@StartFEN@@[^@]{0,120}@@EndFEN@@");
    private static final Pattern WORDS_IN_COMMAND = Pattern.compile("\\[%cbm\\s++([^\\]\\[]*+)]");

    private CommentMarks() {}

    static boolean asksForDiagram(String comment) {
        return comment.indexOf('#') >= 0 && DIAGRAM.matcher(comment).find();
    }

    static String withoutDiagram(String comment) {
        return comment.indexOf('#') < 0 ? comment : DIAGRAM.matcher(comment).replaceAll("");
    }

    /** The comment with each mark turned into what it stands for. */
    static String readable(String comment) {
        String text = withoutDiagram(comment);
        if (text.contains("[%cbm")) {
            text = WORDS_IN_COMMAND.matcher(text).replaceAll("$1");
        }
        return !text.contains("@@")
                ? text
                : HIDDEN.matcher(text)
                        .replaceAll("")
                        .replace("@@StartBracket@@", "(")
                        .replace("@@EndBracket@@", ")")
                        .replace("@@StartSquare@@", "[")
                        .replace("@@EndSquare@@", "]");
    }
}
