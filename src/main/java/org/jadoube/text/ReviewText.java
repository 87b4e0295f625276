package org.jadoube.text;

import java.util.ArrayList;
import java.util.List;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Advice.Severity;
import org.jadoube.coach.GameTooLongException;
import org.jadoube.coach.Review;
import org.jadoube.game.Tags;
import org.jadoube.rules.Side;

/** A whole review as plain text: the remarks, the moments that mattered and the scorecard. */
public final class ReviewText {
    private static final Words WORDS = Words.of("coach");

    private ReviewText() {}

    public static String report(long number, Tags tags, Review review) {
        List<String> lines = new ArrayList<>(List.of(WORDS.say(
                "report.game",
                "number",
                number,
                "white",
                player(tags, "White", Side.WHITE),
                "black",
                player(tags, "Black", Side.BLACK))));
        for (int ply = 1; ply <= review.game().plies(); ply++) {
            review.remarkAt(ply)
                    .ifPresent(remark -> lines.add(WORDS.say(
                            "report.advice",
                            "move",
                            move(remark),
                            "severity",
                            AdviceText.name(remark.severity()),
                            "advice",
                            AdviceText.STANDARD.explain(remark).sentence())));
            review.praiseAt(ply)
                    .ifPresent(praise -> lines.add(WORDS.say(
                            "report.advice",
                            "move",
                            AdviceText.numberedMove(
                                    praise.purpose().from(), praise.purpose().move()),
                            "severity",
                            AdviceText.praiseHeading(),
                            "advice",
                            AdviceText.STANDARD.because(praise.purpose()))));
        }
        if (!review.moments().isEmpty()) {
            lines.add(WORDS.say(
                    "report.moments",
                    "moves",
                    Words.list(review.moments().stream().map(ReviewText::move).toList())));
        }
        if (review.advice().isEmpty()) {
            lines.add(WORDS.say("report.quiet"));
        } else {
            lines.addAll(List.of(scorecard(review, Side.WHITE), scorecard(review, Side.BLACK)));
        }
        return String.join("\n  ", lines) + "\n";
    }

    private static String scorecard(Review review, Side side) {
        String counts = Words.sentences(
                WORDS.sentence("report.side")
                        .with("side", side)
                        .with("blunders", review.count(side, Severity.BLUNDER))
                        .with("mistakes", review.count(side, Severity.MISTAKE))
                        .with("tips", review.count(side, Severity.TIP))
                        .text(),
                review.accuracy(side).stream()
                        .mapToObj(share -> WORDS.say("report.accuracy", "percent", share))
                        .findFirst()
                        .orElse(""));
        List<String> habits = review.habits().stream()
                .filter(kind -> !review.slips(side, kind).isEmpty())
                .map(kind -> WORDS.say(
                        "report.habit",
                        "habit",
                        AdviceText.name(kind),
                        "count",
                        review.slips(side, kind).size()))
                .toList();
        return habits.isEmpty()
                ? counts
                : Words.sentences(counts, WORDS.say("report.slips", "habits", String.join(", ", habits)));
    }

    /** A name must not be able to drive the terminal. */
    private static String player(Tags tags, String tag, Side side) {
        return tags.known(tag).orElse(PieceText.side(side)).replaceAll("\\p{Cc}", " ");
    }

    private static String move(Advice remark) {
        return AdviceText.numberedMove(remark.before(), remark.move());
    }

    /** Why a game is not reviewed or searched for puzzles. */
    public static String tooLong() {
        return Words.of("analysis").say("review.too-long", "limit", GameTooLongException.MAX_PLIES);
    }
}
