package org.jadoube.ui.club.tournament;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.chips;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.choice;
import static org.jadoube.ui.controls.Controls.field;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.formRow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.limited;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.page;
import static org.jadoube.ui.controls.Controls.problem;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.club.tournament.Format;
import org.jadoube.club.tournament.Terms;
import org.jadoube.club.tournament.TieBreak;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.play.TimeControl;
import org.jadoube.text.ClockText;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.Controls;
import org.jadoube.ui.controls.PageView;

/** The form for a tournament's name, kind, rounds, tie-breaks and clock. */
final class TermsView extends StackPane implements PageView {
    private static final Words WORDS = TournamentsModel.WORDS;

    private final TextField name;

    TermsView(TermsModel model, TournamentsController controller) {
        name = limited(Terms.LONGEST_NAME, field("tournament-name", WORDS.say("form.name"), model.name));
        name.setOnAction(event -> controller.save.run());
        ChoiceBox<Optional<String>> players =
                choice("tournament-players", model.groups.getValue(), TermsView::whose, model.group);
        Controls.offer(model.groups, players);
        ChoiceBox<TieBreak> tieBreak = choice(
                "tournament-tie-break",
                List.of(TieBreak.values()),
                each -> Words.of("tournament").name("tie-break", each),
                model.firstTieBreak);
        Controls.offer(model.format.map(Format::tieBreaks), tieBreak);
        List<Optional<TimeControl>> clocks = Stream.concat(
                        Stream.of(Optional.<TimeControl>empty()),
                        TimeControl.PRESETS.stream().map(Optional::of))
                .toList();
        getChildren()
                .add(page(styled(
                        new VBox(
                                bound(
                                        model.isNew.map(isNew -> WORDS.say(isNew ? "form.title.new" : "form.title")),
                                        wrapping("", "page-title")),
                                formRow(WORDS.say("form.name"), grown(name)),
                                showWhile(model.isNew, formRow(WORDS.say("form.players"), players)),
                                formRow(
                                        WORDS.say("form.format"),
                                        grown(chips(new SimpleObjectProperty<>(controller.formats())))),
                                formRow(
                                        "",
                                        named(
                                                "tournament-outlook",
                                                bound(model.outlook, wrapping("", Styles.TEXT_MUTED)))),
                                showWhile(
                                        model.format.map(Format.SWISS::equals),
                                        formRow(
                                                WORDS.say("form.rounds"),
                                                Controls.number(
                                                        "tournament-rounds", 1, Tournament.MAX_ROUNDS, model.rounds))),
                                showWhile(
                                        model.format.map(
                                                format -> !format.tieBreaks().isEmpty()),
                                        formRow(WORDS.say("form.tie-break"), tieBreak)),
                                formRow(
                                        WORDS.say("form.clock"),
                                        choice(
                                                "tournament-clock",
                                                clocks,
                                                clock -> clock.map(ClockText::control)
                                                        .orElse(Words.of("play").say("time.none")),
                                                model.clock)),
                                problem(model.problem),
                                formRow("", flow(button(controller.save, Styles.ACCENT), button(controller.cancel)))),
                        "club-form")));
    }

    @Override
    public void focus() {
        applyCss();
        name.requestFocus();
        name.selectAll();
    }

    private static String whose(Optional<String> group) {
        return group.map(name -> name.isEmpty() ? Words.of("club").say("everyone") : name)
                .orElse(WORDS.say("form.nobody"));
    }
}
