package org.jadoube.ui.people;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.iconButton;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.page;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.time.format.TextStyle;
import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.language.Language;
import org.jadoube.learn.practice.Week;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.controls.PageStyles;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.controls.PageView.Menus;

/** A card for each person's week, under the buttons that are for grown-ups. */
public final class WeekView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("week");

    /** A bar is full at this many minutes, unless somebody has had a longer day. */
    private static final int USUAL_MINUTES = 20;

    private final WeekController controller;

    public WeekView(WeekModel model, WeekController controller) {
        this.controller = controller;
        PageStyles.add(this, "people/people.css");
        VBox cards = new VBox(10);
        model.weeks.subscribe(weeks -> {
            if (weeks == null || weeks.isEmpty()) {
                cards.getChildren()
                        .setAll(wrapping(
                                weeks == null
                                        ? WORDS.say("loading")
                                        : Words.of("people").say("none"),
                                Styles.TEXT_MUTED));
            } else {
                int longest = weeks.stream()
                        .flatMap(week -> week.days().stream())
                        .mapToInt(Week.Day::minutes)
                        .reduce(USUAL_MINUTES, Math::max);
                cards.getChildren()
                        .setAll(weeks.stream().map(week -> card(week, longest)).toList());
            }
        });
        Node working = showWhile(
                model.backups.doing.isNotEmpty(),
                styled(
                        row(bound(model.backups.doing, wrapping("")), whole(button(controller.cancel))),
                        "notice",
                        "news"));
        getChildren()
                .add(page(new VBox(
                        row(
                                whole(iconButton(controller.back)),
                                new VBox(
                                        wrapping(WORDS.say("title"), "page-title"),
                                        bound(model.span, wrapping("", Styles.TEXT_MUTED)))),
                        flow(
                                button(controller.print),
                                button(controller.backUp),
                                button(controller.restore),
                                button(controller.pin)),
                        working,
                        cards)));
    }

    @Override
    public void focus() {
        requestFocus();
    }

    @Override
    public ObservableValue<Menus> menus() {
        return new SimpleObjectProperty<>(new Menus(
                List.of(List.of(controller.print, controller.backUp, controller.restore)), List.of(), List.of()));
    }

    private static Node card(Week week, int longest) {
        Label name = wrapping(week.person().name(), "heading", "week-name");
        name.setGraphic(new PictureView(Picture.of(week.person())));
        HBox days = styled(
                new HBox(week.days().stream().map(day -> day(day, longest)).toArray(Node[]::new)), "week-days");
        VBox words = new VBox(
                5,
                wrapping(week.done()),
                wrapping(week.stuck(), Styles.TEXT_MUTED),
                wrapping(week.next(), Styles.TEXT_BOLD));
        return named(
                "week-" + week.person().id().text(),
                styled(
                        new HBox(whole(styled(new VBox(6, name, days), "week-figures")), grown(words)),
                        "inset",
                        "week-card"));
    }

    private static Node day(Week.Day day, int longest) {
        Region bar = styled(new Region(), "week-bar", day.active() ? "active" : "idle");
        bar.setStyle("-fx-min-height: " + (0.2 + 2.6 * day.minutes() / longest) + "em;");
        VBox column = styled(
                new VBox(
                        label(day.minutes() == 0 ? "" : Integer.toString(day.minutes()), Styles.TEXT_SMALL),
                        bar,
                        label(
                                day.date().getDayOfWeek().getDisplayName(TextStyle.SHORT, Language.region()),
                                Styles.TEXT_SMALL,
                                Styles.TEXT_MUTED)),
                "week-day");
        column.setAccessibleRole(AccessibleRole.TEXT);
        column.setAccessibleText(WORDS.say(
                "day",
                "day",
                day.date().getDayOfWeek().getDisplayName(TextStyle.FULL, Language.region()),
                "minutes",
                day.minutes()));
        return column;
    }
}
