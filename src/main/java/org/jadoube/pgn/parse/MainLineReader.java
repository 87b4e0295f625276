package org.jadoube.pgn.parse;

import java.util.Arrays;
import org.jadoube.bitboard.Board;
import org.jadoube.game.Result;
import org.jadoube.game.opening.Opening;
import org.jadoube.game.opening.Openings;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.rules.Position;
import org.jspecify.annotations.Nullable;

/** Replays games without building their trees, and keeps the last one's main line. For one thread. */
public final class MainLineReader {
    /** Is lent each position of the main line in turn, the start too. */
    public interface Follower {
        void begin();

        void reached(Board board);
    }

    private final GameReplay replay;
    private Position start = Position.standard();
    private short[] moves = new short[256];
    private int plies;
    private String opening = "";

    public MainLineReader(Follower follower) {
        replay = new GameReplay(new ReplayListener() {
            @Override
            public void begin() {
                plies = 0;
                opening = "";
                follower.begin();
            }

            @Override
            public void start(Position position) {
                start = position;
                follower.reached(position.toBoard());
            }

            @Override
            public boolean move(int move, Board after, int depth) {
                if (depth == 0) {
                    note(move, after);
                    follower.reached(after);
                }
                return true;
            }
        });
    }

    public void read(Lexer lexer) {
        replay.read(lexer);
    }

    /** Null if the game has no start that we can play from. */
    public @Nullable Position start() {
        return replay.isPlayable() ? start : null;
    }

    /** As {@link Move#code} packs them. */
    public short[] moves() {
        return Arrays.copyOf(moves, plies);
    }

    /** The name of the last position that has one, or nothing. */
    public String opening() {
        return opening;
    }

    public boolean hasErrors() {
        return replay.hasErrors();
    }

    public Result result() {
        return Result.ofMark(replay.result()).orElseThrow();
    }

    private void note(int move, Board after) {
        if (plies == moves.length) {
            moves = Arrays.copyOf(moves, 2 * plies);
        }
        moves[plies++] = (short) move;
        Opening named = after.ply <= Openings.LONGEST_LINE + 4 ? Openings.at(after) : null;
        opening = named == null ? opening : named.name();
    }
}
