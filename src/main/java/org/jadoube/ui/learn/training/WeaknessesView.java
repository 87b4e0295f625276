package org.jadoube.ui.learn.training;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.emptyPage;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.page;
import static org.jadoube.ui.controls.Controls.problem;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.spacer;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.learn.games.Finding;
import org.jadoube.learn.games.Trend;
import org.jadoube.learn.games.Weaknesses;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.LineGraph;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.learn.training.WeaknessesModel.Overview;
import org.jspecify.annotations.Nullable;

/** What costs the user most, and a chart for each way of looking at their games. */
final class WeaknessesView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("weaknesses");
    private static final double TREND_STEP = 5;

    private final TrainingController actions;
    private final VBox findings = styled(new VBox(), "findings");
    private final Button add;

    WeaknessesView(TrainingModel model, TrainingController actions) {
        this.actions = actions;
        WeaknessesModel weaknesses = model.weaknesses;
        add = whole(button(actions.addGames));
        Node tools = flow(
                showWhile(actions.review.enabled(), whole(button(actions.review, Styles.ACCENT))),
                add,
                showWhile(actions.ownPuzzles.enabled(), whole(button(actions.ownPuzzles))));
        Node adding = showWhile(
                model.importing.working.map(text -> !text.isEmpty()),
                styled(
                        row(
                                bound(model.importing.working, wrapping("")),
                                grown(wide(new ProgressBar())),
                                whole(button(actions.stopAdding))),
                        "inset"));
        getChildren().add(page(new VBox(tools, adding, reviewing(weaknesses), problem(model.own.problem), findings)));
        Observables.watch(
                () -> draw(weaknesses.overview.get(), weaknesses.reviewing.get() != null),
                weaknesses.overview,
                weaknesses.reviewing.map(any -> true));
    }

    @Override
    public void focus() {
        applyCss(); // Until the scroll pane has its skin, the button is not in the scene.
        add.requestFocus();
    }

    private Node reviewing(WeaknessesModel model) {
        ProgressBar bar = grown(wide(new ProgressBar()));
        Label count = whole(named("review-count", label("", Styles.TEXT_BOLD)));
        Observables.watch(
                () -> {
                    Overview now = model.overview.get();
                    int games = now == null ? 0 : now.games();
                    int done = Objects.requireNonNullElse(model.reviewing.get(), 0);
                    bar.setProgress(games == 0 ? 0 : (double) done / games);
                    count.setText(WORDS.sentence("reviewed")
                            .with("done", done)
                            .with("games", games)
                            .text());
                },
                model.overview,
                model.reviewing);
        return showWhile(
                actions.stopReview.enabled(),
                styled(
                        new VBox(
                                row(count, bar, whole(button(actions.stopReview))),
                                wrapping(WORDS.say("reviewing"), Styles.TEXT_MUTED)),
                        "inset",
                        "chart"));
    }

    private void draw(@Nullable Overview now, boolean reviewing) {
        Weaknesses.Report report = now == null ? null : now.report();
        if (report != null) {
            List<Node> cards = report.charts().stream().map(this::chart).toList();
            findings.getChildren().setAll(headline(report));
            for (int i = 0; i < cards.size(); i += 2) {
                findings.getChildren().add(new ColumnsPane(10, cards.get(i), cards.get(i + 1)));
            }
            findings.getChildren().add(trend(report.trend()));
        } else if (reviewing) {
            findings.getChildren().clear();
        } else {
            findings.getChildren()
                    .setAll(emptyPage(Picture.PROGRESS, named("weaknesses-empty", wrapping(whyEmpty(now)))));
        }
    }

    private static String whyEmpty(@Nullable Overview now) {
        if (now == null || now.games() == 0) {
            return WORDS.say(now == null ? "loading" : "none");
        }
        return WORDS.sentence(now.games() < Weaknesses.FEWEST_GAMES ? "too-few" : "unreviewed")
                .with("games", now.games())
                .with("fewest", Weaknesses.FEWEST_GAMES)
                .text();
    }

    private Node headline(Weaknesses.Report report) {
        Finding worst = report.worst();
        VBox words = styled(new VBox(wrapping(WORDS.say("headline"), Styles.TEXT_BOLD)), "banner-words");
        List<Node> parts = new ArrayList<>(List.of(words));
        if (worst != null) {
            words.getChildren().add(named("worst", wrapping(worst.label(), "page-title")));
            parts.add(styled(
                    flow(whole(button(actions.practise(worst), Styles.ACCENT)), whole(button(actions.look(worst)))),
                    "banner-buttons"));
        }
        words.getChildren().add(named("worst-summary", wrapping(report.summary())));
        return styled(new HBox(grown(new ColumnsPane(6, parts.toArray(Node[]::new)))), "inset", "banner");
    }

    private Node chart(Weaknesses.Chart chart) {
        VBox card = card(chart.title(), chart.sentence());
        chart.findings().forEach(finding -> card.getChildren().add(bar(finding)));
        return named("chart-" + chart.id(), card);
    }

    private Node bar(Finding finding) {
        Labeled name = wrapping(finding.label());
        if (!finding.spots().isEmpty()) {
            var link = new Hyperlink(finding.label());
            link.setWrapText(true);
            link.setMnemonicParsing(false);
            link.setMinHeight(USE_PREF_SIZE);
            link.setAccessibleText(WORDS.sentence("spoken")
                    .with("label", finding.label())
                    .with("figure", finding.figure())
                    .text());
            link.setOnAction(event -> actions.look(finding).run());
            name = link;
        }
        return styled(
                new VBox(
                        row(name, spacer(), whole(label(finding.figure(), Styles.TEXT_MUTED))),
                        styled(wide(new ProgressBar(finding.length())), Styles.SMALL)),
                "finding");
    }

    private static Node trend(Trend trend) {
        VBox card = card(WORDS.say("trend"), trend.sentence());
        card.getChildren()
                .addAll(
                        new LineGraph(trend.rates(), TREND_STEP, trend.sentence()),
                        row(
                                label(WORDS.say("trend.first"), Styles.TEXT_MUTED, Styles.TEXT_SMALL),
                                spacer(),
                                label(WORDS.say("trend.last"), Styles.TEXT_MUTED, Styles.TEXT_SMALL)));
        return named("chart-trend", card);
    }

    private static VBox card(String title, String sentence) {
        return styled(
                new VBox(wrapping(title, Styles.TEXT_BOLD), wrapping(sentence, Styles.TEXT_MUTED)),
                "inset",
                "chart",
                "half");
    }

    private static <T extends Region> T wide(T region) {
        region.setMaxWidth(Double.MAX_VALUE);
        return region;
    }
}
