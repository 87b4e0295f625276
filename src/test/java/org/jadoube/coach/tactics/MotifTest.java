package org.jadoube.coach.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jadoube.engine.TestGames;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.text.MotifText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MotifTest {
    private static Combination line(String fen, String moves) {
        History game = TestGames.play(TestGames.at(fen + " - - 0 1"), moves);
        return Combination.of(game.start(), game.moves());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        r3k3/p7/8/3N4/8/8/8/4K3 b | a6 Nc7+ Kd7 Nxa8 | Your knight forks their king and rook.
        4k3/p7/3p4/4n3/8/8/5P2/4R1K1 b | a6 f4 Kd7 fxe5 | Your rook pins their knight to their king, so it cannot safely move away.
        6k1/p4pp1/6n1/8/8/1B1Q4/8/6K1 b | a6 Qxg6 | Your bishop pins their pawn to their king, so it cannot safely take on g6.
        3q4/p7/8/3k4/8/8/8/R5K1 b | a6 Rd1+ Kc4 Rxd8 | Your rook skewers their king: when it moves away, the queen behind it can be taken.
        6k1/p3qpp1/8/8/4B3/8/8/4R1K1 b | a6 Bh7+ Kxh7 Rxe7 | That is a discovered attack: your bishop steps aside, and lets the rook attack their queen.
        3rkb2/p4p2/8/8/4N3/8/8/4R1K1 b | a6 Nf6# | That is a double check from your rook and knight, so their king has to move.
        6k1/n7/8/8/8/8/4BP2/6K1 b | Nb5 Bxb5 | Nothing guards their knight on b5, so it can be taken for free.
        6k1/p4ppp/8/8/8/8/8/3R2K1 b | a6 Rd8# | That is a back-rank mate: their king is shut in behind his own pieces, and your rook gives check.
        6rk/p5pp/8/6N1/8/8/8/6K1 b | a6 Nf7# | That is a smothered mate: their king is boxed in by his own pieces, and your knight gives check.
        6k1/p5pp/5p2/7n/8/4P2P/5PPB/6K1 b | a6 g4 a5 gxh5 | Their knight on h5 is trapped: it is attacked, and has no safe square to go to.
        3qk3/p3pppp/8/8/2B5/8/8/3Q2K1 b | a6 Bxf7+ Kxf7 Qxd8 | That is a deflection: it pulls their king away from guarding d8.
        5rk1/p4pp1/6P1/8/8/8/8/1K1Q3R b | a6 Rh8+ Kxh8 Qh5+ Kg8 Qh7# | That is an attraction: it lures their king to h8, where your next move attacks it.
        6k1/p4pp1/5n2/3b2B1/8/8/8/3R2K1 b | a6 Bxf6 gxf6 Rxd5 | That removes the defender: only their knight was guarding their bishop on d5.
        """)
    void saysWhyALineWorks(String fen, String moves, String sentence) {
        Motif motif = Motif.in(line(fen, moves)).get(0);
        assertThat(MotifText.why(motif)).isEqualTo(sentence);
        assertThat(motif.arrows()).isNotEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        a recapture wins nothing          | 6k1/8/2n5/8/3N4/8/5B2/6K1 b        | Nxd4 Bxd4
        a guarded piece is not free       | 6k1/n7/p7/8/8/8/4BP2/6K1 b         | Nb5 Bxb5
        the forker can be taken           | rb2k3/p7/8/3N4/8/8/8/4K3 b         | a6 Nc7+ Bxc7 Ke2
        an idle pin is no tactic          | 4k3/pp6/2n5/8/8/8/8/5BK1 b         | a5 Bb5 Ke7 Kf2
        the enemy king shuts him in       | 6k1/p7/6K1/8/8/8/8/3R4 b           | a6 Rd8#
        """)
    void findsNothingWhereThereIsNothing(String why, String fen, String moves) {
        assertThat(Motif.in(line(fen, moves))).as(why).isEmpty();
    }

    @Test
    void aSacrificeIsHarderThanAMateInOne() {
        assertThat(Puzzle.of(line("6k1/p4ppp/8/8/8/8/8/3R2K1 b", "a6 Rd8#")).rating())
                .isLessThan(700)
                .isLessThan(Puzzle.of(line("5rk1/p4pp1/6P1/8/8/8/8/1K1Q3R b", "a6 Rh8+ Kxh8 Qh5+ Kg8 Qh7#"))
                                .rating()
                        - 400);
    }

    /** Any legal line can be asked about: with castling, en passant, promotions and moves that make no sense. */
    @Test
    void everyMotifOfARandomLineHasItsSentence() {
        var random = new Random(7);
        Set<MotifKind> seen = EnumSet.noneOf(MotifKind.class);
        for (int games = 0; games < 30; games++) {
            History game = History.from(games % 2 == 0 ? Position.standard() : Position.chess960(games));
            List<Position> positions = new ArrayList<>();
            while (game.plies() < 120 && !game.position().legalMoves().isEmpty()) {
                Position position = game.position();
                List<Move> moves = position.legalMoves().stream()
                        .filter(move -> position.isCapture(move) || random.nextInt(5) == 0)
                        .toList();
                positions.add(position);
                game = game.play(
                        moves.isEmpty() ? position.legalMoves().get(0) : moves.get(random.nextInt(moves.size())));
            }
            for (int from = 0; from + 8 <= game.plies(); from += 2) {
                Puzzle puzzle = Puzzle.of(
                        Combination.of(positions.get(from), game.moves().subList(from, from + 8)));
                puzzle.motifs()
                        .forEach(motif ->
                                assertThat(MotifText.why(motif)).endsWith(".").doesNotContain("{"));
                seen.addAll(puzzle.kinds());
            }
        }
        assertThat(seen).hasSizeGreaterThan(7);
    }
}
