package org.jadoube.library.index;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jadoube.game.Annotations;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.Tags;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.pgn.scan.KnownTag;
import org.jadoube.pgn.scan.ResultMarks;
import org.jadoube.pgn.scan.SourceLocation;
import org.jadoube.rules.Position;
import org.jadoube.rules.Setup;
import org.jadoube.rules.Side;

/**
 * Where a game lies in its file, and what a table shows of it. Unknown values are empty or 0.
 *
 * @param landmark a place shortly before the game, which its neighbours share; lines are counted from there on demand
 * @param openingNamed whether a tag names the opening, which the moves then do not overrule
 * @param fen the start, unless it is the usual one
 */
public record GameRow(
        SourceLocation landmark,
        int distance,
        int length,
        String white,
        String black,
        short whiteRating,
        short blackRating,
        String event,
        String date,
        String result,
        String opening,
        boolean openingNamed,
        String round,
        String eco,
        String chapter,
        String fen,
        Play play) {
    /** Stands in for a row that cannot be read just now. */
    public static final GameRow BLANK = new GameRow(
            SourceLocation.START,
            0,
            0,
            "",
            "",
            (short) 0,
            (short) 0,
            "",
            "",
            "",
            "",
            false,
            "",
            "",
            "",
            "",
            Play.UNCHECKED);

    /** The tags that a row is made from. */
    static final Set<KnownTag> TAGS =
            EnumSet.complementOf(EnumSet.of(KnownTag.SITE, KnownTag.SET_UP, KnownTag.VARIANT, KnownTag.OTHER));

    private static final int LONGEST = 120;

    /** What replaying the game showed. */
    public enum Soundness {
        UNCHECKED,
        SOUND,
        FAULTY
    }

    /**
     * What only replaying a game can tell.
     *
     * @param annotated whether it has comments in words, glyphs or variations
     * @param task the start of the comment before the first move, in a game from a set-up position
     */
    public record Play(Soundness mark, int plies, boolean annotated, String task) {
        static final Play UNCHECKED = new Play(Soundness.UNCHECKED, 0, false, "");

        static Play of(boolean faulty, int plies, boolean annotated, String firstComment) {
            String task = firstComment.isEmpty()
                    ? ""
                    : shown(new Annotations(List.of(), List.of(firstComment), List.of())
                            .prose()
                            .replace('\n', ' '));
            return new Play(faulty ? Soundness.FAULTY : Soundness.SOUND, plies, annotated, task);
        }
    }

    /** The values are those of {@link #TAGS}, by ordinal, each passed through {@link #shown}. */
    static GameRow of(SourceLocation landmark, int distance, int length, String[] values) {
        String date = values[KnownTag.DATE.ordinal()];
        String opening = values[KnownTag.OPENING.ordinal()];
        return new GameRow(
                landmark,
                distance,
                length,
                values[KnownTag.WHITE.ordinal()],
                values[KnownTag.BLACK.ordinal()],
                rating(values[KnownTag.WHITE_ELO.ordinal()]),
                rating(values[KnownTag.BLACK_ELO.ordinal()]),
                values[KnownTag.EVENT.ordinal()],
                date.isEmpty() ? values[KnownTag.UTC_DATE.ordinal()] : date,
                values[KnownTag.RESULT.ordinal()],
                opening.isEmpty() ? values[KnownTag.ECO.ordinal()] : opening,
                !opening.isEmpty(),
                values[KnownTag.ROUND.ordinal()].equals("-") ? "" : values[KnownTag.ROUND.ordinal()],
                values[KnownTag.ECO.ordinal()],
                values[KnownTag.CHAPTER_NAME.ordinal()],
                values[KnownTag.FEN.ordinal()],
                Play.UNCHECKED);
    }

    /** The row of a game that is not in the file as it stands. */
    public static GameRow of(Game game, String opening, boolean faulty) {
        Position start = game.root().position();
        boolean usual = start.isUsualStart();
        Tags tags = game.tags().with("Result", game.result().mark()).with("FEN", usual ? "" : Fen.write(start));
        String[] values = new String[KnownTag.values().length];
        for (KnownTag tag : TAGS) {
            values[tag.ordinal()] = shown(tags.get(tag.spelling()).orElse(""));
        }
        List<Node> moves = game.mainLine();
        boolean annotated = Stream.concat(Stream.of(game.root()), moves.stream())
                .anyMatch(node -> node.children().size() > 1
                        || !node.annotations().glyphs().isEmpty()
                        || !node.annotations().prose().isEmpty());
        return of(SourceLocation.START, 0, 0, values)
                .indexed(
                        opening,
                        Play.of(
                                faulty,
                                moves.size(),
                                annotated,
                                usual ? "" : game.root().annotations().prose()));
    }

    /** A tag's value without its placeholders: "1999.??.??" is "1999", and "?" is nothing. */
    static String shown(String value) {
        String text = value.strip();
        if (text.length() > LONGEST) {
            return text.substring(0, text.offsetByCodePoints(LONGEST, -1)) + "…";
        }
        while (text.endsWith(".??")) {
            text = text.substring(0, text.length() - 3);
        }
        String result = text.length() < 10 ? ResultMarks.standard(text) : null;
        return text.equals("?") || text.equals("????") ? "" : result != null && text.length() > 2 ? result : text;
    }

    private static short rating(String text) {
        int value = 0;
        for (int i = 0; i < text.length(); i++) {
            char digit = text.charAt(i);
            if (digit < '0' || digit > '9' || i > 3) {
                return 0;
            }
            value = value * 10 + digit - '0';
        }
        return (short) value;
    }

    /** Returns this row with what replaying the game has shown. */
    GameRow indexed(String foundOpening, Play replayed) {
        return new GameRow(
                landmark,
                distance,
                length,
                white,
                black,
                whiteRating,
                blackRating,
                event,
                date,
                result,
                openingNamed || foundOpening.isEmpty() ? opening : foundOpening,
                openingNamed,
                round,
                eco,
                chapter,
                fen,
                replayed);
    }

    public Soundness mark() {
        return play.mark;
    }

    /** The pieces of a game that starts from a position of its own. */
    public Optional<Setup> start() {
        try {
            return fen.isEmpty() ? Optional.empty() : Optional.of(Fen.parse(fen));
        } catch (FenException unreadable) {
            return Optional.empty();
        }
    }

    public short rating(Side side) {
        return side == Side.WHITE ? whiteRating : blackRating;
    }

    /** The date as 20240309, with zeros for what is not known. */
    public int day() {
        return NumberRange.ofDate(date).map(NumberRange::least).orElse(0);
    }

    public long offset() {
        return landmark.offset() + distance;
    }
}
