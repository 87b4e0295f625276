package org.jadoube.coach;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.coach.Proof.Gain;
import org.jadoube.coach.Purpose.Aim;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.coach.tactics.MatePatterns;
import org.jadoube.coach.tactics.Sight;
import org.jadoube.engine.ScoredLine;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/** Works out what a good move achieves: what it wins, the threat that it meets, or failing those what it plainly does. */
final class Purposes {
    /** In hundredths of a pawn. */
    static final int CLEAR_LEAD = 150;

    private static final int SHOWN_PLIES = 3;

    private final Prover prover;
    private final ScoredLine line;
    private final PlayedMove turn;
    private final Proof shown;

    Purposes(Prover prover, History game, ScoredLine line) {
        this.prover = prover;
        this.line = line;
        turn = new PlayedMove(game, line.first());
        shown = Proof.positional(
                game, line.moves().subList(0, Math.min(SHOWN_PLIES, line.moves().size())));
    }

    Purpose find() {
        return find(outlook());
    }

    /** @param otherwise what to say if the move does nothing that can be seen */
    Purpose find(Aim otherwise) {
        Optional<Proof> gain = prover.of(turn.history(), line, List.of()).filter(this::isOwnGain);
        Optional<Purpose> defence = defence();
        int saved = defence.map(Purpose::threat).map(Proof::size).orElse(0);
        return gain.filter(proof -> proof.gain() == Gain.MATE || proof.size() >= saved)
                .map(proof -> new Purpose(Aim.WINS, proof, null, null))
                .or(() -> defence)
                .or(this::attack)
                .orElseGet(() -> as(improvement().orElse(otherwise)));
    }

    /** How the move meets the threat, if there is one and the best reply still fails to carry it out. */
    Optional<Purpose> defence() {
        if (line.score().isMated()) {
            return Optional.empty();
        }
        return prover.threat(turn.history()).filter(this::stops).map(threat -> {
            Square target = threat.gain() == Gain.CAPTURE && !threat.from().isEnPassant(threat.first())
                    ? threat.first().to()
                    : null;
            Aim aim = threat.gain() == Gain.MATE ? Aim.STOPS_MATE : means(threat.first(), target);
            return new Purpose(aim, shown, target, threat);
        });
    }

    Purpose as(Aim aim) {
        return new Purpose(aim, shown, null, null);
    }

    /** A pawn that falls several moves later is not what a move is about. */
    private boolean isOwnGain(Proof proof) {
        return proof.gain() != Gain.MATERIAL || proof.motif() != null || proof.points() >= Captures.A_PIECE;
    }

    private boolean stops(Proof threat) {
        if (threat.gain() == Gain.MATE) {
            return !turn.after().isCheck();
        }
        boolean goesAhead = line.moves().size() > 1 && line.moves().get(1).equals(threat.first());
        return !goesAhead && prover.net(turn.history(), line) >= -threat.points() / 4;
    }

    private Aim means(Move attack, @Nullable Square target) {
        Move move = turn.move();
        if (target == null) {
            return Aim.PARRIES;
        } else if (move.to() == attack.from()) {
            return Aim.TAKES_ATTACKER;
        } else if (move.from() == target) {
            return isTaken() ? Aim.TRADES : Aim.SAVES;
        } else if (Sight.isBetween(turn.landing(), attack.from(), target)) {
            return Aim.BLOCKS;
        }
        int guards = turn.before().attackers(target, turn.side()).size();
        return turn.after().attackers(target, turn.side()).size() > guards ? Aim.GUARDS : Aim.PARRIES;
    }

    private Optional<Purpose> attack() {
        Position before = turn.before();
        if (turn.captures()) {
            boolean even = Captures.prize(before, turn.move()) == turn.role().value();
            return Optional.of(as(even && isTaken() ? Aim.TRADES : Aim.TAKES));
        } else if (before.isCheck() && turn.role() != Role.KING) {
            return Optional.of(as(Aim.BLOCKS_CHECK));
        } else if (turn.after().isCheck()) {
            return Optional.of(as(Aim.CHECKS));
        } else if (MatePatterns.inOne(turn.after().pass()).isPresent()) {
            return Optional.of(as(Aim.THREATENS_MATE));
        }
        return turn.attacked().map(victim -> new Purpose(Aim.THREATENS, shown, victim, null));
    }

    private Optional<Aim> improvement() {
        Move move = turn.move();
        if (turn.before().isCastling(move)) {
            return Optional.of(Aim.CASTLES);
        } else if (turn.isBoardFull() && turn.undeveloped().contains(move.from())) {
            return Optional.of(Aim.DEVELOPS);
        } else if (turn.pushesPassedPawn()) {
            return Optional.of(Aim.RUNS_PAWN);
        } else if (turn.isOpening() && turn.role() == Role.PAWN && Principles.CENTRE.contains(move.to())) {
            return Optional.of(Aim.TAKES_CENTRE);
        } else if (turn.role() == Role.ROOK
                && isOpen(move.to().file())
                && !isOpen(move.from().file())) {
            return Optional.of(Aim.OPEN_FILE);
        } else if (turn.role() == Role.KING && turn.isEndgame() && edgeness(move.to()) < edgeness(move.from())) {
            return Optional.of(Aim.CENTRALISES_KING);
        }
        return Optional.empty();
    }

    private Aim outlook() {
        int score = line.score().value();
        if (score >= CLEAR_LEAD) {
            return Aim.KEEPS_LEAD;
        }
        return score > -CLEAR_LEAD ? Aim.KEEPS_BALANCE : Aim.RESISTS;
    }

    /** Whether the best reply takes the piece that moved. */
    private boolean isTaken() {
        return line.moves().size() > 1 && line.moves().get(1).to() == turn.landing();
    }

    private boolean isOpen(int file) {
        return Stream.of(Side.values())
                .flatMap(side -> turn.before().squaresOf(side, Role.PAWN).stream())
                .noneMatch(pawn -> pawn.file() == file);
    }

    /** It grows from the centre of the board towards the corners. */
    private static int edgeness(Square square) {
        return Math.abs(2 * square.file() - 7) + Math.abs(2 * square.rank() - 7);
    }
}
