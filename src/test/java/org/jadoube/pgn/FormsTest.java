package org.jadoube.pgn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.game.Game;
import org.jadoube.game.Tags;
import org.jadoube.pgn.scan.PgnLimits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The forms that people paste and save, each against a clean twin. */
class FormsTest {
    private static final String CLEAN = """
            [Event "Club"]
            [White "Zoë & Co"]
            [Result "1/2-1/2"]

            1. e4 {best
            by test} e5
            2. Nf3 Nc6 1/2-1/2
            """;

    private static String written(String text) {
        return Pgn.read(text).stream().map(read -> Pgn.write(read.game())).collect(Collectors.joining());
    }

    private static String moves(PgnGame read) {
        String pgn = Pgn.write(read.game());
        return pgn.substring(pgn.indexOf("\n\n")).strip().replaceAll("\\s+", " ");
    }

    private static String problems(PgnGame read) {
        return read.problems().stream().map(Problem::kind).collect(Collectors.joining(" "));
    }

    private static PgnGame only(String text) {
        List<PgnGame> games = Pgn.read(text);
        assertThat(games).hasSize(1);
        return games.get(0);
    }

    static Stream<String> wrapped() {
        String html = CLEAN.replace("&", "&amp;").replace("\"", "&quot;").replace("ë", "&euml;");
        String json = CLEAN.replace("\"", "\\\"").replace("/", "\\/").replace("ë", "\\u00eb");
        return Stream.of(
                CLEAN.replaceAll("(?m)^", "> "),
                CLEAN.replaceAll("(?m)^", " >> > "),
                CLEAN.replaceAll("(?m)^", ">").replace("\n", "\r\n"),
                CLEAN.replace("\n", "<br>"),
                CLEAN.replace("\n", "<BR />\r\n"),
                CLEAN.replaceAll("(?m)^(.*)$", "<div class=\"line\">$1</div>"),
                "<pre>" + html.replace("Nf3", "<b>&#9816;f3</b>").replace(" e5", "&nbsp;e5") + "</pre>\n",
                html.replaceAll("(?m)^", "&gt; ").replace("\n", "<br/>"),
                CLEAN.replace("\n", "\\n"),
                CLEAN.strip() + "\\n",
                json.replace("\n", "\\r\\n"),
                CLEAN.replace("[", "\\[").replace("]", "\\]").replace(". ", "\\. "),
                "[quote=\"Ann\"][pgn]" + CLEAN + "[/pgn][/quote]\n",
                "```pgn\n" + CLEAN.replace("Nf3", "**Nf3**") + "```\n",
                CLEAN.replaceAll("Event|Zoë|f3|best", "\u001b[1;32m$0\u001b[0m"),
                CLEAN.replace("\"", "\"\""));
    }

    @ParameterizedTest
    @MethodSource("wrapped")
    void aWrappedGameReadsLikeACleanOneAndSoDoItsNeighbours(String text) {
        String file = CLEAN + "\n" + text + "\n" + text + "\n" + CLEAN;
        assertThat(written(file)).isEqualTo(written(CLEAN).repeat(4));
        assertThat(Pgn.read(file)).allMatch(game -> game.problems().isEmpty());
    }

    @Test
    void markupInAnOrdinaryGamesOwnWordsStaysText() {
        String words = "a <br> b &amp; C:\\new\\n1\n> quoted [b]**x**[/b]";
        assertThat(written("[Site \"C:\\\\n1 <b>\"]\n\n1. e4 {" + words + "} *"))
                .contains(words, "C:\\\\n1 <b>");
    }

    @Test
    void aProblemInAWrappedGameHasItsPlaceInTheFile() {
        assertThat(only("> [White &quot;Zoë&quot;]<br>\n><br>\n> 1.&nbsp;e4 <b>e4</b> *")
                        .problems())
                .extracting(Problem::line, Problem::column)
                .containsExactly(tuple(3L, 17L));
    }

    @Test
    void aWrappedGameHasALimitOfItsOwn() {
        String huge = "> [Event \"A\"]\n> 1. e4 {" + "x\n> ".repeat(PgnLimits.WRAPPED_BYTES / 3) + "} *\n\n";
        assertThat(Pgn.read(huge + CLEAN)).extracting(FormsTest::problems).containsExactly("game-too-large", "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. P-K4 P-K4 2. Kt-KB3 Kt-QB3 3. B-Kt5 P-QR3 4. BxKt QPxB 5. Castles * | 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O * | descriptive
            1. p-k4 p-q4 2. pxp qxp 3. n-qb3 q-k4 ch *       | 1. e4 d5 2. exd5 Qxd5 3. Nc3 Qe5+ * | descriptive
            1. P-Q4 P-Q4 2. N-KB3 N-KB3 3. QN-Q2 N(B3)-Q2 *  | 1. d4 d5 2. Nf3 Nf6 3. Nbd2 Nfd7 *  | descriptive
            1. P-K4 P-Q4 2. P-Q4 P-K3 3. B-N5 ch *           | 1. e4 d5 2. d4 e6 3. Bb5+ *         | descriptive
            1. P-K4 P-Q4 2. P-Q4 P-K3 3. B-N5 *              | 1. e4 d5 2. d4 e6 3. Bg5 *          | descriptive
            1. P-K4 P-QR3 2. P-K5 P-Q4 3. PxP e.p. P-R3 4. PxBP P-KR4 5. PxN(Q) * | 1. e4 a6 2. e5 d5 3. exd6 h6 4. dxc7 h5 5. cxb8=Q * | descriptive
            1. P-B4 P-K4 *                                   | 1. P-B4 P-K4 *                      | descriptive bad-move
            1. E4 E5 2. N-F3 N-C6 3. B-B5 *                  | 1. e4 e5 2. Nf3 Nc6 3. Bb5 *        | ''
            1. 5254 5755 2. 7163 2836 3. 6134 7866 4. 5171 * | 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O * | numeric
            1. 8284 7775 2. 8475 1716 3. 7576 1615 4. 7687 1514 5. 87784 * | 1. h4 g5 2. hxg5 a6 3. g6 a5 4. gxh7 a4 5. hxg8=N * | numeric
            1. 5254 5754 *                                   | 1. e4 1... 5754 *                   | numeric bad-move
            1. e4 e5 Paris 1858 2. Nf3 *                     | 1. e4 e5 {Paris 1858} 2. Nf3 *      | stray-text
            1. е4 д5 2. ехд5 Ф:д5 3. Kс3 Фа5 4. Kpе2 *       | 1. e4 d5 2. exd5 Qxd5 3. Nc3 Qa5 4. Ke2 * | foreign-letters
            1. ♘f3 jf6 *                                     | 1. Nf3 1... jf6 *                   | bad-move
            1. ¤f3 ¤f6 2. e3² e6 3. ¥e2 *                    | 1. Nf3 Nf6 2. e3 $14 e6 3. Be2 *    | ''
            1. d4 forced d5 =/& 2. c4 D e6 △ *               | 1. d4 $7 d5 $44 2. c4 $201 e6 $140 * | ''
            1. d4✓ d5 ⚯ 2. c4 *                              | 1. d4 {✓} 1... d5 {⚯} 2. c4 *       | stray-text stray-text
            1. d4 =, quiet d5 2. c4 *                        | 1. d4 $10 {quiet} 1... d5 2. c4 *   | stray-text
            1. e4 N f6 *                                     | 1. e4 $146 f6 *                     | read-as-glyph
            1. e4 (0:02) e5 [1:05:09] 2. Nf3(=) Nc6 (3s) *   | 1. e4 {(0:02)} 1... e5 {[1:05:09]} 2. Nf3 {(=)} 2... Nc6 {(3s)} * | ''
            1. e4 0:12 e5 +0.35/12 *                         | 1. e4 {0:12} 1... e5 {+0.35/12} *   | ''
            1. e4 e5; 2. Nf3; Nc6; 1-0                       | 1. e4 e5 2. Nf3 Nc6 1-0             | semicolons
            1. e4 e5; 2. Nf3 is usual | 1. e4 e5 {2. Nf3 is usual} * | moves-in-comment
            1. e4 e5; a quiet start | 1. e4 e5 {a quiet start} * | ''
            1 e4, e5; 2 Nf3, Nc6; 3 Bb5 Resigns | 1. e4 e5 2. Nf3 Nc6 3. Bb5 {Resigns} * | semicolons stray-text
            e4; e5; Nf3; Nc6 | 1. e4 e5 2. Nf3 Nc6 * | semicolons
            1. c4 e5; 2. g3 Nf9; 3. Bg2 f5 | 1. c4 e5 2. g3 2... Nf9, 3. Bg2 f5 * | semicolons bad-move
            1. e4 e5 {2. Nf3 Nc6 3. Bb5} * | 1. e4 e5 {2. Nf3 Nc6 3. Bb5} * | moves-in-comment
            1. e4 e5 {fine 2. Nf3 Nc6 1-0} | 1. e4 e5 {fine 2. Nf3 Nc6 1-0} * | moves-in-comment
            1. e4 e5 {White feared 2. Nf3 Nc6} 0-1 | 1. e4 e5 {White feared 2. Nf3 Nc6} 0-1 | ''
            1. e4 e5 {2. Nf3 Nc6} 2. f4 * | 1. e4 e5 {2. Nf3 Nc6} 2. f4 * | ''
            [Moves "1. e4 e5 2. Nf3"] * | * | moves-in-tag
            1. e2 - e4 d7 - d5 2. e4 x d5 Qd8 x d5 3. N b1-c3 * | 1. e4 d5 2. exd5 Qxd5 3. Nc3 * | ''
            1. P - K4 P - Q 4 2. P takes P Q x P 3. Kt to QB3 * | 1. e4 d5 2. exd5 Qxd5 3. Nc3 * | descriptive
            1 P-K4 P-K4 2 Kt-KB3 Kt-KB3 3 B-B4 B-B4 4 Castles KR Castles 5 R-K sq * | 1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O O-O 5. Re1 * | descriptive
            [FEN "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"] 1. Castles QR * | 1. O-O-O * | descriptive
            [FEN "4k3/8/8/8/8/8/8/R3K2R w K - 0 1"] 1. Castles QR * | 1. Castles QR * | bad-move
            1.e4e52.Nf3Nc63.Bc4Bc54.O-ONf65.d3O-O1-0 | 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6 5. d3 O-O 1-0 | run-together
            1. e4 e52. Nf3 Nc63. Bb5 * | 1. e4 e5 2. Nf3 Nc6 3. Bb5 * | run-together
            1e4d52exd5Qxd53Nc3 * | 1. e4 d5 2. exd5 Qxd5 3. Nc3 * | run-together
            1.e4e52.Nf3Ke63.d4 * | 1. e4 e5 2. Nf3 2... Ke63.d4 * | run-together bad-move
            1. e2e4 e7e5 2. d4d5 * | 1. e4 e5 2. d4d5 * | bad-move
            [Event "A"] [1. e4 c6 2. d4 0-1] | 1. e4 c6 2. d4 0-1 | ''
            [Event "A"] [1. e4 c6 2. d4] | 1. e4 c6 2. d4 * | ''
            1. e4 --- 2. d4 * | 1. e4 -- 2. d4 * | ''
            [FEN "6r1/4kP2/8/8/8/8/8/4K3 w - - 0 1;"] 1. fxg8+=N * | 1. fxg8=N+ * | ''
            [FEN "6r1\\4kP2\\8\\8\\8\\8\\8\\4K3 w - - 0 1"] 1. f8 = Q+ * | 1. f8=Q+ * | ''
            1. d4 d5 2. e3 Bf5 3. h3 (2. Bg5 f6) e6 * | 1. d4 d5 2. e3 (2. Bg5 f6) 2... Bf5 3. h3 e6 * | late-variation
            1. d4 d5 2. Bf4 h6 3. a3 (2. Bg5 f6 3. Bh4) Ke6 * | 1. d4 d5 2. Bf4 (2. Bg5 f6 3. Bh4) 2... h6 3. a3 3... Ke6 * | late-variation bad-move
            1. P - K4 P - Q4 2. P - QB4 P - K3 3. P x P * | 1. e4 d5 2. c4 e6 3. P x P * | descriptive bad-move
            1. e4 {a {b} 1... c5} e5 *                       | 1. e4 {a {b｝ 1... c5} 1... e5 *     | nested-comment
            1. e4 {a { b} e5 {c} *                           | 1. e4 {a { b} 1... e5 {c} *         | ''
            1. e4 {fine e5 2. Nf3 {and so on} *              | 1. e4 {fine e5 2. Nf3 {and so on} * | reopened-comment
            1. e4 ; a } b                                    | 1. e4 {a ｝ b} *                     | ''
            1. d3 e6 2. e3 (2... d5) d6 3. h3 *              | 1. d3 e6 2. e3 (2... d5) 2... d6 3. h3 * | misplaced-variation
            1. d3 e6 2. e3 d5 (2. d4) 3. h3 *                | 1. d3 e6 2. e3 d5 (2. d4) 3. h3 *   | misplaced-variation
            1. d3 e6 (2. d4) 2. h3 *                         | 1. d3 e6 (2. d4) 2. h3 *            | misplaced-variation
            1. d3 e6 2. e3 (2... Nf3) *                      | 1. d3 e6 2. e3 (2. Nf3) *           | wrong-side
            1. e4 e5 2... d4 *                               | 1. e4 e5 2. d4 *                    | wrong-side
            1. e4 e5 3. d4 d5 4. h3 h6 9. a3 *               | 1. e4 e5 2. d4 d5 3. h3 h6 4. a3 *  | wrong-number wrong-number
            [Result "0-0"] 1. Nf3 a6 2. e3 a5 3. Be2 a4 0-0  | 1. Nf3 a6 2. e3 a5 3. Be2 a4 *      | read-as-result
            [Result "*"] 1. Nf3 a6 2. e3 a5 3. Be2 a4 0-0    | 1. Nf3 a6 2. e3 a5 3. Be2 a4 4. O-O * | read-as-castling
            [Result "+/-"] 1. e4 +/-                         | 1. e4 *                             | ''
            [Result "0-0"] 0-0                               | *                                   | ''
            [FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 30"] Kd7 2. Ra2 Kd6 * | 30... Kd7 31. Ra2 Kd6 *     | ''
            [FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 30"] Kd7 1. Ra2 Kd6 * | 30... Kd7 31. Ra2 Kd6 *     | ''
            [FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 30"] Kd7 32. Ra2 *    | 30... Kd7 31. Ra2 *         | wrong-number
            [FEN "8/p7/8/8/8/8/P7/8 w - - 0 1"] 1. a4 a5 *   | 1. a4 a5 *                          | diagram
            [FEN "8/8/8/8/8/8/8/R7 w - - 0 1"] 1. Ra8 2. Rh8 * | 1. Ra8 -- 2. Rh8 *                | diagram
            [SetUp "0"] [FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"] 1. e4 * | 1. e4 *                   | fen-passed-over
            [SetUp "0"] [FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"] 1. Ra2 * | 1. Ra2 *                 | fen-used
            [FEN "8/8"] * 13. Nbc3 *                         | 1. {*} 13. Nbc3 *                   | bad-fen
            [Variant "Normal chess"] 1. e4 *                 | 1. e4 *                             | ''
            [Variant "wild/2"] [FEN "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w - - 0 1"] 1. Nb3 * | 1. Nb3 * | ''
            """)
    void readsEachFormAndSaysWhereItHadToChoose(String text, String clean, String problems) {
        PgnGame game = only(text.startsWith("[") ? text : "[Event \"A\"]\n\n" + text);
        assertThat(moves(game)).isEqualTo(clean);
        assertThat(problems(game)).isEqualTo(problems);
        assertThat(moves(only(Pgn.write(game.game())))).isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. e4 e5 2. Nf3~1. d4 d5 2. c4 e6~1. c4~1. Nf3 d5 | 3 4 1 2
            1 e4 e5 2 Nf3~1 d4                                | 3 1
            1. e4~1. e5~2. Nf3~2. Nc6                         | 4
            1. e4~1... e5~2. Nf3                              | 3
            1. P-K4 P-K4 2. N-KB3~1. 4244 4745 2. 3234        | 3 3
            1. e4 e5 ; 2. Nf3 Nc6~2. f4 * | 3
            1 P–Q4 P–Q4~2 Kt–KB3 Kt–KB3 | 4
            1. P - K4 P - K4~2. Kt - KB3 | 3
            1.e4e52.Nf3~1.d4d5 | 3 2
            """)
    void gamesMayStandOneToALine(String lines, String plies) {
        assertThat(Pgn.read(lines.replace('~', '\n')))
                .allMatch(PgnGame::ok)
                .map(read -> Integer.toString(read.game().mainLine().size()))
                .containsExactly(plies.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @~@                                          | ? * / ? *
            One~@~1. Ra2 Kd7~Two~@~~Three~@~Ra3          | One {One} 1. Ra2 Kd7 * / Two {Two} * / Three {Three} 1. Ra3 *
            @~White wins~~@~Mate in 2~1. Ra7             | ? {White wins} * / ? {Mate in 2} 1. Ra7 *
            1. @~2) @ 1. Ra2 1-0~Puzzle 3: @             | 1 * / 2 1. Ra2 1-0 / Puzzle 3 *
            FEN: @~position fen @ moves a1a2 e8d7        | ? * / ? 1. Ra2 Kd7 *
            % bm Ra8+; id "No. 1";~% am Ra2; fmvn 9;~Ra3 | No. 1 {bm Ra8+; id "No. 1";} * / ? {am Ra2; fmvn 9;} 9. Ra3 *
            % id "A; B"; c0 "x; fmvn 9";~Ra3~% D1 20; D2 400;~@ ;D1 20~% noop; bm Ra8; | A; B {id "A; B"; c0 "x; fmvn 9";} 1. Ra3 * / ? {D1 20; D2 400;} * / ? {D1 20} * / ? {noop; bm Ra8;} *
            [Event "A"]~@~1. Ra2 *~1. e4 e5~@            | A 1. Ra2 * / ? 1. e4 e5 * / ? *
            """)
    void aPositionOnALineOfItsOwnBeginsAGame(String lines, String games) {
        List<PgnGame> read =
                Pgn.read(lines.replace('~', '\n').replace("@", "% 0 1").replace("%", "4k3/8/8/8/8/8/8/R3K3 w - -"));
        assertThat(read)
                .allMatch(PgnGame::ok)
                .map(game -> game.game().tags().get("Event").orElse("?") + " " + moves(game))
                .containsExactly(games.split(" / ", -1));
        assertThat(Pgn.write(read.get(0).game())).contains("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]");
    }

    @Test
    void noBreakSpacesAreSpacesInRecordsAndComments() {
        String text = "4k3/8/8/8/8/8/8/R3K3 w - - bm Ra8; id \"No. 1\";\n1. Ra8 {the rook checks}";
        assertThat(written(text.replace(' ', '\u00a0'))).isEqualTo(written(text));
    }

    @Test
    void aBraceInTheNextGamesTagDoesNotCloseAComment() {
        assertThat(Pgn.read("1. e4 {a { b} *\n\n[Event \"\\\"}\"]\n\n1. d4 *")).hasSize(2);
    }

    @Test
    void unreadTextIsWrittenSoThatItBeginsNoOtherGame() {
        assertThat(Pgn.read(written("(Ra2 1. d4 d5 2. c4\n\n1. e4 e5 2. Nf3"))).hasSize(1);
    }

    @Test
    void aPositionLineWithASlipIsAnErrorAndIsKept() {
        PgnGame game = only("4k3/8/8/8/8/8/R3K3 w - - 0 1\n1. Ra2 *");
        assertThat(problems(game)).isEqualTo("bad-fen");
        assertThat(Pgn.write(game.game())).contains("4k3/8/8/8/8/8/R3K3 w - - 0 1", "1. Ra2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [white "Ann"]              | White     | Ann
            [White Team "Harbour B"]   | WhiteTeam | Harbour B
            [WHITE ELO "1500"]         | WhiteElo  | 1500
            [Weiß "Ann"]               | Weiß      | Ann
            [Site "D:\\club\\"]        | Site      | D:\\club\\
            [Site "\\\\nas\\games"]    | Site      | \\\\nas\\games
            [Site "a \\"] [b \\"c\\""] | Site      | a "] [b "c"
            """)
    void readsOddTags(String tag, String name, String value) {
        for (String gap : List.of(" ", "\n")) {
            assertThat(only("[Event \"A\"]" + gap + tag + gap + "[Black \"Bo\"]\n\n1. e4 *")
                            .game()
                            .tags()
                            .all())
                    .containsExactly(
                            new Tags.Tag("Event", "A"), new Tags.Tag(name, value), new Tags.Tag("Black", "Bo"));
        }
    }

    @Test
    void aCommentKeepsItsLineBreaksAndBracesAndIsShownWithoutThoseThatOnlyWrapIt() {
        String comment = "Two plans\nsuggest themselves here, and each of them has been tried by the strongest\n"
                + "Masters {see} below:\n- trade queens\n- castle";
        Game game = only(written("1. e4 {" + comment.replace("\n", " \r\n") + "} *"))
                .game();
        assertThat(game.last().annotations().proseAsWritten()).isEqualTo(comment);
        assertThat(game.last().annotations().prose())
                .isEqualTo(comment.replace("plans\n", "plans ").replace("strongest\n", "strongest "));
    }
}
