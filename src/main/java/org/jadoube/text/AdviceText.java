package org.jadoube.text;

import java.util.List;
import java.util.Optional;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Advice.Habit;
import org.jadoube.coach.Advice.Severity;
import org.jadoube.coach.Advice.Topic;
import org.jadoube.coach.Audience;
import org.jadoube.coach.Audience.MoveStyle;
import org.jadoube.coach.Finish;
import org.jadoube.coach.Proof;
import org.jadoube.coach.Proof.Gain;
import org.jadoube.coach.Purpose;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.game.Shape;
import org.jadoube.language.Language;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.text.Remark.Tone;
import org.jspecify.annotations.Nullable;

/** The coach's voice: what went wrong, what to play instead, and why that is better. */
public final class AdviceText {
    /** For commands and comments, which speak to whoever made each move. */
    public static final AdviceText STANDARD = new AdviceText(Audience.EXPERIENCED);

    private static final Words WORDS = Words.of("coach");

    private final Audience audience;
    private final ProofText proofs;

    /** It calls whoever made each move "you". */
    public AdviceText(Audience audience) {
        this(audience, null);
    }

    /** @param reader the side to call "you", or null for whoever made each move */
    public AdviceText(Audience audience, @Nullable Side reader) {
        this(new ProofText(audience, reader, false));
    }

    private AdviceText(ProofText proofs) {
        this.proofs = proofs;
        audience = proofs.audience();
    }

    /** Loads the rules for plurals, which would otherwise delay the first sentence that needs them. */
    public static void prepare() {
        var unused = WORDS.sentence("does.mate")
                .saidTo(true)
                .with("moves", 2)
                .with("motif", null)
                .text();
    }

    /** The same voice, for a move that has already been answered. */
    public AdviceText inHindsight() {
        return new AdviceText(new ProofText(audience, proofs.reader(), true));
    }

    /** What is wrong, the better move, and what that achieves. */
    public Remark explain(Advice advice) {
        Remark cause = cause(advice).pointing(List.of(), advice.arrows());
        Purpose better = advice.better();
        if (better == null || (advice.isMissedChance() && isSaidInOne(better.proof()))) {
            return cause;
        }
        String key = advice.proof() == null ? "try" : "better";
        Remark suggestion = cause.then(Remark.of(Tone.ADVICE, style -> suggest(key, better, style), audience.style()));
        boolean repeats = advice.isMissedChance()
                && better.proof().gain() != Gain.MATE
                && better.proof().motif() == null;
        return repeats || (advice.proof() == null && !better.isVisible())
                ? suggestion
                : suggestion.then(proofs.because(better, audience.style() == MoveStyle.NOTATION));
    }

    /** What is wrong, without the move to play instead. For a simple audience it is one sentence. */
    public Remark cause(Advice advice) {
        List<Move> line = advice.demonstration();
        return Remark.of(Tone.ADVICE, fault(advice))
                .pointing(List.of(), advice.dangers())
                .provedBy(line.isEmpty() ? null : new Combination(advice.game(), line));
    }

    /** The same for someone who is to try again, so a chance that was missed is not given away. */
    public Remark withoutAnswer(Advice advice) {
        Proof proof = advice.proof();
        if (proof == null || !advice.isMissedChance()) {
            return cause(advice);
        }
        return Remark.of(
                Tone.ADVICE,
                proofs.about(advice.side(), "missed.hidden")
                        .with("gain", proof.gain())
                        .text());
    }

    /** What a move achieves, in one sentence. */
    public String because(Purpose purpose) {
        return proofs.because(purpose, false);
    }

    /** The same, with the line that shows it. */
    public Remark approve(Purpose purpose) {
        Proof proof = purpose.proof();
        boolean worthShowing = purpose.aim() == Purpose.Aim.WINS && proof.line().size() > 1;
        return Remark.of(Tone.SUCCESS, because(purpose))
                .provedBy(worthShowing ? new Combination(proof.start(), proof.line()) : null);
    }

    /** The answer to "what is threatened?" in a position. */
    public Remark threat(Position position, Optional<Proof> threat) {
        if (threat.isEmpty()) {
            return Remark.of(Tone.ADVICE, WORDS.say(position.isCheck() ? "threat.check" : "threat.none"));
        }
        Proof proof = threat.get();
        return Remark.of(Tone.ADVICE, Words.sentences(WORDS.say("threat"), proofs.danger(proof, false)))
                .pointing(List.of(), proof.arrows(Shape.Colour.RED))
                .provedBy(proof.line().size() > 1 ? new Combination(proof.start(), proof.line()) : null);
    }

    public static Remark finish(Finish finish) {
        return Remark.of(
                Tone.HINT,
                WORDS.sentence("finish." + Words.id(finish.step()))
                        .with("piece", finish.role())
                        .text());
    }

    /** The advice as a PGN comment. A file holds no piece letters but the English ones, so other languages name a move in words. */
    public static String comment(Advice advice) {
        Remark remark = STANDARD.explain(advice);
        return WORDS.sentence("comment")
                .with("advice", Language.current().equals(Language.ENGLISH) ? remark.sentence() : remark.spoken())
                .text();
    }

    /** Such as "3... Nf6 · Blunder". */
    public static String heading(Advice advice) {
        return WORDS.sentence("heading")
                .with("move", numberedMove(advice.before(), advice.move()))
                .with("severity", name(advice.severity()))
                .asWritten();
    }

    public static String name(Severity severity) {
        return WORDS.name("severity", severity);
    }

    /** The good habit, such as "Take the centre". */
    public static String name(Habit kind) {
        return WORDS.name("kind", kind);
    }

    public static String praiseHeading() {
        return WORDS.say("praise");
    }

    /** Such as "3... Nf6". */
    public static String numberedMove(Position position, Move move) {
        return MoveText.line(position, List.of(move));
    }

    private String fault(Advice advice) {
        Proof proof = advice.proof();
        Side side = advice.side();
        if (proof != null && advice.isPunished()) {
            return proofs.danger(proof, advice.topic() == Topic.IGNORED);
        } else if (proof != null && advice.isMissedChance()) {
            String key = "missed." + (isSaidInOne(proof) ? "one." : "") + Words.id(proof.gain());
            return proofs.claim(side, key, proof).text();
        }
        String said = proofs.about(side, "topic." + Words.id(advice.topic()))
                .move(advice.before(), advice.move())
                .with("severity", advice.severity())
                .text();
        return proof != null && proof.side() != side && !audience.isSimple()
                ? Words.sentences(said, proofs.danger(proof, false))
                : said;
    }

    /** A mate in one or a simple capture is told in one sentence, which names the move too. */
    private static boolean isSaidInOne(Proof proof) {
        return proof.isMateIn(1) || proof.gain() == Gain.CAPTURE;
    }

    private String suggest(String key, Purpose better, MoveStyle style) {
        Side side = better.from().turn();
        if (style == MoveStyle.WORDS) {
            return proofs.about(side, key + ".words")
                    .move(better.from(), better.move())
                    .text();
        }
        return proofs.about(side, key)
                .with("move", MoveText.written(better.from(), better.move()))
                .asWritten();
    }
}
