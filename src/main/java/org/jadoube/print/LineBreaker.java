package org.jadoube.print;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Breaks a paragraph into lines all at once, as TeX does, so that its spaces are as even as they can be. */
final class LineBreaker {
    /** How much of its width a space may give up in a justified line. */
    static final float SHRINK = 0.25f;

    /** A hyphen is as bad as a line whose spaces are about twice their width. */
    private static final double HYPHEN_COST = 1.2;

    /** One line. Its width is that of its words, without the spaces between them. */
    record Line(List<Block.Word> words, float width) {}

    /** What follows a piece of a word. A line may end after any piece. */
    private enum Joint {
        SPACE,
        HYPHEN,
        NOTHING
    }

    private record Piece(String text, Typeface face, float width, Joint joint) {}

    private final PageFonts fonts;
    private final Block.Paragraph paragraph;
    private final float room;
    private final List<Piece> pieces = new ArrayList<>();

    private LineBreaker(PageFonts fonts, Block.Paragraph paragraph, float room) {
        this.fonts = fonts;
        this.paragraph = paragraph;
        this.room = room;
    }

    static List<Line> lines(PageFonts fonts, Block.Paragraph paragraph, float room) throws IOException {
        LineBreaker breaker = new LineBreaker(fonts, paragraph, room - paragraph.indent());
        for (Block.Word word : paragraph.words()) {
            breaker.split(word);
        }
        return breaker.lines(breaker.bestStarts());
    }

    private void split(Block.Word word) throws IOException {
        String text = word.text();
        List<Integer> hyphens = word.hyphenated() ? Hyphens.in(text) : List.of();
        boolean tooWide = width(text, word.face()) > room;
        int start = 0;
        for (int at = 1; at < text.length(); at++) {
            boolean hyphen = hyphens.contains(at);
            boolean free = Character.isIdeographic(text.codePointAt(at))
                    || (word.hyphenated()
                            && at > 2
                            && text.charAt(at - 1) == '-'
                            && Character.isLetter(text.charAt(at - 2))
                            && text.length() - at > 3)
                    || (tooWide && !Character.isLowSurrogate(text.charAt(at)));
            if (hyphen || free) {
                add(text.substring(start, at), word.face(), hyphen ? Joint.HYPHEN : Joint.NOTHING);
                start = at;
            }
        }
        add(text.substring(start), word.face(), Joint.SPACE);
    }

    private void add(String text, Typeface face, Joint joint) throws IOException {
        pieces.add(new Piece(text, face, width(text, face), joint));
    }

    /** For each place at which a line may end, where that line begins in the best setting of all before it. */
    private int[] bestStarts() throws IOException {
        float space = width(" ", Typeface.TEXT);
        float hyphen = width("-", Typeface.TEXT);
        float give = paragraph.alignment() == Block.Alignment.JUSTIFIED ? SHRINK * space : 0;
        double[] costs = new double[pieces.size() + 1];
        int[] starts = new int[pieces.size() + 1];
        for (int end = 1; end <= pieces.size(); end++) {
            boolean broken = pieces.get(end - 1).joint == Joint.HYPHEN;
            boolean last = end == pieces.size() && paragraph.alignment() != Block.Alignment.CENTRED;
            float natural = broken ? hyphen : 0;
            int gaps = 0;
            costs[end] = Double.MAX_VALUE;
            for (int start = end - 1; start >= 0; start--) {
                boolean gap = start < end - 1 && pieces.get(start).joint == Joint.SPACE;
                gaps += gap ? 1 : 0;
                natural += pieces.get(start).width + (gap ? space : 0);
                if (natural - gaps * give > room && start < end - 1) {
                    break;
                }
                double strain = natural > room
                        ? (natural - room) / (2 * SHRINK * space * Math.max(1, gaps))
                        : last ? 0 : (room - natural) / (space * Math.max(1, gaps));
                boolean twice = broken && start > 0 && pieces.get(start - 1).joint == Joint.HYPHEN;
                double cost = costs[start]
                        + 0.1
                        + strain * strain * strain
                        + (broken ? HYPHEN_COST : 0)
                        + (twice ? 4 * HYPHEN_COST : 0);
                if (cost < costs[end]) {
                    costs[end] = cost;
                    starts[end] = start;
                }
            }
        }
        return starts;
    }

    private List<Line> lines(int[] starts) throws IOException {
        List<Line> lines = new ArrayList<>();
        for (int end = pieces.size(); end > 0; end = starts[end]) {
            List<Block.Word> words = new ArrayList<>();
            StringBuilder word = new StringBuilder();
            float width = 0;
            for (int at = starts[end]; at < end; at++) {
                Piece piece = pieces.get(at);
                word.append(piece.text).append(at == end - 1 && piece.joint == Joint.HYPHEN ? "-" : "");
                if (piece.joint == Joint.SPACE || at == end - 1) {
                    words.add(new Block.Word(word.toString(), piece.face, false));
                    width += width(word.toString(), piece.face);
                    word.setLength(0);
                }
            }
            lines.add(new Line(words, width));
        }
        Collections.reverse(lines);
        return lines;
    }

    private float width(String text, Typeface face) throws IOException {
        return fonts.width(text, face, paragraph.points());
    }
}
