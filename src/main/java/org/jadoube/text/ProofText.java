package org.jadoube.text;

import java.util.List;
import java.util.Set;
import org.jadoube.coach.Audience;
import org.jadoube.coach.Proof;
import org.jadoube.coach.Proof.Gain;
import org.jadoube.coach.Purpose;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/**
 * Words for what a line proves, and for what a move achieves.
 *
 * @param reader the side to call "you", or null to call so whoever each sentence is about
 * @param past whether the game has moved on from the position that is spoken of
 */
record ProofText(Audience audience, @Nullable Side reader, boolean past) {
    private static final Words WORDS = Words.of("coach");

    /** The patterns that the moving piece makes by itself, which fit into the sentence about its move. */
    private static final Set<MotifKind> DIRECT = Set.of(MotifKind.FORK, MotifKind.PIN, MotifKind.SKEWER);

    /** A sentence about a player, in its simple form if the audience needs that and there is one. */
    Sentence about(Side player, String key) {
        return WORDS.sentence(audience.isSimple() && WORDS.has(key + ".simple") ? key + ".simple" : key)
                .saidTo(reader == null || reader == player)
                .with("past", past);
    }

    /**
     * What the other side can do, said to its victim. For a simple audience it is one sentence.
     *
     * @param still whether it was already threatened
     */
    String danger(Proof proof, boolean still) {
        Side victim = proof.side().other();
        String threat = still && !audience.isSimple() ? about(victim, "still").text() : "";
        String cost = audience.isSimple() ? "" : claim(victim, "loses", proof).text();
        Motif motif = known(proof);
        return switch (proof.gain()) {
            case MATE ->
                Words.sentences(threat, claim(victim, "can.mate", proof).text(), pattern(victim, motif));
            case CAPTURE -> capture(proof, still, cost);
            case MATERIAL -> Words.sentences(threat, motif == null ? firstMove(proof) : tactic(proof, motif), cost);
            case PROMOTION ->
                Words.sentences(threat, claim(victim, "can.promote", proof).text());
            case POSITION -> pressure(proof);
        };
    }

    /**
     * What a move achieves, said to its player.
     *
     * @param named whether the sentence before it has just named the move
     */
    String because(Purpose purpose, boolean named) {

        Proof proof = purpose.proof();
        Side player = proof.side();
        Proof threat = purpose.threat();
        if (purpose.aim() == Purpose.Aim.AVOIDS_LOSS && threat != null) {
            return claim(player, "does.avoids-loss", threat)
                    .with("named", named)
                    .with("gain", threat.gain())
                    .text();
        } else if (purpose.aim() != Purpose.Aim.WINS) {
            Motif stopped = threat == null || threat.gain() != Gain.MATERIAL ? null : known(threat);
            return claim(player, "does." + Words.id(purpose.aim()), proof)
                    .with("named", named)
                    .piece("target", proof.from(), purpose.target())
                    .with("motif", stopped == null ? null : stopped.kind())
                    .text();
        }
        Motif motif = known(proof);
        if (motif != null && motif.isImmediate() && proof.gain() == Gain.MATERIAL) {
            return MotifText.why(motif, reader == null || reader == player);
        }
        return claim(player, "does." + Words.id(proof.gain()), proof)
                .with("named", named)
                .text();
    }

    /** A sentence with a proof's first move, its pattern, and what it wins for what. */
    Sentence claim(Side player, String key, Proof proof) {
        Motif motif = known(proof);
        Sentence sentence = about(player, key)
                .move(proof.from(), proof.first())
                .with("moves", proof.points())
                .with("motif", motif == null ? null : motif.kind())
                .with("back", proof.takesBack())
                .with("long", proof.line().size() > (proof.conceded().isEmpty() ? 1 : 2));
        List<Role> won = proof.won();
        List<Role> conceded = proof.conceded();
        boolean andAPawn = conceded.size() == 2 && conceded.get(0) != Role.PAWN && conceded.get(1) == Role.PAWN;
        sentence.with("more", andAPawn);
        if (won.isEmpty() || (conceded.size() > 1 && !andAPawn)) {
            return sentence.with("won", "material").with("given", null);
        }
        Role given = conceded.isEmpty() ? null : conceded.get(0);
        if (given == null
                && won.size() > 1
                && won.get(0) != Role.QUEEN
                && (won.get(0) == Role.PAWN || won.get(1) != Role.PAWN)) {
            return sentence.with("won", won.get(0) == Role.PAWN ? "pawns" : "pieces")
                    .with("given", null);
        } else if (given == null || won.get(0).value() > given.value()) {
            return sentence.with("won", won.get(0)).with("given", given);
        }
        boolean twoPieces = won.size() > 1 && won.get(1) != Role.PAWN;
        return sentence.with("won", twoPieces ? "pieces" : "material").with("given", twoPieces ? given : null);
    }

    private String capture(Proof proof, boolean still, String cost) {
        Side victim = proof.side().other();
        boolean plain = proof.line().size() == 1 && proof.conceded().isEmpty();
        if (audience.isSimple() && proof.takesBack()) {
            return claim(victim, "loses", proof).text();
        }
        return Words.sentences(
                claim(victim, still ? "can.take.still" : "can.take", proof).text(), plain ? "" : cost);
    }

    /** The first move of a line that wins material, with what it takes or attacks. */
    private String firstMove(Proof proof) {
        Side victim = proof.side().other();
        Square target = proof.attacked().orElse(null);
        if (audience.isSimple() || target == null || proof.from().isCapture(proof.first())) {
            return claim(victim, "can.move", proof).text();
        }
        return claim(victim, "can.attack", proof)
                .piece("target", proof.from(), target)
                .text();
    }

    /** A reply that wins nothing yet is mentioned only if it does something that can be seen. An even trade is not that. */
    private String pressure(Proof proof) {
        Side victim = proof.side().other();
        Position from = proof.from();
        if (from.play(proof.first()).isCheck()) {
            return firstMove(proof);
        } else if (from.isCapture(proof.first())) {
            return !proof.takesBack() && Captures.exchange(from, proof.first()) > 0 ? firstMove(proof) : "";
        } else if (proof.attacksKing()) {
            return claim(victim, "can.threaten-mate", proof).text();
        } else if (proof.attacked().isPresent()) {
            return firstMove(proof);
        }
        return proof.runsAPawn() ? claim(victim, "can.run", proof).text() : "";
    }

    private String tactic(Proof proof, Motif motif) {
        Side victim = proof.side().other();
        boolean direct = DIRECT.contains(motif.kind())
                && motif.isImmediate()
                && motif.squares().get(0) == proof.from().landing(proof.first());
        if (direct) {
            return MotifText.describe(claim(victim, "can.direct", proof), motif).text();
        } else if (audience.isSimple() || !motif.isImmediate()) {
            return claim(victim, "can.motif", proof).text();
        }
        return Words.sentences(claim(victim, "can.move", proof).text(), MotifText.why(motif, reader == proof.side()));
    }

    private String pattern(Side victim, @Nullable Motif motif) {
        return motif == null || audience.isSimple()
                ? ""
                : about(victim, "can.mate.pattern").with("motif", motif.kind()).text();
    }

    private @Nullable Motif known(Proof proof) {
        Motif motif = proof.motif();
        return motif != null && audience.follows(motif.kind()) ? motif : null;
    }
}
