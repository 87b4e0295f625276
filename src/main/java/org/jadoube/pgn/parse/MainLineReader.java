package org.jadoube.pgn.parse;

import java.util.Arrays;
import org.jadoube.bitboard.Board;
import org.jadoube.game.Result;
import org.jadoube.game.opening.EcoCodes;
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
    private String eco = "";
    private String firstComment = "";
    private boolean annotated;

    public MainLineReader(Follower follower) {
        replay = new GameReplay(new ReplayListener() {
            @Override
            public void begin() {
                plies = 0;
                opening = "";
                eco = "";
                firstComment = "";
                annotated = false;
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

            @Override
            public void open() {
                annotated = true;
            }

            @Override
            public void glyph(int number) {
                annotated = true;
            }

            @Override
            public void sawComment(Lexer lexer) {
                if (!annotated && hasWords(lexer)) {
                    annotated = true;
                    firstComment = plies == 0 ? Comments.tidy(lexer.text()) : "";
                }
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

    /** The code of the last position that has one, or nothing. */
    public String eco() {
        return eco;
    }

    /** Whether it has a variation, a glyph, or a comment that is more than clock times and evaluations. */
    public boolean isAnnotated() {
        return annotated;
    }

    /** The comment before the first move, or nothing. */
    public String firstComment() {
        return firstComment;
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
        if (after.ply <= EcoCodes.LAST_PLY) {
            long key = after.key();
            Opening named = after.ply <= Openings.LONGEST_LINE + 4 ? Openings.withKey(key) : null;
            opening = named == null ? opening : named.name();
            String code = EcoCodes.withKey(key);
            eco = code == null ? eco : code;
        }
    }

    /** Whether the lexer's comment has two letters in a row outside square brackets. It decodes nothing. */
    private static boolean hasWords(Lexer lexer) {
        byte[] bytes = lexer.bytes();
        boolean bracketed = false;
        int letters = 0;
        for (int at = lexer.start(); at < lexer.end() && letters < 2; at++) {
            bracketed = bytes[at] == '[' || (bracketed && bytes[at] != ']');
            letters = !bracketed && (bytes[at] < 0 || Character.isLetter(bytes[at])) ? letters + 1 : 0;
        }
        return letters == 2;
    }
}
