package org.jadoube.coach;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.coach.Proof.Gain;
import org.jadoube.coach.Purpose.Aim;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.coach.tactics.MatePatterns;
import org.jadoube.coach.tactics.Sight;
import org.jadoube.ending.ExactResult;
import org.jadoube.ending.Tablebase;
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
    static final int CLEAR_LEAD = 130;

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
        return exactAim().map(this::as).orElseGet(() -> find(defence()));
    }

    /** Finds what a move achieves, preferring the principle that it is an example of. */
    Purpose asExample() {
        return improvement().map(this::as).orElseGet(this::find);
    }

    /** What the move does that the one played did not. */
    Purpose insteadOf(PlayedMove played) {
        return contrast(played, List.of());
    }

    /** Contrasts the move with one that allowed a loss. Avoiding that loss says more than a threat or a principle does. */
    Purpose insteadOf(PlayedMove played, Proof allowed) {
        Purpose purpose = contrast(played, allowed.won());
        if (allowed.gain() == Gain.MATE) {
            return purpose.aim() == Aim.STOPS_MATE || purpose.proof().isPlain() ? purpose : as(Aim.AVOIDS_MATE);
        }
        Proof met = purpose.threat();
        boolean matters =
                purpose.aim().compareTo(Aim.THREATENS_MATE) <= 0 && (met == null || met.size() >= Captures.A_PIECE);
        if (matters || (purpose.isVisible() && allowed.points() < Captures.A_PIECE)) {
            return purpose;
        }
        boolean takenAnyway = line.moves().size() > 1
                && turn.after()
                        .captured(line.moves().get(1))
                        .filter(allowed.won()::contains)
                        .isPresent();
        if (!takenAnyway && escapes(allowed)) {
            return new Purpose(Aim.AVOIDS_LOSS, shown, null, allowed);
        }
        return as(outlook() == Aim.RESISTS ? Aim.LOSES_LESS : outlook());
    }

    /** Contrasts the move with one that allowed a draw. */
    Purpose insteadOfDraw() {
        return winOr(defence()).orElse(as(Aim.AVOIDS_DRAW));
    }

    /** What the move does in an ending whose result is known, unless it takes something or a mate is near. */
    private Optional<Aim> exactAim() {
        Tablebase tables = prover.analyst.tables;
        if (!prover.analyst.isExact(turn.before()) || turn.captures()) {
            return Optional.empty();
        }
        ExactResult result = tables.result(turn.after()).beforeTheMove();
        boolean wins = result.kind() == ExactResult.Kind.WIN;
        if (result.kind() == ExactResult.Kind.LOSS || (wins && result.moves() <= Proof.NEAR_MATE)) {
            return Optional.empty();
        } else if (PawnEnding.holdsOpposition(tables, turn.after())) {
            return Optional.of(Aim.TAKES_OPPOSITION);
        } else if (wins) {
            return Optional.of(
                    turn.role() == Role.PAWN && PawnEnding.outrunsKing(tables, turn.after())
                            ? Aim.OUTRUNS_KING
                            : Aim.KEEPS_WIN);
        }
        boolean justInTime = !turn.before().isCheck()
                && PawnEnding.outrunsKing(tables, turn.before().pass())
                && PawnEnding.reachesSquare(turn.after());
        return Optional.of(justInTime ? Aim.CATCHES_PAWN : Aim.KEEPS_DRAW);
    }

    private Purpose find(Optional<Purpose> defence) {
        return winOr(defence).or(this::attack).orElseGet(() -> as(improvement().orElse(outlook())));
    }

    /** @param lost what the move played loses */
    private Purpose contrast(PlayedMove played, List<Role> lost) {
        Purpose purpose = find(defence().filter(defence -> !isSavedBy(played, defence.target(), lost)));
        Proof proof = purpose.proof();
        boolean takesTheSame = turn.captures()
                && played.captures()
                && turn.move().to() == played.move().to();
        if (takesTheSame && (proof.gain() == Gain.POSITION || proof.startsByTaking())) {
            return as(Aim.TAKES_INSTEAD);
        }
        boolean blocksToo = purpose.aim() == Aim.BLOCKS_CHECK && played.role() != Role.KING && !played.captures();
        return blocksToo ? as(outlook()) : purpose;
    }

    private static boolean isSavedBy(PlayedMove played, @Nullable Square target, List<Role> lost) {
        if (target == null || lost.contains(Captures.roleOn(played.before(), target))) {
            return false;
        }
        Square now = played.move().from() == target ? played.landing() : target;
        return Captures.netting(played.after(), 1).stream().noneMatch(capture -> capture.to() == now);
    }

    private Optional<Purpose> winOr(Optional<Purpose> defence) {
        int saved = defence.map(Purpose::threat).map(Proof::size).orElse(0);
        return prover.of(turn.history(), line, List.of())
                .filter(proof -> proof.gain() == Gain.MATE || proof.size() >= saved)
                .filter(proof ->
                        proof.gain() != Gain.MATERIAL || proof.points() >= Captures.A_PIECE || !threatensMate())
                .map(proof -> new Purpose(Aim.WINS, proof, null, null))
                .or(() -> defence);
    }

    /** Whether the move's own line loses nothing, or only pawns where more was at stake. */
    private boolean escapes(Proof loss) {
        Tally outcome = prover.outcome(turn.history(), line);
        return outcome.points() >= 0
                || (outcome.points() > -loss.points()
                        && outcome.queens() == 0
                        && outcome.conceded().get(0) == Role.PAWN);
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

    private boolean stops(Proof threat) {
        Move blow = threat.first();
        if (turn.after().isCheck()
                && turn.move().to() != blow.from()
                && turn.move().from() != blow.to()) {
            // A check only puts the threat off.
            return false;
        } else if (threat.gain() == Gain.MATE) {
            return true;
        }
        boolean goesAhead = line.moves().size() > 1 && line.moves().get(1).equals(blow);
        return !goesAhead && escapes(threat);
    }

    private Aim means(Move attack, @Nullable Square target) {
        Move move = turn.move();
        if (target == null) {
            return Aim.PARRIES;
        } else if (move.to() == attack.from()) {
            return Aim.TAKES_ATTACKER;
        } else if (move.from() == target) {
            if (isTaken()) {
                return turn.captures() && !isEvenTrade() ? Aim.TAKES : Aim.TRADES;
            }
            return Captures.prize(turn.before(), move) >= Captures.A_PIECE ? Aim.TAKES : Aim.SAVES;
        } else if (Sight.isBetween(turn.landing(), attack.from(), target)) {
            return Aim.BLOCKS;
        }
        int guards = turn.before().attackers(target, turn.side()).size();
        return turn.after().attackers(target, turn.side()).size() > guards ? Aim.GUARDS : Aim.PARRIES;
    }

    private Optional<Purpose> attack() {
        Position before = turn.before();
        if (turn.captures() && (!isTaken() || Captures.exchange(before, turn.move()) >= 0)) {
            return Optional.of(as(isEvenTrade() && isTaken() ? Aim.TRADES : Aim.TAKES));
        } else if (before.isCheck() && turn.role() != Role.KING && !turn.captures()) {
            return Optional.of(as(Aim.BLOCKS_CHECK));
        } else if (turn.after().isCheck()) {
            return Optional.of(as(Aim.CHECKS));
        } else if (threatensMate()) {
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

    private boolean threatensMate() {
        return !turn.after().isCheck()
                && MatePatterns.inOne(turn.after().pass()).isPresent();
    }

    private boolean isEvenTrade() {
        return Captures.prize(turn.before(), turn.move()) == turn.role().value();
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
