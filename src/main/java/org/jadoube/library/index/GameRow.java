package org.jadoube.library.index;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jadoube.game.Annotations;
import org.jadoube.game.Game;
import org.jadoube.game.GameDate;
import org.jadoube.game.Node;
import org.jadoube.game.Tags;
import org.jadoube.game.opening.EcoCodes;
import org.jadoube.game.opening.Opening;
import org.jadoube.game.opening.Openings;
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
 * @param opening as its tags name it; {@link Play} has the name and the code that its moves give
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
        String round,
        String eco,
        String chapter,
        String fen,
        Play play) {
    /** Stands in for a row that cannot be read just now. */
    public static final GameRow BLANK = new GameRow(
            SourceLocation.START, 0, 0, "", "", (short) 0, (short) 0, "", "", "", "", "", "", "", "", Play.UNCHECKED);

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
    public record Play(Soundness mark, int plies, boolean annotated, String task, String opening, String eco) {
        static final Play UNCHECKED = new Play(Soundness.UNCHECKED, 0, false, "", "", "");

        static Play of(boolean faulty, int plies, boolean annotated, String firstComment, String opening, String eco) {
            String task = firstComment.isEmpty()
                    ? ""
                    : shown(new Annotations(List.of(), List.of(firstComment), List.of())
                            .prose()
                            .replace('\n', ' '));
            return new Play(faulty ? Soundness.FAULTY : Soundness.SOUND, plies, annotated, task, opening, eco);
        }
    }

    /** The values are those of {@link #TAGS}, by ordinal, each passed through {@link #shown}. */
    static GameRow of(SourceLocation landmark, int distance, int length, String[] values) {
        String date = values[KnownTag.DATE.ordinal()];
        String opening = values[KnownTag.OPENING.ordinal()];
        String variation = values[KnownTag.VARIATION.ordinal()];
        return new GameRow(
                landmark,
                distance,
                length,
                values[KnownTag.WHITE.ordinal()],
                values[KnownTag.BLACK.ordinal()],
                rating(values[KnownTag.WHITE_ELO.ordinal()]),
                rating(values[KnownTag.BLACK_ELO.ordinal()]),
                values[KnownTag.EVENT.ordinal()],
                shownDate(date.isEmpty() ? values[KnownTag.UTC_DATE.ordinal()] : date),
                values[KnownTag.RESULT.ordinal()],
                opening.isEmpty() || variation.isEmpty() ? opening + variation : opening + ": " + variation,
                values[KnownTag.ROUND.ordinal()].equals("-") ? "" : values[KnownTag.ROUND.ordinal()],
                values[KnownTag.ECO.ordinal()],
                values[KnownTag.CHAPTER_NAME.ordinal()],
                values[KnownTag.FEN.ordinal()],
                Play.UNCHECKED);
    }

    /** The row of a game that is not in the file as it stands. */
    public static GameRow of(Game game, boolean faulty) {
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
                .indexed(Play.of(
                        faulty,
                        moves.size(),
                        annotated,
                        usual ? "" : game.root().annotations().prose(),
                        Openings.of(game.last().history()).map(Opening::name).orElse(""),
                        EcoCodes.of(game.last().history()).orElse("")));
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

    /** A date in PGN's order, if it can mean only one. Nearly all are so already. */
    private static String shownDate(String date) {
        boolean standard = date.length() <= 4
                || (date.length() == 10 && date.charAt(4) == '.' && date.charAt(7) == '.' && !date.endsWith("00"));
        return standard
                ? date
                : GameDate.of(date).map(read -> shown(read.tag())).orElse(date);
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
    GameRow indexed(Play replayed) {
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
                opening,
                round,
                eco,
                chapter,
                fen,
                replayed);
    }

    /** The name that its tags give, or else that of its position. */
    public String shownOpening() {
        return opening.isEmpty() ? play.opening : opening;
    }

    /** The code that its tag gives, or else that of its position. */
    public String shownEco() {
        return eco.isEmpty() ? play.eco : eco;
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
        return GameDate.readings(date).stream()
                .mapToInt(GameDate::first)
                .findFirst()
                .orElse(0);
    }

    public long offset() {
        return landmark.offset() + distance;
    }
}
