package org.jadoube.ui.play;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.chips;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.page;
import static org.jadoube.ui.controls.Controls.problem;
import static org.jadoube.ui.controls.Controls.revealSoon;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.art.Sheet;
import org.jadoube.engine.opponent.Level;
import org.jadoube.people.Medal;
import org.jadoube.play.PlayerKind;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Role;
import org.jadoube.text.EngineText;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.play.NewGameModel.GameKind;

/** New game: a row of opponents' faces or two seats to fill, and under them the other choices, folded away. */
public final class NewGameView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("play");

    private static final PseudoClass SUGGESTED = PseudoClass.getPseudoClass("suggested");

    private final NewGameModel model;
    private final NewGameController controller;
    private final ColumnsPane opponents = new ColumnsPane(8);
    private final Label about = named("opponent-about", wrapping("", Styles.TEXT_MUTED));
    private final Button go;

    public NewGameView(NewGameModel model, NewGameController controller) {
        this.model = model;
        this.controller = controller;
        go = button(controller.start, Styles.ACCENT, Styles.LARGE);
        go.defaultButtonProperty().bind(model.kind.map(GameKind.TWO_PLAYERS::equals));
        model.opponents.subscribe(all ->
                opponents.getChildren().setAll(all.stream().map(this::opponent).toList()));

        FlowPane kinds = flow(button(controller.cancel, Styles.FLAT));
        controller.kinds.forEach(kind -> kinds.getChildren().add(ActionControls.toggle(kind, "chip", "kind")));
        FlowPane you = chips(controller.users);
        VBox computer = new VBox(
                10,
                row(whole(label(WORDS.say("new.you"), Styles.TEXT_BOLD)), grown(you)),
                wrapping(WORDS.say("new.pick"), "heading"),
                opponents,
                about);
        VBox two = new VBox(
                12,
                new ColumnsPane(12, seat(model.two.white), seat(model.two.black)),
                clocks(),
                styled(flow(ActionControls.toggle(controller.faceToFace, "chip"), go), "centred"));
        two.setAlignment(Pos.TOP_CENTER);
        Label problem = named("problem", problem(model.problem));
        model.problem.subscribe(text -> revealSoon(problem));

        StackPane forms = new StackPane();
        Map<GameKind, MatchFormView> form = new EnumMap<>(GameKind.class);
        Stream.of(GameKind.values()).forEach(kind -> form.put(kind, new MatchFormView(model, kind)));
        StackPane main = new StackPane();
        model.kind.subscribe(kind -> {
            main.getChildren().setAll(kind == GameKind.COMPUTER ? computer : two);
            forms.getChildren().setAll(form.get(kind));
        });
        Label summary = named(
                "new-summary",
                bound(
                        model.kind.flatMap(kind -> Objects.requireNonNull(form.get(kind)).summary),
                        wrapping("", Styles.TEXT_MUTED)));
        model.unfolded.subscribe((old, open) -> revealSoon(forms));
        getChildren()
                .add(page(new VBox(
                        kinds,
                        main,
                        row(whole(button(controller.fold, Styles.FLAT)), summary),
                        showWhile(model.unfolded, forms),
                        problem)));
    }

    /** Enter then starts the same game as last time. */
    @Override
    public void focus() {
        applyCss(); // Until the scroll pane has its skin, the buttons are not in the scene.
        int last = model.lastOpponent();
        (model.kind.get() == GameKind.COMPUTER ? opponents.getChildren().get(last) : go).requestFocus();
    }

    private Node clocks() {
        FlowPane clocks = styled(flow(label(WORDS.say("new.clock"), Styles.TEXT_BOLD)), "centred");
        controller.clocks().forEach(clock -> clocks.getChildren().add(ActionControls.toggle(clock, "chip")));
        return clocks;
    }

    private Node opponent(PlayerKind kind) {
        Action play = controller.play(kind);
        Level level = kind instanceof PlayerKind.Computer computer ? computer.level() : null;
        String other = kind instanceof PlayerKind.Adaptive ? "adaptive" : "engine";
        String rank = level == null ? WORDS.say("new." + other) : "";
        Button button = button(play, "opponent");
        button.textProperty().unbind();

        StackPane portrait = new StackPane(button.getGraphic());
        VBox face = styled(new VBox(portrait, label(play.text(), Styles.TEXT_BOLD, "user-text")), "opponent-face");
        button.setGraphic(face);
        if (level != null) {
            face.getChildren().add(strength(level));
            model.people
                    .learning
                    .map(learner -> Medal.against(level, learner.earned()))
                    .when(button.parentProperty().map(any -> true).orElse(false))
                    .subscribe(medal -> {
                        portrait.getChildren().remove(1, portrait.getChildren().size());
                        if (medal != Medal.NONE) {
                            portrait.getChildren()
                                    .add(styled(new PictureView(Picture.of(medal)), "medal", Words.id(medal)));
                        }
                    });
        }
        model.suggested
                .map(next -> next == level)
                .orElse(false)
                .when(button.parentProperty().map(any -> true).orElse(false))
                .subscribe(suggested -> {
                    button.setText(suggested ? WORDS.say("new.suggested") : rank);
                    button.setAccessibleText(play.text() + ", "
                            + (level == null || suggested
                                    ? button.getText()
                                    : WORDS.say(
                                            "new.order",
                                            "number",
                                            level.ordinal() + 1,
                                            "total",
                                            Level.values().length)));
                    button.pseudoClassStateChanged(SUGGESTED, suggested);
                });
        String description = level == null
                ? WORDS.say("new.about." + other)
                : WORDS.say("new.about.level", "rating", level.rating(), "description", EngineText.description(level));
        button.setAccessibleHelp(description);
        Stream.of(button.hoverProperty(), button.focusedProperty())
                .forEach(attended -> attended.subscribe((old, now) -> {
                    if (now) {
                        about.setText(WORDS.say("new.about", "opponent", play.text(), "description", description));
                    }
                }));
        return button;
    }

    /** A staircase with a step for each opponent, filled as far as this one. */
    private static Node strength(Level level) {
        HBox steps = styled(new HBox(), "strength");
        for (Level each : Level.values()) {
            Region step = styled(new Region(), each.compareTo(level) <= 0 ? "reached" : "beyond");
            step.setMinHeight(3 + 0.7 * each.ordinal());
            steps.getChildren().add(step);
        }
        return steps;
    }

    private Node seat(SeatModel seat) {
        Label title = label(PieceText.side(seat.side), "heading");
        title.setGraphic(new PictureView(Picture.of(Sheet.FRIENDS, new Piece(seat.side, Role.KING))));
        var sitter = Observables.derive(() -> model.portrait(seat), seat.person, seat.kind, model.people.portraits);
        Label who = bound(sitter.map(RosterModel.Portrait::name), wrapping("", "sitter"));
        who.graphicProperty().bind(sitter.map(RosterModel.Portrait::picture).map(PictureView::new));
        return styled(new VBox(title, who, chips(controller.seats(seat))), "inset", "seat");
    }
}
