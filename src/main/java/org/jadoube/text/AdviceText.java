package org.jadoube.text;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Advice.Topic;
import org.jadoube.coach.Praise;
import org.jadoube.coach.Proof;
import org.jadoube.coach.Threat;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.notation.San;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;

/** The coach's voice: what went wrong, what follows from it, and what to play instead. */
public final class AdviceText {
    private static final Words WORDS = Words.of("coach");

    private AdviceText() {}

    public static String of(Advice advice) {
        return of(advice, MoveStyle.NOTATION);
    }

    /** What is lost and how: a mate first, then the motif, then the material. */
    public static String of(Advice advice, MoveStyle style) {
        Proof proof = advice.proof();
        Move better = advice.better();
        if (better == null || (proof != null && proof.from().turn() == advice.side())) {
            return cause(advice, style);
        }
        String key = proof == null ? "try" : advice.isLoss() || proof.gain() != Proof.Gain.MATE ? "better" : "longer";
        return sentences(cause(advice, style), style.sentence(WORDS.say(key, style.name(advice.before(), better))));
    }

    /** The same, without the move to play instead. */
    public static String cause(Advice advice, MoveStyle style) {
        Proof proof = advice.proof();
        String fault = fault(advice, style);
        if (proof == null) {
            return fault;
        }
        String how = how(advice, proof, style);
        boolean missed = proof.from().turn() == advice.side();
        if (!how.isEmpty()
                && proof.gain() != Proof.Gain.MATE
                && advice.tellingMotif().orElseThrow().plies() > 0) {
            return sentences(
                    fault,
                    how,
                    proof.gain() == Proof.Gain.POSITION
                            ? ""
                            : WORDS.say(
                                    (missed ? "would." : "so.") + gainKey(proof),
                                    roles(proof.won()),
                                    roles(proof.conceded())));
        }
        if (missed) {
            return sentences(fault, style.sentence(gain("missed.", proof, style)), how);
        }
        boolean aims =
                advice.topic() == Topic.IGNORED_THREAT || (advice.topic() == Topic.ALLOWED_MATE && proof.mateIn() == 1);
        return sentences(
                fault,
                how.isEmpty() && aims ? aimAndGain(proof, style) : style.sentence(gain("gain.", proof, style)),
                how);
    }

    public static String of(Praise praise) {
        Motif motif = praise.motif();
        if (motif != null) {
            return WORDS.say("praise.tactic-found", MotifText.phrase(motif.kind())) + " " + MotifText.why(motif);
        }
        String piece = praise.before()
                .pieceAt(praise.square())
                .map(there -> PieceText.role(there.role()))
                .orElse("");
        return WORDS.name("praise", praise.merit(), piece, praise.square());
    }

    private static String fault(Advice advice, MoveStyle style) {
        Topic topic = advice.topic();
        String move = style.name(advice.before(), advice.move());
        Proof proof = advice.proof();
        if (topic == Topic.ALLOWED_TACTIC || topic == Topic.MISSED_TACTIC) {
            String key = "topic." + Words.id(topic);
            return style.sentence(advice.tellingMotif()
                    .map(motif -> WORDS.say(key + ".named", move, MotifText.phrase(motif.kind())))
                    .orElseGet(() -> WORDS.say(
                            proof != null && proof.gain() == Proof.Gain.POSITION ? key + ".position" : key, move)));
        }
        return fault(topic, advice.before(), advice.move(), advice.squares().get(0), style);
    }

    /** Why the line works, if there is a motif and it comes soon enough to be followed. */
    private static String how(Advice advice, Proof proof, MoveStyle style) {
        return advice.tellingMotif()
                .filter(motif ->
                        motif.isImmediate() || (style == MoveStyle.NOTATION && motif.plies() <= MoveStyle.LONGEST_LINE))
                .map(motif -> motif.plies() == 0 || proof.mateIn() == 1
                        ? MotifText.why(motif)
                        : WORDS.say(
                                "after",
                                style.name(proof.from(), proof.line().subList(0, motif.plies())),
                                MotifText.clause(motif)))
                .orElse("");
    }

    private static String sentences(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" "));
    }

    private static String gainKey(Proof proof) {
        return proof.gain() == Proof.Gain.PROMOTION
                ? "promotion"
                : proof.conceded().isEmpty() ? "material" : "trade";
    }

    /** What is wrong with a move, in one sentence about a square. */
    public static String fault(Topic topic, Position before, Move move, Square square, MoveStyle style) {
        String victim = switch (topic) {
            case HANGING_PIECE, HANGING_PAWN -> PieceText.at(before.play(move), square);
            case MISSED_CAPTURE -> PieceText.at(before, square);
            default -> "";
        };
        return style.sentence(WORDS.name(
                "topic",
                topic,
                style.name(before, move),
                PieceText.role(before.pieceAt(move.from()).orElseThrow().role()),
                square,
                victim));
    }

    /** The answer to "what is threatened?" in a position. */
    public static String threat(Position position, Optional<Threat> threat, MoveStyle style) {
        return threat.map(found -> WORDS.say("threat", aimAndGain(found.proof(), style)))
                .orElseGet(() -> WORDS.say(position.isCheck() ? "threat.check" : "threat.none"));
    }

    /** The advice as a PGN comment. */
    public static String comment(Advice advice) {
        return WORDS.say("comment", of(advice));
    }

    public static String name(Advice.Severity severity) {
        return WORDS.name("severity", severity);
    }

    public static String praiseHeading() {
        return WORDS.say("praise");
    }

    /** The good habit, such as "Take the centre". */
    public static String name(Advice.Habit kind) {
        return WORDS.name("kind", kind);
    }

    /** Such as "3... Nf6". */
    public static String numberedMove(Position position, Move move) {
        return San.line(position, List.of(move));
    }

    private static String aimAndGain(Proof proof, MoveStyle style) {
        List<String> attackers = proof.attackers().stream()
                .map(square -> PieceText.at(proof.from(), square))
                .toList();
        if (attackers.size() < 2) {
            return style.sentence(gain("gain.", proof, style));
        }
        String sentence = WORDS.say(
                "aim", Words.list(attackers), proof.first().to(), attackers.size(), gain("gain.", proof, style));
        return Words.capitalised(sentence);
    }

    private static String gain(String tense, Proof proof, MoveStyle style) {
        String first = style.name(proof.from(), proof.first());
        String line = style.name(proof.from(), proof.line());
        return switch (proof.gain()) {
            case MATE -> WORDS.say(tense + (proof.mateIn() == 1 ? "mate" : "mateIn"), first, proof.mateIn());
            case MATERIAL, PROMOTION ->
                WORDS.say(tense + gainKey(proof), line, roles(proof.won()), roles(proof.conceded()));
            case POSITION -> WORDS.say(tense + "position", first);
        };
    }

    private static String roles(List<Role> roles) {
        return Words.list(roles.stream()
                .distinct()
                .map(role -> counted(role, roles.stream().filter(role::equals).count()))
                .toList());
    }

    private static String counted(Role role, long count) {
        String name = PieceText.role(role);
        return count > 1 ? WORDS.say("several", count, name) : WORDS.say(role == Role.QUEEN ? "theQueen" : "one", name);
    }
}
