package org.jadoube.ui.people;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.emptyPage;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.spacer;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.engine.opponent.Level;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.learn.course.Lesson;
import org.jadoube.people.Earned;
import org.jadoube.people.LearnerRecord;
import org.jadoube.people.Medal;
import org.jadoube.people.PuzzleRecord;
import org.jadoube.people.Rating;
import org.jadoube.play.PlayerKind;
import org.jadoube.play.Results;
import org.jadoube.play.Tally;
import org.jadoube.text.EngineText;
import org.jadoube.text.MotifText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.Controls;
import org.jadoube.ui.controls.LineGraph;
import org.jadoube.ui.people.PeopleModel.PersonPage;

/** One person at a glance: four figures, and under each the detail. */
final class PersonView extends VBox {
    private static final Words WORDS = Words.of("people");
    private static final int MAX_SUGGESTIONS = 4;
    private static final int MAX_RIVALS = 5;
    private static final int MAX_MOTIFS = 3;

    private final PersonPage page;
    private final PeopleController controller;

    PersonView(PersonPage page, PeopleController controller) {
        super(10);
        this.page = page;
        this.controller = controller;
        getChildren()
                .addAll(
                        figures(),
                        new ColumnsPane(
                                10,
                                rating(),
                                against(),
                                medals(),
                                practice(),
                                puzzles(),
                                course(Course.CourseStage.FIRST, "course"),
                                course(Course.CourseStage.SECOND, "second")));
    }

    private Node figures() {
        Optional<Rating> rating = page.results().rating();
        Tally total = page.results().total();
        List<Lesson> lessons = page.course().lessons();
        return new ColumnsPane(
                10,
                figure(
                        "rating",
                        rating.map(now -> Long.toString(Math.round(now.value())))
                                .orElse("–"),
                        WORDS.say(rating.map(now -> now.isProvisional() ? "figure.rating.provisional" : "figure.rating")
                                .orElse("figure.rating.none"))),
                figure("games", WORDS.say("figure.games", "count", total.games()), score(total)),
                figure(
                        "lessons",
                        WORDS.say("figure.lessons", "done", page.progress().finished(lessons), "total", lessons.size()),
                        WORDS.say(
                                "figure.lessons.text",
                                "stars",
                                page.person().learning().totalStars())),
                figure(
                        "due",
                        WORDS.say("figure.due", "count", page.due()),
                        page.daysSincePractice()
                                .map(days -> WORDS.say("figure.due.text", "days", days))
                                .orElse(WORDS.say("figure.never"))));
    }

    private static Node figure(String id, String value, String words) {
        return named(
                "figure-" + id,
                styled(
                        new VBox(wrapping(value, "figure-value"), wrapping(words, Styles.TEXT_MUTED)),
                        "inset",
                        "figure"));
    }

    private Node rating() {
        List<Rating> ratings = page.results().ratings();
        return card(
                "rating",
                page.results()
                        .rating()
                        .map(now -> List.<Node>of(
                                grown(new LineGraph(
                                        ratings.stream().map(Rating::value).toList(),
                                        100,
                                        WORDS.say(
                                                "rating.graph",
                                                "first",
                                                Math.round(ratings.get(0).value()),
                                                "last",
                                                Math.round(now.value())))),
                                wrapping(
                                        WORDS.say(
                                                now.isProvisional() ? "rating.early" : "rating.near",
                                                "opponent",
                                                EngineText.name(now.nearestLevel()),
                                                "games",
                                                ratings.size() - 1),
                                        Styles.TEXT_MUTED)))
                        .orElseGet(
                                () -> List.of(grown(emptyPage(Picture.PROGRESS, wrapping(WORDS.say("rating.none")))))));
    }

    private Node against() {
        List<Node> rows = new ArrayList<>();
        List<Results.Rivalry> all = page.results().against();
        for (Results.Rivalry rivalry : all.subList(0, Math.min(all.size(), MAX_RIVALS))) {
            RosterModel.Portrait who = RosterModel.Portrait.of(rivalry.opponent(), page.roster());
            Label name = wrapping(who.name());
            name.setGraphic(new PictureView(who.picture()));
            rows.add(line(name, score(rivalry.tally())));
        }
        if (all.size() > MAX_RIVALS) {
            rows.add(wrapping(WORDS.say("against.more", "count", all.size() - MAX_RIVALS), Styles.TEXT_MUTED));
        }
        if (page.results().elsewhere().games() > 0) {
            rows.add(line(
                    wrapping(WORDS.say("against.elsewhere")),
                    score(page.results().elsewhere())));
        }
        rows.add(
                rows.isEmpty()
                        ? grown(emptyPage(Picture.NO_GAMES, wrapping(WORDS.say("against.none"))))
                        : button(controller.games));
        return card("against", rows);
    }

    private Node medals() {
        Earned earned = page.person().learning().earned();
        FlowPane won = flow();
        for (Level level : Level.values()) {
            Medal medal = Medal.against(level, earned);
            if (medal != Medal.NONE) {
                Label name = label(EngineText.name(level), "medal-won");
                name.setGraphic(new HBox(
                        new PictureView(Picture.of(new PlayerKind.Computer(level))),
                        new PictureView(Picture.of(medal))));
                name.setAccessibleText(Words.of("play")
                        .sentence("medal", medal)
                        .with("opponent", EngineText.name(level))
                        .asWritten());
                won.getChildren().add(name);
            }
        }
        return card(
                "medals",
                List.of(won.getChildren().isEmpty() ? wrapping(WORDS.say("medals.none"), Styles.TEXT_MUTED) : won));
    }

    private Node practice() {
        List<Node> rows = new ArrayList<>();
        page.progress().suggestions(page.course(), MAX_SUGGESTIONS).forEach(suggestion -> {
            Hyperlink link = new Hyperlink(suggestion.lesson().title());
            link.setWrapText(true);
            link.setOnAction(event -> controller.open(page.person(), suggestion.lesson()));
            rows.add(line(
                    link,
                    suggestion.slips() > 0
                            ? WORDS.say("practice.slip", "count", suggestion.slips())
                            : WORDS.say(
                                    suggestion.standing() == CourseProgress.Standing.SHAKY
                                            ? "practice.again"
                                            : "practice.next")));
        });
        if (rows.isEmpty()) {
            rows.add(wrapping(WORDS.say("practice.none")));
        }
        LearnerRecord learning = page.person().learning();
        long mended =
                learning.mistakes().stream().filter(card -> card.streak() > 0).count();
        if (!learning.mistakes().isEmpty()) {
            rows.add(wrapping(
                    WORDS.say(
                            "practice.counts",
                            "mended",
                            mended,
                            "total",
                            learning.mistakes().size()),
                    Styles.TEXT_MUTED));
        }
        rows.add(Controls.flow(button(controller.practise), button(controller.weakSpots)));
        return card("practice", rows);
    }

    private Node puzzles() {
        PuzzleRecord record = page.person().learning().puzzles();
        List<Node> rows = new ArrayList<>(List.of(wrapping(WORDS.say(
                "puzzles.rating",
                "tried",
                record.total().tried(),
                "solved",
                record.total().solved(),
                "rating",
                record.rating().value()))));
        motifs(rows, "puzzles.strong", record.strongMotifs(), record);
        motifs(rows, "puzzles.weak", record.weakMotifs(), record);
        rows.add(button(controller.puzzles));
        return card("puzzles", rows);
    }

    private void motifs(List<Node> rows, String heading, List<String> ids, PuzzleRecord record) {
        List<MotifKind> kinds = ids.stream()
                .flatMap(id -> MotifKind.withId(id).stream())
                .limit(MAX_MOTIFS)
                .toList();
        if (!kinds.isEmpty()) {
            rows.add(wrapping(WORDS.say(heading), Styles.TEXT_BOLD));
        }
        for (MotifKind kind : kinds) {
            Hyperlink link = new Hyperlink(MotifText.name(kind));
            link.setOnAction(event -> controller.solve(page.person(), kind));
            PuzzleRecord.PuzzleTally tally =
                    Objects.requireNonNull(record.motifs().get(kind.id()));
            rows.add(line(link, WORDS.say("course.count", "done", tally.solved(), "total", tally.tried())));
        }
    }

    private Node course(Course.CourseStage stage, String key) {
        List<Node> rows = new ArrayList<>();
        for (Course.Chapter chapter : page.course().only(stage).chapters()) {
            int finished = page.progress().finished(chapter.lessons());
            String count = WORDS.say(
                    "course.count", "done", finished, "total", chapter.lessons().size());
            ProgressBar bar =
                    whole(new ProgressBar(finished / (double) chapter.lessons().size()));
            bar.setAccessibleText(chapter.title() + ", " + count);
            rows.add(row(wrapping(chapter.title()), spacer(), whole(label(count, Styles.TEXT_MUTED)), bar));
        }
        return card(key, rows);
    }

    private static String score(Tally tally) {
        String finished = WORDS.say("tally", "won", tally.won(), "drawn", tally.drawn(), "lost", tally.lost());
        String open = WORDS.say("tally.unfinished", "count", tally.unfinished());
        return tally.unfinished() == 0 ? finished : tally.unfinished() == tally.games() ? open : finished + ", " + open;
    }

    private static Node line(Node subject, String note) {
        return row(subject, spacer(), wrapping(note, Styles.TEXT_MUTED, "note"));
    }

    private static Node card(String key, List<Node> rows) {
        VBox card = styled(new VBox(wrapping(WORDS.say(key + ".title"), "heading")), "inset", "person-card");
        card.getChildren().addAll(rows);
        return named("person-" + key, card);
    }
}
