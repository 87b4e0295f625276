package org.jadoube.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jadoube.learn.PracticeTest.BLUNDER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.function.Consumer;
import org.jadoube.learn.Learners.LearnerList;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LearnersTest {
    private static final String WHOLE = "{\"format\":1,\"name\":\"Pat\",\"refusals\":{},";

    @TempDir
    Path home;

    /** Opens the folder, as one run of the program would. */
    private LearnerList run(Consumer<Learners> use) {
        try (Learners learners = new Learners(home, Clock.fixed(Instant.EPOCH, ZoneOffset.UTC))) {
            use.accept(learners);
            return learners.roll().join();
        }
    }

    private LearnerList reopen() {
        return run(learners -> {});
    }

    private static void refuse(Learners learners, String name, String attempt) {
        learners.recordRefusal(
                name,
                Position.standard(),
                History.from(Position.standard()).refusal(Pupil.move(attempt)).orElseThrow());
    }

    private Path existing(String text) throws IOException {
        return Files.writeString(
                Files.createDirectories(home.resolve("learners")).resolve("learner-pat.json"), text);
    }

    @Test
    void aRecordSurvivesARestart() {
        LearnerList saved = run(learners -> {
            refuse(learners, "Pat", "g1g3");
            refuse(learners, " pat ", "b1b3");
            refuse(learners, "Pat", "e4e5");
            learners.recordMistake("Pat", BLUNDER.position(), BLUNDER.played(), BLUNDER.better());
            learners.recordAdvice("Pat", "bad-trade");
            learners.update(
                    "Pat",
                    progress -> progress.withStars(Pupil.lesson("rook"), 1, 2).withPracticeFinished(learners.today()));
        });
        assertThat(reopen().records()).isEqualTo(saved.records());
        assertThat(saved.records()).singleElement().satisfies(pat -> {
            assertThat(pat.refusals()).isEqualTo(Map.of("wrong-pattern", 2));
            assertThat(pat.cards())
                    .extracting(Card::subject)
                    .containsExactly(new Card.LessonTopic("knight"), BLUNDER, new Card.LessonTopic("trades"));
        });
    }

    @Test
    void anyNameIsKeptAsTextInAFileOfItsOwn() {
        String[] names = {"../up", "CON", "\"Zoë\"", "李", "王", "a/b", "a\\b"};
        run(learners -> {
            for (String name : names) {
                learners.recordAdvice(name, "centre");
            }
        });
        assertThat(reopen().records()).extracting(LearnerRecord::name).containsExactlyInAnyOrder(names);
        assertThat(home.resolve("learners").toFile().list()).hasSize(names.length);
        assertThat(Learners.tidy("two\nlines" + "x".repeat(99)))
                .startsWith("two lines")
                .hasSize(Learners.LONGEST_NAME);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[]",
                "{}",
                "{\"format\":1,\"name\":\"Pat\",\"sta",
                "{\"format\":1}",
                WHOLE + "\"stars\":{\"rook\":[9]},\"cards\":[]}",
                WHOLE + "\"stars\":{\"rook\":[null]},\"cards\":[]}",
                WHOLE + "\"stars\":{},\"cards\":[{\"lesson\":\"pins\",\"times\":1,\"due\":\"soon\"}]}",
                WHOLE + "\"stars\":{},\"cards\":[{\"fen\":\"8/8\",\"times\":1,\"due\":\"2025-01-01\"}]}"
            })
    void aDamagedRecordIsKeptAsideWithAMessage(String text) throws IOException {
        existing(text);
        LearnerList roll = run(learners -> learners.recordAdvice("Pat", "centre"));
        assertThat(roll.notices()).singleElement().asString().contains("damaged", "learner-pat.json.damaged");
        assertThat(home.resolve("learners/learner-pat.json.damaged")).hasContent(text);
        assertThat(reopen().records()).isEqualTo(roll.records());
        assertThat(reopen().notices()).isEmpty();
    }

    @Test
    void aRecordFromANewerVersionIsLeftAlone() throws IOException {
        Path file = existing("{\"format\":2,\"stars\":\"different\"}");
        assertThat(run(learners -> learners.recordAdvice("Pat", "centre")).notices())
                .singleElement()
                .asString()
                .contains("newer");
        assertThat(file).hasContent("{\"format\":2,\"stars\":\"different\"}");
    }

    @Test
    void aFailedSaveIsToldOnceAndTheProgressIsKept() throws IOException {
        Files.writeString(home.resolve("learners"), "a file in the folder's place");
        LearnerList roll = run(learners -> {
            learners.recordAdvice("Pat", "centre");
            learners.recordAdvice("Pat", "too-fast");
        });
        assertThat(roll.notices()).singleElement().asString().contains("could not be saved");
        assertThat(roll.of("Pat").cards()).hasSize(2);
    }

    @Test
    void anUnnamedPlayerIsTheChosenLearner() {
        run(learners -> {
            learners.choose("A");
            learners.choose("B");
        });
        LearnerList roll = run(learners -> learners.recordAdvice(Learners.CHOSEN, "centre"));
        assertThat(roll.of("A").cards()).isEmpty();
        assertThat(roll.of("B").cards()).hasSize(1);
    }

    @Test
    void renamingNeverOverwritesAndRemovingKeepsTheFile() {
        run(learners -> {
            learners.recordAdvice("A", "centre");
            learners.recordAdvice("B", "too-fast");
            learners.rename("A", "b");
            learners.rename("A", "C");
            learners.remove("B");
        });
        assertThat(reopen().records()).extracting(LearnerRecord::name).containsExactly("C");
        assertThat(reopen().of("C").card(new Card.LessonTopic("centre"))).isPresent();
        assertThat(home.resolve("learners/learner-b.json.removed")).exists();
    }
}
