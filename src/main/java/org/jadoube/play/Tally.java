package org.jadoube.play;

import org.jadoube.game.Result;
import org.jadoube.rules.Side;

/** Games from one player's side. */
public record Tally(int won, int drawn, int lost, int unfinished) {
    public static final Tally NONE = new Tally(0, 0, 0, 0);

    public int games() {
        return won + drawn + lost + unfinished;
    }

    public Tally after(Result result, Side side) {
        boolean wins = result == Result.winFor(side);
        boolean loses = result == Result.winFor(side.other());
        return new Tally(
                won + (wins ? 1 : 0),
                drawn + (result == Result.DRAW ? 1 : 0),
                lost + (loses ? 1 : 0),
                unfinished + (result == Result.UNFINISHED ? 1 : 0));
    }
}
