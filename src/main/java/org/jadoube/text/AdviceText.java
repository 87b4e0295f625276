package org.jadoube.text;

import java.util.List;
import java.util.Optional;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Advice.Topic;
import org.jadoube.coach.Proof;
import org.jadoube.coach.Threat;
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
        Position before = advice.before();
        Proof proof = advice.proof();
        Square square = advice.squares().get(0);
        String victim = advice.topic() == Topic.HANGING_PIECE ? PieceText.at(before.play(advice.move()), square) : "";
        String fault = WORDS.name(
                "topic",
                advice.topic(),
                San.write(before, advice.move()),
                PieceText.role(
                        before.pieceAt(advice.move().from()).orElseThrow().role()),
                square,
                victim);
        Move better = advice.better();
        if (proof == null) {
            return better == null ? fault : fault + " " + WORDS.say("try", San.write(before, better));
        }
        if (proof.from().turn() == advice.side()) {
            return fault + " " + gain("missed.", proof);
        }
        String consequence = advice.topic() == Topic.IGNORED_THREAT ? aimAndGain(proof) : gain("gain.", proof);
        return fault + " " + consequence + (better == null ? "" : " " + WORDS.say("better", San.write(before, better)));
    }

    /** The answer to "what is threatened?" in a position. */
    public static String threat(Position position, Optional<Threat> threat) {
        return threat.map(found -> WORDS.say("threat", aimAndGain(found.proof())))
                .orElseGet(() -> WORDS.say(position.isCheck() ? "threat.check" : "threat.none"));
    }

    /** The advice as a PGN comment. */
    public static String comment(Advice advice) {
        return WORDS.say("comment", of(advice));
    }

    public static String name(Advice.Gravity severity) {
        return WORDS.name("severity", severity);
    }

    /** The good habit, such as "Take the centre". */
    public static String name(Advice.Habit kind) {
        return WORDS.name("kind", kind);
    }

    /** Such as "3... Nf6". */
    public static String numberedMove(Position position, Move move) {
        return San.line(position, List.of(move));
    }

    private static String aimAndGain(Proof proof) {
        List<String> attackers = proof.attackers().stream()
                .map(square -> PieceText.at(proof.from(), square))
                .toList();
        if (attackers.size() < 2) {
            return gain("gain.", proof);
        }
        String sentence =
                WORDS.say("aim", Words.list(attackers), proof.first().to(), attackers.size(), gain("gain.", proof));
        return Words.capitalised(sentence);
    }

    private static String gain(String tense, Proof proof) {
        String first = San.write(proof.from(), proof.first());
        String line = proof.line().size() == 1 ? first : San.line(proof.from(), proof.line());
        return switch (proof.gain()) {
            case MATE -> WORDS.say(tense + (proof.mateIn() == 1 ? "mate" : "mateIn"), first, proof.mateIn());
            case MATERIAL ->
                WORDS.say(
                        tense + (proof.conceded().isEmpty() ? "material" : "trade"),
                        line,
                        roles(proof.won()),
                        roles(proof.conceded()));
            case PROMOTION -> WORDS.say(tense + "promotion", line);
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
