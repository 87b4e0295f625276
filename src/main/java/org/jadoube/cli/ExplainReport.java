package org.jadoube.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.arbiter.Claim;
import org.jadoube.arbiter.Status;
import org.jadoube.arbiter.Winnability;
import org.jadoube.notation.Fen;
import org.jadoube.notation.San;
import org.jadoube.notation.UciMove;
import org.jadoube.notation.lenient.MoveReader;
import org.jadoube.notation.lenient.MoveReading;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Side;
import org.jadoube.text.EndingText;
import org.jadoube.text.RefusalText;
import org.jadoube.text.Remark;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** What the explain command has to say about one game and one attempt, in words or as JSON. */
final class ExplainReport {
    private static final Words WORDS = Words.of("cli");

    private final History history;
    private final Position position;
    private final Set<Side> cannotMate;
    private final Status status;
    private final @Nullable MoveReading reading;

    ExplainReport(History history, String attempt) {
        this.history = history;
        position = history.position();
        cannotMate = Winnability.cannotMate(position);
        status = Arbiter.status(history, cannotMate);
        reading = attempt.isBlank() ? null : judge(attempt.strip());
    }

    private MoveReading judge(String attempt) {
        if (status.isOver()) {
            return new MoveReading.Refused(new Refusal(Refusal.Reason.GAME_OVER, Move.PASS, List.of(), null));
        }
        // Two squares are an attempt on the board, with no second meaning to look for.
        Optional<Move> squares = UciMove.parse(attempt);
        if (squares.isPresent()) {
            return history.refusal(squares.get())
                    .<MoveReading>map(MoveReading.Refused::new)
                    .orElseGet(() -> new MoveReading.Legal(position.normalise(squares.get())));
        }
        MoveReading read = MoveReader.read(history, attempt);
        if (read instanceof MoveReading.Legal legal && legal.move().isPass()) {
            return new MoveReading.PassInCheck();
        }
        return read instanceof MoveReading.NeedsPromotion unnamed ? new MoveReading.Legal(unnamed.move()) : read;
    }

    boolean isRefused() {
        return reading != null && !(reading instanceof MoveReading.Legal);
    }

    private List<Claim> claims() {
        return status.isOver() ? List.of() : Arbiter.claims(history);
    }

    String sentences() {
        StringJoiner lines = new StringJoiner("\n");
        lines.add(Arbiter.outcome(history, cannotMate)
                .map(outcome -> EndingText.headline(outcome) + ". "
                        + EndingText.explain(history, outcome).sentence())
                .orElseGet(() -> EndingText.turn(position)));
        claims().forEach(claim ->
                lines.add(EndingText.explain(history, claim, position.turn()).sentence()));
        if (!status.isOver()) {
            cannotMate.forEach(side -> lines.add(WORDS.say("cannot-mate", "side", side)));
        }
        if (reading != null) {
            lines.add(
                    reading instanceof MoveReading.Legal legal
                            ? WORDS.say("legal", "move", San.write(position, legal.move()))
                            : RefusalText.explain(position, reading).sentence());
        }
        return lines.toString();
    }

    JsonObject json() {
        JsonObject answer = new JsonObject();
        answer.addProperty("status", Words.id(status));
        answer.add("claims", ids(claims()));
        answer.add("cannotMate", ids(cannotMate.stream().sorted().toList()));
        answer.addProperty("fen", Fen.write(position));
        if (reading != null) {
            answer.add("attempt", json(reading));
        }
        return answer;
    }

    private JsonObject json(MoveReading attempt) {
        JsonObject answer = new JsonObject();
        answer.addProperty("legal", !isRefused());
        if (attempt instanceof MoveReading.Legal legal) {
            answer.addProperty("san", San.write(position, legal.move()));
            return answer;
        }
        Remark explanation = RefusalText.explain(position, attempt);
        answer.addProperty("reason", reason(attempt));
        boolean away = attempt instanceof MoveReading.KingNotAtHome;
        answer.add(
                "squares",
                ids(
                        attempt instanceof MoveReading.Refused refused
                                ? refused.refusal().squares()
                                : away ? List.of() : explanation.squares()));
        answer.addProperty("message", explanation.sentence());
        return answer;
    }

    private static String reason(MoveReading attempt) {
        if (attempt instanceof MoveReading.Refused refused) {
            return refused.refusal().reason().id();
        }
        if (attempt instanceof MoveReading.KingNotAtHome) {
            return Refusal.Reason.CASTLE_NO_RIGHT.id();
        }
        if (attempt instanceof MoveReading.Ambiguous) {
            return "ambiguous";
        }
        return attempt instanceof MoveReading.NoPieceFits ? "no-piece-fits" : "not-a-move";
    }

    private static JsonArray ids(List<? extends Enum<?>> constants) {
        return JsonArrays.texts(constants, Words::id);
    }
}
