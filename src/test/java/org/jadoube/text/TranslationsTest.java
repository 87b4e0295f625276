package org.jadoube.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.bench.TranslationCheck;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Judge;
import org.jadoube.engine.TestGames;
import org.jadoube.game.GameDate;
import org.jadoube.game.opening.Opening;
import org.jadoube.language.Language;
import org.jadoube.language.OpeningNames;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.Lesson;
import org.jadoube.learn.course.Placement;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.learn.opening.Repertoire;
import org.jadoube.notation.San;
import org.jadoube.notation.lenient.MoveReader;
import org.jadoube.notation.lenient.MoveReading;
import org.jadoube.notation.lenient.PieceAlphabet;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.History;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(InLanguage.class)
class TranslationsTest {
    /** A message with a word or a mark added to it in the source. A line break, a dot between labels and a file's place are no part of a sentence. */
    private static final Pattern JOINED = Pattern.compile(
            "\\.say\\([^;()]*\\)\\s*\\+\\s*\"(?! · |: |\\\\n| \" \\+ version)|(?<! · |: |\\\\n)\"\\s*\\+\\s*(WORDS|words)\\s*\\.(say|name|sentence)\\(");

    static List<Language> languages() {
        return TranslationCheck.shipped();
    }

    @Test
    void fourLanguagesShipAndEachNamesItself() {
        assertThat(languages()).extracting(Language::name).contains("Deutsch", "English", "Español", "Français");
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyKeyIsThereWithTheSameArgumentsAndFormats(Language language) throws IOException {
        assertThat(TranslationCheck.faults(language)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', ignoreLeadingAndTrailingWhitespace = false, textBlock = """
            {name} won|{who} won|has the arguments
            {name} won|{name won|Bad argument
            {-piece piece}|{piece}|prints piece
            {-piece piece}|{piece, select, castle {a} knigt {b} other {c}}|chooses on knigt
            {-piece piece}|{-figure piece}|is not in terms
            {name} won|{name, plural, other {#}}|counts name
            It is late.|It is late, |like a fragment
            """)
    void theCheckFindsATranslatorsSlips(String english, String translated, String fault) {
        assertThat(TranslationCheck.fault(Language.ENGLISH, translated, english, Set.of("castle", "other")))
                .hasValueSatisfying(found -> assertThat(found).contains(fault));
    }

    @Test
    void noSentenceIsJoinedFromFragments() throws IOException {
        assertThat("WORDS.say(\"took\") + \" the \" + piece").containsPattern(JOINED);
        assertThat("name + \" \" + WORDS.say(\"wins\")").containsPattern(JOINED);
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            assertThat(files.filter(Files::isRegularFile)
                            .filter(file -> JOINED.matcher(contentOf(file.toFile(), UTF_8))
                                    .find()))
                    .isEmpty();
        }
        // A message that began with a comma or a conjunction would be the rest of another.
        for (String area : TranslationCheck.areas(Language.ENGLISH)) {
            assertThat(Language.ENGLISH.file(area).values())
                    .noneMatch(message -> message.matches("(?s)([ ,;]|and |or |because ).*"));
        }
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyLessonReadsWithShortSentencesAndAnswersThatDiffer(Language language) {
        language.use();
        assertThat(Placement.standard().probes()).isNotEmpty();
        for (Lesson lesson : Course.standard().lessons()) {
            assertThat(lesson.title())
                    .isEqualTo(language.file("course/" + lesson.id()).get("title"));
            assertThat(lesson.demonstration().frames())
                    .allSatisfy(frame -> assertThat(frame.sentence()).hasSizeLessThanOrEqualTo(90));
            for (Exercise exercise : lesson.exercises()) {
                assertThat(exercise.task()).hasSizeLessThanOrEqualTo(90);
                if (exercise.challenge() instanceof Challenge.Choose choose) {
                    assertThat(choose.options())
                            .extracting(Challenge.Alternative::text)
                            .doesNotHaveDuplicates();
                }
                // A task that spells out its move must spell it in the letters that are being taught.
                if (exercise.challenge() instanceof Challenge.Copy copy && !copy.arrows()) {
                    assertThat(exercise.task())
                            .contains(MoveText.line(exercise.start().position(), copy.line())
                                    .replaceFirst("^[0-9]+\\.+ ", ""));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyOpeningHasAName(Language language) throws IOException {
        Map<String, String> keys = Language.ENGLISH.file("opening-names").entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));
        for (String table : List.of("openings", "sidelines")) {
            assertThat(
                            Files.readAllLines(Path.of("src/main/resources/org/jadoube/game/opening", table + ".tsv"))
                                    .stream()
                                    .filter(row -> !row.startsWith("#"))
                                    .map(row -> new Opening(row.substring(0, row.indexOf('\t'))))
                                    .flatMap(opening -> Stream.of(opening.name(), opening.family()))
                                    .map(name -> keys.getOrDefault(name, name)))
                    .isNotEmpty()
                    .allMatch(language.file("opening-names")::containsKey);
        }
    }

    @Test
    void anOpeningIsTranslatedUnlessItsNameIsSomebodyElses() {
        InLanguage.use("de");
        assertThat(OpeningNames.local("Ruy Lopez")).isEqualTo("Spanische Partie");
        assertThat(OpeningNames.local("Grandad's Gambit")).isEqualTo("Grandad's Gambit");
    }

    @ParameterizedTest
    @MethodSource("languages")
    void aSecondSentenceBeginsWithACapital(Language language) {
        for (String area : List.of("coach", "tactics", "rules", "lessons")) {
            assertThat(language.file(area).values().stream()
                            .flatMap(message -> TranslationCheck.samples(language, message, 20).stream()))
                    .isNotEmpty()
                    .noneMatch(Pattern.compile("[.!?] \\p{Ll}").asPredicate());
        }
    }

    @Test
    void aFolderOfTwoFilesIsALanguageAndWhatItLacksIsSaidInEnglish() {
        InLanguage.use("eo");
        assertThat(Language.all()).extracting(Language::name).contains("Esperanto");
        assertThat(PieceText.side(Side.WHITE)).isEqualTo("Blanko");
        assertThat(PieceText.side(Side.BLACK)).isEqualTo("Black");
        assertThat(GameText.turn(Side.BLACK)).isEqualTo("Black to move.");
        assertThat(Course.standard()
                        .lesson("pins")
                        .orElseThrow()
                        .exercises()
                        .get(1)
                        .done())
                .contains("the rook would attack");
        assertThat(typed("e4 e5", "ĉf3")).isEqualTo("Nf3");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            de, Sf3, Nf3
            de, sf3, Nf3
            de, De2, Qe2
            de, dg4, Qg4
            de, Lc4, Bc4
            es, Re2, Ke2
            es, Cf3, Nf3
            es, cc3, Nc3
            es, ac4, Bc4
            es, c4, c4
            es, g1f3, Nf3
            fr, Re2, Ke2
            fr, fb5, Bb5
            fr, ♘f3, Nf3
            de, Nf3, refused
            de, Bc4, refused
            es, Ke2, refused
            """)
    void typedLettersMeanWhatTheyMeanInTheLanguage(String code, String text, String san) {
        InLanguage.use(code);
        assertThat(typed("e4 e5", text)).isEqualTo(san);
    }

    @Test
    void aRefusalSaysWhatToTypeInTheLettersThatWereRead() {
        InLanguage.use("de");
        History game = TestGames.after("d4 d5 Nf3 Nf6");
        PieceAlphabet german = Language.current().letters();
        assertThat(RefusalText.explain(game.position(), MoveReader.readTyped(game, "Sd2", german), german)
                        .sentence())
                .contains("Sbd2", "Sfd2");
        assertThat(RefusalText.explain(game.position(), MoveReader.read(game, "Nd2"))
                        .sentence())
                .contains("Nbd2", "Nfd2");
        assertThat(MoveReader.completions(game.position(), "sb", german)).containsExactly("Sbd2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en | '' | 9 March 2024       | 23,336 | 0.5
            en | US | March 9, 2024      | 23,336 | 0.5
            de | DE | 9. März 2024       | 23.336 | 0,5
            de | CH | 9. März 2024       | 23’336 | 0.5
            es | ES | 9 de marzo de 2024 | 23.336 | 0,5
            es | MX | 9 de marzo de 2024 | 23,336 | 0.5
            """)
    void datesAndNumbersFollowTheRegion(String code, String country, String date, String number, String half) {
        Language.of(code).orElseThrow().use(country);
        assertThat(GameText.date("2024.03.09")).isEqualTo(date);
        assertThat(GameDate.of(date)).contains(new GameDate(2024, 3, 9));
        assertThat(Words.number(23_336).replace('\'', '’')).isEqualTo(number);
        assertThat(Words.of("games").say("count.all", "total", 23_336).replace('\'', '’'))
                .contains(number);
        assertThat(Words.decimal(0.5, 1, 1)).isEqualTo(half);
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "es", "fr"})
    void theCoachUsesTheLanguagesLettersButPutsNoneIntoAFile(String code) {
        History game = TestGames.after("e4 e5 Nf3 Nc6 Bc4 d6");
        Advice advice = new Judge()
                .verdict(game, TestGames.move(game.position(), "Ba6"))
                .remark()
                .orElseThrow();
        String better = San.write(game.position(), advice.better().move());
        InLanguage.use(code);
        assertThat(AdviceText.heading(advice))
                .startsWith("4. " + Language.current().letters().letter(Role.BISHOP) + "a6");
        assertThat(AdviceText.STANDARD.explain(advice).sentence()).contains(MoveText.letters(better));
        assertThat(AdviceText.comment(advice)).doesNotContainPattern("[A-Z]x?[a-h][1-8]");
        assertThat(Pgn.write(Repertoire.shipped(Side.WHITE).get(0)))
                .contains("Nf3")
                .doesNotContainPattern("[DTLSCAF]x?[a-h][1-8]");
    }

    private static String typed(String moves, String text) {
        History game = TestGames.after(moves);
        return MoveReader.readTyped(game, text, Language.current().letters()) instanceof MoveReading.Legal legal
                ? San.write(game.position(), legal.move())
                : "refused";
    }
}
