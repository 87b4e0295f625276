package org.jadoube.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jadoube.coach.Advice;
import org.jadoube.engine.TestGames;
import org.jadoube.learn.PracticeLog;
import org.jadoube.notation.UciMove;
import org.jadoube.people.Learners.LearnerList;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Square;
import org.jadoube.store.DiskTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LearnersTest extends DiskTest {
    private static final LocalDate TODAY = LocalDate.of(2024, 3, 9);
    private static final Card.Mistake BLUNDER = new Card.Mistake(
            TestGames.after("e4 e5 Bc4 Nc6 Qh5").position(),
            new Move(Square.G8, Square.F6),
            new Move(Square.G7, Square.G6));
    private static final String WHOLE = "{\"format\":1,\"name\":\"Pat\",\"refusals\":{},";

    /** Opens the folder, as one run of the program would. */
    private LearnerList run(Consumer<Learners> use) {
        try {
            Learners learners = new Learners(copy(), "Me");
            learners.load();
            use.accept(learners);
            loop.settle();
            return learners.list();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void slip(Learners learners, String name, String lesson) {
        new PracticeLog(learners, () -> TODAY).slipped(name, new Card.LessonTopic(lesson));
    }

    private LearnerList reopen() {
        return run(learners -> {});
    }

    private static void refuse(Learners learners, String name, String attempt) {
        new PracticeLog(learners, () -> TODAY)
                .refused(
                        name,
                        Position.standard(),
                        History.from(Position.standard())
                                .refusal(UciMove.parse(attempt).orElseThrow())
                                .orElseThrow());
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
            new PracticeLog(learners, () -> TODAY)
                    .advised(
                            "Pat",
                            new Advice(
                                    6,
                                    BLUNDER.position(),
                                    BLUNDER.played(),
                                    Advice.Topic.LOSING_TRADE,
                                    Advice.Gravity.BLUNDER,
                                    List.of(),
                                    List.of(),
                                    null,
                                    BLUNDER.better()));
            learners.update("Pat", progress -> progress.withStars("rook", 1, 2).withPracticeFinished(TODAY));
        });
        assertThat(reopen().records()).isEqualTo(saved.records());
        assertThat(saved.records()).singleElement().satisfies(pat -> {
            assertThat(pat.refusals()).isEqualTo(Map.of("wrong-pattern", 2));
            assertThat(pat.cards())
                    .extracting(Card::subject)
                    .containsExactly(new Card.LessonTopic("knight"), new Card.LessonTopic("trades"), BLUNDER);
        });
    }

    @Test
    void anyNameIsKeptAsTextInAFileOfItsOwn() {
        String[] names = {"../up", "CON", "\"Zoë\"", "李", "王", "a/b", "a\\b"};
        run(learners -> {
            for (String name : names) {
                slip(learners, name, "centre");
            }
        });
        assertThat(reopen().records()).extracting(LearnerRecord::name).containsExactlyInAnyOrder(names);
        assertThat(home.resolve("learners").toFile().list())
                .filteredOn(name -> name.endsWith(".json"))
                .hasSize(names.length);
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
        LearnerList list = run(learners -> slip(learners, "Pat", "centre"));

        assertThat(home.resolve("learners/learner-pat.damaged-1.json")).hasContent(text);
        assertThat(reopen().records()).isEqualTo(list.records());
        assertThat(told()).singleElement().asString().contains("damaged", "learner-pat.damaged-1.json");
    }

    @Test
    void aRecordFromANewerVersionIsLeftAlone() throws IOException {
        Path file = existing("{\"format\":2,\"stars\":\"different\"}");
        run(learners -> slip(learners, "Pat", "centre"));
        assertThat(told()).isNotEmpty().allMatch(text -> text.contains("newer"));
        assertThat(file).hasContent("{\"format\":2,\"stars\":\"different\"}");
    }

    @Test
    void aFailedSaveIsToldOnceAndTheProgressIsKept() throws IOException {
        Files.writeString(home.resolve("learners"), "a file in the folder's place");
        LearnerList list = run(learners -> {
            slip(learners, "Pat", "centre");
            slip(learners, "Pat", "too-fast");
        });
        assertThat(told()).singleElement().asString().contains("could not be saved");
        assertThat(list.of("Pat").cards()).hasSize(2);
    }

    @Test
    void anUnnamedPlayerIsTheChosenLearner() {
        run(learners -> {
            learners.choose("A");
            learners.choose("B");
        });
        LearnerList list = run(learners -> slip(learners, Learners.CHOSEN, "centre"));
        assertThat(list.of("A").cards()).isEmpty();
        assertThat(list.of("B").cards()).hasSize(1);
    }

    @Test
    void renamingNeverOverwritesAndRemovingKeepsTheFile() {
        run(learners -> {
            slip(learners, "A", "centre");
            slip(learners, "B", "too-fast");
            learners.rename("A", "b");
            learners.rename("A", "C");
            learners.remove("B");
        });
        assertThat(reopen().records()).extracting(LearnerRecord::name).containsExactly("C");
        assertThat(reopen().of("C").card(new Card.LessonTopic("centre"))).isPresent();
        assertThat(home.resolve("learners/learner-b.removed-1.json")).exists();
    }

    @Test
    void twoCopiesLoseNoneOfEachOthersProgress() {
        List<Learners> copies = List.of(new Learners(copy(), "Me"), new Learners(copy(), "Me"));
        for (int turn = 0; turn < 20; turn++) {
            int exercise = turn;
            refuse(copies.get(turn % 2), "Zoë", "g1g3");
            copies.get(turn % 2).update("Zoë", learner -> learner.withStars("rook", exercise, 3));
        }
        slip(copies.get(0), "李", "centre");
        slip(copies.get(1), "王", "centre");
        loop.settle();
        assertThat(reopen().records()).extracting(LearnerRecord::name).containsExactly("Zoë", "李", "王");
        assertThat(reopen().of("Zoë").refusals()).isEqualTo(Map.of("wrong-pattern", 20));
        assertThat(reopen().of("Zoë").stars().get("rook")).hasSize(20).containsOnly(3);
    }

    @Test
    void whoeverWasLearningStillIsAfterARestartAndInAnotherCopy() {
        run(learners -> {
            slip(learners, "Zed", "centre");
            slip(learners, "A", "centre");
        });
        assertThat(reopen().chosen()).isEqualTo("Me");
        assertThat(run(learners -> {
                            run(other -> other.choose("A"));
                            slip(learners, Learners.CHOSEN, "pins");
                        })
                        .of("Me")
                        .cards())
                .hasSize(1);
        assertThat(reopen().chosen()).isEqualTo("A");
    }
}
