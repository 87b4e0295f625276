package org.jadoube.ui.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.jadoube.coach.Judge;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.engine.TestGames;
import org.jadoube.learn.course.Placement;
import org.jadoube.learn.exercise.Answer;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.learn.exercise.Pupil;
import org.jadoube.learn.practice.PracticeLog;
import org.jadoube.learn.puzzle.PuzzleRun;
import org.jadoube.learn.puzzle.PuzzleStock;
import org.jadoube.learn.puzzle.StockPuzzle;
import org.jadoube.people.Card;
import org.jadoube.people.Hat;
import org.jadoube.people.People;
import org.jadoube.people.Person;
import org.jadoube.people.Rating;
import org.jadoube.play.Player;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Square;
import org.jadoube.store.DataFolder;
import org.jadoube.ui.WindowTest;
import org.jadoube.voice.FakeVoice;
import org.junit.jupiter.api.Test;

class LearnWindowTest extends WindowTest {
    private void goToLearn() {
        push(KeyCode.SHORTCUT, KeyCode.DIGIT3);
        await(() -> shows("#lesson-rook"));
    }

    /** Fires the tile, which may be scrolled out of the pointer's reach. */
    private void begin(String lesson) {
        interact(lookup("#lesson-" + lesson).queryAs(ButtonBase.class)::fire);
    }

    private void open(String lesson) {
        begin(lesson);
        skipDemonstration();
    }

    private void skipDemonstration() {
        if (shows(".sentence")) {
            click("#learn-next");
        }
        await(() -> shows(".task") && !text(".task").isEmpty());
    }

    private void awaitText(String query, String part) {
        await(() -> shows(query) && text(query).contains(part));
    }

    private void awaitRemark(String part) {
        awaitText("#learn-remark #message", part);
    }

    private String spoken(String query) {
        return lookup(query).query().getAccessibleText();
    }

    private List<String> labelsIn(String query) {
        return lookup(query).query().lookupAll("*").stream()
                .filter(Labeled.class::isInstance)
                .map(node -> ((Labeled) node).getText())
                .toList();
    }

    @Test
    void aLessonExplainsAWrongMoveAndItsStarsSurviveARestart() throws Exception {
        goToLearn();
        open("check");
        clickMoves("a1a2");
        awaitRemark("not check");
        click("#learn-retry");
        await(() -> square("a1").contains("rook"));
        clickMoves("a1e1");
        awaitRemark("Good.");
        click("#learn-next");
        awaitText(".task", "bishop");
        clickMoves("f1f5");
        awaitRemark("bishop");
        click("#learn-hint");
        awaitText("#learn-help #message", "One diagonal");
        restart(() -> {});
        goToLearn();
        assertThat(spoken("#lesson-check")).isEqualTo("Check, 1 of 5");
        open("check");
        assertThat(text(".task")).contains("bishop");
        assertThat(spoken("#learn-step-1")).isEqualTo("Exercise 1, 2 of 3 stars");
    }

    @Test
    void aLessonCanBeDoneByKeyboardAndLeadsToTheNext() {
        goToLearn();
        open("writing-moves");
        typeMoves("e4");
        awaitRemark("name of the square");
        for (String move : List.of("d4", "Nc3", "Bxc6", "dxe5", "Rfe1")) {
            await(() -> lookup("#learn-written").query().isFocused());
            typeMoves(move);
            await(() -> lookup("#learn-next").query().isFocused());
            type(KeyCode.ENTER);
        }
        awaitText(".sentence", "draw");
        click("#learn-back");
        await(() -> spoken("#lesson-writing-moves").equals("Writing moves, 3 of 3 stars"));

        begin("values");
        await(() -> shows(".sentence"));
        type(KeyCode.ENTER);
        awaitText(".task", "Your knight");
        // From e2 to c5, then on to b7.
        type(KeyCode.LEFT, KeyCode.LEFT, KeyCode.UP, KeyCode.UP, KeyCode.UP)
                .type(KeyCode.ENTER, KeyCode.LEFT, KeyCode.UP, KeyCode.UP, KeyCode.ENTER);
        awaitRemark("Five points");
    }

    @Test
    void theComputerDefendsTheLoneKing() {
        goToLearn();
        open("queen-mate");
        clickMoves("f5g6");
        await(() -> square("g8").contains("black king"));
        clickMoves("e7g7");
        awaitRemark("Checkmate on move 2");
    }

    @Test
    void aRaceNamesSquaresToClick() {
        goToLearn();
        open("square-race");
        for (int found = 1; found <= 5; found++) {
            tap(text(".prompt"));
            awaitText(".tally", found + " of 5");
        }
        awaitRemark("Well done");
    }

    @Test
    void theStarHuntGoesOnAfterEachExercise() {
        goToLearn();
        click("#learn-hunt");
        await(() -> shows("#hunt-N"));
        click("#hunt-N");
        awaitText(".task", "knight");
        for (int moves = 1; !shows("#learn-next"); moves++) {
            followHint();
            awaitText(".tally", "Moves: " + moves);
        }
        type(KeyCode.PAGE_DOWN);
        awaitText(".steps .label", "Number 2");
    }

    @Test
    void aMoveRefusedInPlayComesBackAsPracticeAndShowsOnThePersonsPage() {
        clickMoves("g1g3");
        goToLearn();
        click("#learn-progress");
        await(() -> shows("#person-practice")
                && labelsIn("#person-practice").containsAll(List.of("The knight", "went wrong once")));
        click("#person-practise");
        await(() -> shows(".sentence"));
        skipDemonstration();
        awaitText(".task", "Jump to the star");
    }

    @Test
    void aBlunderIsRetriedAndCountedAsPutRight() throws Exception {
        restart(() -> {
            DataFolder folder = folder();
            new PracticeLog(new People(folder, "Pat"), () -> LocalDate.now(ZoneId.systemDefault()))
                    .slipped(
                            Player.DEFAULT.withName("Pat"),
                            new Card.Mistake(
                                    TestGames.after("e4 e5 Bc4 Nc6 Qh5").position(),
                                    new Move(Square.G8, Square.F6),
                                    new Move(Square.G7, Square.G6)));
            folder.saves().flush().join();
        });

        goToLearn();
        click("#learn-practise");
        awaitText(".task", "Here you played knight to f6");
        clickMoves("d8e7");
        awaitRemark("stops their threat of checkmate");
        click("#learn-back");
        click("#learn-progress");
        awaitText("1 of 1 mistake from games put right");
    }

    @Test
    void eachPersonHasTheirOwnStarsAndGuestKeepsNone() throws Exception {
        goToLearn();
        for (String name : List.of("Zed", "Pat")) {
            addPerson(name);
            assertThat(spoken("#lesson-rook")).isEqualTo("The rook, 0 of 3 stars");
            if (name.equals("Pat")) {
                click("#user");
                click("#menu-user-as-guest");
                assertThat(text("#learn-guest")).contains("not kept");
            }
            open("rook");
            clickMoves("d2d7");
            awaitRemark("Well done");
        }
        click("#become-zed");
        restart(() -> {});
        goToLearn();
        assertThat(spoken("#lesson-rook")).isEqualTo("The rook, 1 of 5");
        click("#become-pat");
        assertThat(spoken("#lesson-rook")).isEqualTo("The rook, 0 of 3 stars");
    }

    @Test
    void aDamagedRecordIsReported() throws Exception {
        restart(() -> Files.writeString(
                Files.createDirectories(home.resolve("learners")).resolve("learner-me.json"), "{\"form"));
        goToLearn();
        await(() -> shows("#warning"));
        assertThat(text("#warning")).contains("damaged", "learner-me.damaged-1.json");
        click("#notice-close");
        await(() -> !shows("#warning"));
    }

    /** Asks for help until the move is shown, and plays it. */
    private void followHint() {
        while (!shows("#learn-help") || !text("#learn-help #message").contains("blue arrow")) {
            menu("hint");
            await(() -> shows("#learn-help"));
        }
        clickMoves(text("#learn-help #message").replaceAll(".* from (..) to (..).*", "$1$2"));
    }

    @Test
    void aNewcomerIsShownTheRookAndThenMovesIt() {
        click("#choice-learn");
        awaitText(".sentence", "This is the rook");
        click("#learn-pause");
        click("#learn-later");
        await(() -> square("c6").equals("white rook, c6"));
        click("#learn-replay");
        assertThat(square("c3")).isEqualTo("white rook, c3");
        click("#learn-next");
        awaitText(".task", "Move the rook");
        drag("#d2", "#d7", MouseButton.PRIMARY);
        awaitRemark("Well done");
    }

    @Test
    void twoPeoplePlayASmallGameToItsEnd() {
        goToLearn();
        open("pawn-race");
        click("#opponent-friend");
        awaitText(".tally", "White to move");
        for (String move : List.of("a2a4", "h7h6", "a4a5", "h6h5", "a5a6", "h5h4", "a6b7", "h4h3", "b7b8")) {
            clickMoves(move);
            await(() -> square(move.substring(0, 2)).startsWith("empty"));
        }
        awaitRemark("White wins");
    }

    @Test
    void thePlacementPassesWhatIsKnownAndOpensTheCourseThere() throws Exception {
        goToLearn();
        click("#learn-placement");
        awaitText(".task", "Collect both stars");
        clickMoves("a1a6");
        awaitText(".tally", "Moves: 1");
        clickMoves("c1g5");
        awaitRemark("Well done");
        for (int probe = 2; probe <= 1 + Placement.MISSES_THAT_END_IT; probe++) {
            click("#learn-next");
            awaitText(
                    ".task",
                    Placement.standard().probes().get(probe - 1).exercise().task());
        }
        click("#learn-next");
        awaitText("#celebration-text", "You know 4 lessons already. Your first lesson is “The pawn”.");
        assertThat(text("#celebration-title")).isEqualTo("1 of 4 right");
        restart(() -> {});
        goToLearn();
        assertThat(spoken("#lesson-queen")).isEqualTo("The queen, Known");
        assertThat(lookup("#lesson-pawn").query().getStyleClass()).contains("up-next");
    }

    @Test
    void theSwitchReadsLessonsRefusalsAndMovesInWords() throws Exception {
        Path heard = Files.createFile(home.resolve("heard"));
        voice = FakeVoice.command(heard, Duration.ZERO);
        restart(() -> {});
        click("#read-aloud");
        clickMoves("g1f3");
        await(() -> Files.readString(heard).contains("Knight to f3."));
        clickMoves("a8a6");
        await(() -> Files.readString(heard).contains("rook"));
        click("#place-learn");
        await(() -> shows("#lesson-bishop"));
        open("bishop");
        await(() -> Files.readString(heard).contains(text(".task")));
    }

    @Test
    void withoutAVoiceTheSwitchSaysWhatToInstall() {
        click("#read-aloud");
        awaitText("#warning", "switch it on again");
        assertThat(lookup("#read-aloud").queryAs(ToggleButton.class).isSelected())
                .isFalse();
    }

    @Test
    void aChapterEndsWithACelebrationThatNamesWhatIsNext() throws Exception {
        restart(() -> {
            DataFolder folder = folder();
            People people = new People(folder, "Pat");
            people.update(
                    people.load().user().orElseThrow().id(),
                    learner -> learner.withKnown(List.of("rook", "queen", "capture-them-all")));
            folder.saves().flush().join();
        });
        goToLearn();
        open("bishop");
        for (int exercise = 1; !shows("#celebration"); exercise++) {
            click("#learn-step-" + exercise);
            awaitText(".tally", "Moves: 0");
            for (int moves = 1; !shows("#learn-next"); moves++) {
                followHint();
                int made = moves;
                await(() -> shows("#learn-next") || text(".tally").contains("Moves: " + made));
            }
        }
        assertThat(labelsIn("#celebration")).contains("Chapter complete!", "Next comes a short test.");
        click("#learn-next");
        awaitText("#learn-count", "1 of 5");
        assertThat(shows("#learn-hint")).isFalse();
    }

    @Test
    void aFirstLessonUnlocksAHatAndMeetsTheDaysGoal() throws Exception {
        addPerson("Mia");
        click("#choice-learn");
        await(() -> shows("#learn-voice") && shows("#guide"));
        tap("c3");
        for (Exercise exercise : Pupil.lesson("rook").exercises()) {
            awaitText(".task", exercise.task());
            Attempt attempt = Pupil.begin(exercise);
            while (attempt.snapshot().stars() == 0) {
                Move move = ((Answer.Played) attempt.solution()).move();
                attempt.answer(new Answer.Played(move));
                clickMoves("" + move.from() + move.to());
                await(() -> square(move.to().toString()).contains("white rook"));
            }
            await(() -> shows("#learn-next"));
            if (!shows("#celebration")) {
                click("#learn-next");
            }
        }
        awaitText("#celebration-title", "Lesson finished!");
        click("#learn-reward");
        await(() -> stored("Mia").map(Person::hat).equals(Optional.of(Hat.PARTY)));
        restart(() -> {});
        goToLearn();
        assertThat(labelsIn("#daily-goal")).contains("Today's goal is done!");
        assertThat(lookup("#lesson-bishop #map-face").tryQuery()).isPresent();
        click("#learn-rewards");
        assertThat(lookup("#hat-party").queryAs(ToggleButton.class).isSelected())
                .isTrue();
        assertThat(lookup("#hat-bow").query().isDisabled()).isTrue();
    }

    @Test
    void aSmallGameIsKeptWithItsCapturesAcrossARestart() throws Exception {
        addPerson("Mia");
        goToLearn();
        open("pawn-race");
        click("#opponent-friend");
        awaitText(".tally", "White to move");
        for (String move : List.of("a2a4", "b7b5", "a4b5")) {
            clickMoves(move);
            await(() -> square(move.substring(0, 2)).startsWith("empty"));
        }
        restart(() -> {});
        goToLearn();
        begin("pawn-race");
        awaitText(".tally", "Black to move");
        assertThat(square("b5")).contains("white pawn");
        assertThat(labelsIn("#small-taken")).contains("You took 1");
    }

    @Test
    void aLessonFromAGameGoesToWhoeverMadeTheMove() {
        addPerson("Mia");
        click("#choice-two-players");
        click("#black-add");
        fillInPerson("Tom");
        click("#new-start");
        clickMoves("e2e4 a8a5");
        click("#game-lesson");
        await(() -> shows(".sentence"));
        assertThat(text("#user")).isEqualTo("Tom");
    }

    @Test
    void withoutASoundDeviceTheSwitchSaysSo() throws Exception {
        voice = FakeVoice.command(Files.createFile(home.resolve("heard")), Duration.ofMillis(-1));
        restart(() -> {});
        click("#read-aloud");
        awaitText("#warning", "no speaker or headphones");
    }

    /** The shipped puzzle whose position is on the board, once its first move has been shown. */
    private Combination puzzleOnBoard(Map<Set<Square>, Combination> stock) {
        var found = new AtomicReference<Combination>();
        await(() -> {
            found.set(stock.get(Stream.of(Square.values())
                    .filter(each -> !square(each.toString()).startsWith("empty"))
                    .collect(Collectors.toSet())));
            return found.get() != null;
        });
        return found.get();
    }

    private void solve(Combination puzzle) {
        for (int ply = 0; ply < puzzle.line().size(); ply++) {
            Move move = puzzle.line().get(ply);
            if (ply % 2 == 0) {
                clickMoves("" + move.from() + move.to());
            } else {
                await(() -> square(move.from().toString()).startsWith("empty"));
            }
        }
    }

    @Test
    void aRushGoesOnByItselfAndAStreakEndsAtAMissWithABest() {
        Map<Set<Square>, Combination> stock = PuzzleStock.all().stream()
                .filter(puzzle -> puzzle.rating() < 800)
                .map(StockPuzzle::combination)
                .collect(Collectors.toMap(
                        puzzle ->
                                Set.copyOf(puzzle.setting().position().pieces().keySet()),
                        puzzle -> puzzle,
                        (one, other) -> one));
        addPerson("Mia");
        goToLearn();
        click("#learn-run-rush");
        await(() -> shows("#rush-clock") && shows(".task"));
        Combination first = puzzleOnBoard(stock);
        solve(first);
        awaitText("#learn-count", "1 solved");
        await(() -> !shows("#learn-next"));
        assertThat(puzzleOnBoard(stock)).isNotEqualTo(first);
        menu("back");

        click("#learn-run-streak");
        awaitText("#learn-count", "0 in a row");
        solve(puzzleOnBoard(stock));
        awaitText("#learn-count", "1 in a row");
        click("#learn-next");
        await(() -> !shows("#learn-next"));
        Combination second = puzzleOnBoard(stock);
        Position position = second.setting().position();
        Judge judge = new Judge();
        Move wrong = position.legalMoves().stream()
                .filter(move -> move.promotion() == null
                        && !judge.verdict(second.setting(), move).isSound())
                .findFirst()
                .orElseThrow();
        clickMoves("" + wrong.from() + wrong.to());
        awaitText("#learn-next", "See how you did");
        click("#learn-next");
        awaitText("#celebration-text", "That is your best yet!");
        await(() ->
                stored("Mia").map(mia -> PuzzleRun.STREAK.best(mia.learning())).equals(Optional.of(1)));
        assertThat(stored("Mia").orElseThrow().learning().puzzles().rating()).isEqualTo(Rating.NEWCOMER);
    }
}
