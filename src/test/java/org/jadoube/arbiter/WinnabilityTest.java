package org.jadoube.arbiter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jadoube.bitboard.Board;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Setup;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WinnabilityTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the start                       | rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - | []
            a lone king                     | 8/8/4k3/8/8/8/4P3/4K3 w - -            | [BLACK]
            knight against queen            | 8/3q4/4k3/8/8/8/4N3/4K3 w - -          | [WHITE]
            knight against rook             | 8/3r4/4k3/8/8/8/4N3/4K3 w - -          | []
            bishop against rook             | 8/3r4/4k3/8/8/8/4B3/4K3 w - -          | [WHITE]
            bishop against knight           | 8/3n4/4k3/8/8/8/4B3/4K3 w - -          | []
            bishops of opposite colours     | 8/4b3/4k3/8/8/8/4B3/4K3 w - -          | []
            two knights                     | 8/8/4k3/8/8/8/3NN3/4K3 w - -           | [BLACK]
            a wall of pawns                 | 8/4k3/8/p2p2p1/P2P2P1/8/4K3/8 w - -    | [WHITE, BLACK]
            a wall with a gap               | 8/4k3/8/p2p4/P2P4/8/4K3/8 w - -        | []
            a wall that a knight can break  | 8/4k3/8/p2p2p1/P2P2P1/8/4K3/6N1 w - -  | []
            bishops that can break a wall     | 8/4kb2/8/p1p1p1p1/P1P1P1P1/8/4KB2/8 w - - | []
            bishops behind their own pawns  | 8/3bk3/8/1p1p1p1p/1P1P1P1P/8/3BK3/8 b - - | [WHITE, BLACK]
            spare pawn moves behind a wall  | 4k3/p5p1/8/p2p2p1/P2P2P1/8/P5P1/4K3 w - - | [WHITE, BLACK]
            en passant opens the wall       | 4k3/8/8/2p2p1p/1pP2P1P/1P6/8/4K3 b - c3 | []
            the chance of it has gone       | 4k3/8/8/2p2p1p/1pP2P1P/1P6/8/4K3 b - - | [WHITE, BLACK]
            the only move takes the queen   | 7k/6Q1/8/8/8/8/8/K7 b - -              | [WHITE, BLACK]
            the rook can be saved           | 7k/6R1/8/8/8/8/8/K7 w - -              | [BLACK]
            stalemate                       | k7/2Q5/8/8/8/8/8/4K3 b - -             | [WHITE, BLACK]
            the mated side cannot mate      | R5k1/5ppp/8/8/8/8/8/6K1 b - -          | [BLACK]
            """)
    void provesWhoCannotMate(String name, String fen, String expected) throws FenException {
        assertThat(Winnability.cannotMate(Fen.parse(fen + " 0 1").toPosition())).hasToString(expected);
    }

    /** Whatever happens in a game is possible, so no earlier position of it may have ruled it out. */
    @Test
    void reasoningNeverRulesOutWhatThenHappens() {
        Random random = new Random(7);
        int mates = 0;
        int walled = 0;
        for (int game = 0; game < 1500; game++) {
            List<Board> boards = new ArrayList<>();
            Position position = crowded(random);
            for (int ply = 0; ply < 150 && !position.legalMoves().isEmpty(); ply++) {
                boards.add(position.toBoard());
                List<Move> moves = position.legalMoves();
                position = position.play(moves.get(random.nextInt(moves.size())));
            }
            if (boards.isEmpty()) {
                continue;
            }
            PieceRanges reach = new PieceRanges(boards.get(0));
            walled += reach.walls() == 0 ? 0 : 1;
            for (Board board : boards) {
                assertThat(covers(reach, board))
                        .as("%s from %s", Position.of(board, false), Position.of(boards.get(0), false))
                        .isTrue();
            }
            if (position.isCheckmate()) {
                mates++;
                int winner = position.turn().other().ordinal();
                assertThat(boards).noneMatch(board -> Winnability.isRuledOut(board, winner));
            }
        }
        assertThat(mates).isGreaterThan(30);
        assertThat(walled).isGreaterThan(300);
    }

    private static boolean covers(PieceRanges reach, Board board) {
        long[] allowed = new long[2];
        for (PieceRanges.PieceRange man : reach.men()) {
            allowed[man.side] |= man.anywhere();
        }
        return (board.side(0) & ~allowed[0]) == 0
                && (board.side(1) & ~allowed[1]) == 0
                && (reach.walls() & ~board.occupied()) == 0;
    }

    /** Pawns locked on most files, with a few pieces and loose pawns strewn about. */
    private static Position crowded(Random random) {
        List<Role> extras = List.of(Role.PAWN, Role.PAWN, Role.PAWN, Role.BISHOP, Role.BISHOP, Role.KNIGHT, Role.ROOK);
        while (true) {
            Setup setup = Setup.EMPTY;
            int rank = 2 + random.nextInt(3);
            for (int file = random.nextInt(2); file < 8; file += 1 + random.nextInt(2)) {
                setup = setup.withPiece(Square.of(file, rank + file % 2), new Piece(Side.WHITE, Role.PAWN))
                        .withPiece(Square.of(file, rank + file % 2 + 1), new Piece(Side.BLACK, Role.PAWN));
            }
            for (int i = random.nextInt(4); i > 0; i--) {
                setup = setup.withPiece(
                        Square.of(random.nextInt(64)),
                        new Piece(Side.values()[random.nextInt(2)], extras.get(random.nextInt(extras.size()))));
            }
            setup = setup.withPiece(Square.of(random.nextInt(16)), new Piece(Side.WHITE, Role.KING))
                    .withPiece(Square.of(48 + random.nextInt(16)), new Piece(Side.BLACK, Role.KING));
            if (setup.faults().isEmpty()) {
                return setup.toPosition();
            }
        }
    }
}
