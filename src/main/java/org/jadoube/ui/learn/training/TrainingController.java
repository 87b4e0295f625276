package org.jadoube.ui.learn.training;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.learn.ending.EndingKind;
import org.jadoube.learn.games.Finding;
import org.jadoube.learn.opening.OpeningPlan;
import org.jadoube.learn.practice.Round;
import org.jadoube.rules.Side;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Analyse;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** The actions of the improver's pages. */
public final class TrainingController {
    private static final Words LEARN = Words.of("learn");
    private static final Words WEAKNESSES = Words.of("weaknesses");
    private static final Words OPENINGS = Words.of("openings");

    final List<Action> tabs;
    final Action addGames;
    final Action stopAdding;
    final Action review;
    final Action stopReview;
    final Action ownPuzzles;
    final Action closeFinding;
    final Action practiseOpened;
    final Action analyse;
    final Action practiseMissed;

    private final TrainingModel model;
    private final Consumer<Round> begin;
    private final Runnable comeBack;
    private final Navigator navigator;

    /** @param comeBack shows these pages again, once a round is left */
    public TrainingController(
            TrainingModel model, Consumer<Round> begin, Runnable comeBack, Runnable findPuzzles, Navigator navigator) {
        this.model = model;
        this.begin = begin;
        this.comeBack = comeBack;
        this.navigator = navigator;
        WeaknessesModel weaknesses = model.weaknesses;
        tabs = Stream.of(TrainingModel.Tab.values())
                .map(tab -> new Action(LEARN, "training." + Words.id(tab), () -> {
                            weaknesses.close();
                            model.tab.set(tab);
                        })
                        .checked(model.tab.isEqualTo(tab)))
                .toList();
        addGames = new Action(WEAKNESSES, "import", model.importing::chooseFile)
                .when(model.importing.working.isEmpty())
                .icon(Feather.FILE_PLUS);
        stopAdding = new Action(WEAKNESSES, "import.stop", model.importing::stop);
        ObservableValue<Integer> waiting =
                weaknesses.overview.map(now -> now.games() - now.reviewed()).orElse(0);
        review = new Action("review-games", "", weaknesses::review)
                .text(waiting.map(games ->
                        WEAKNESSES.sentence("review").with("games", games).text()))
                .when(Observables.derive(
                        () -> waiting.getValue() > 0 && weaknesses.reviewing.get() == null,
                        waiting,
                        weaknesses.reviewing))
                .icon(Feather.PLAY);
        stopReview = new Action(WEAKNESSES, "review.stop", weaknesses::stop).when(weaknesses.reviewing.isNotNull());
        ownPuzzles = new Action(LEARN, "puzzles.own", findPuzzles)
                .when(weaknesses.overview.map(now -> now.games() > 0).orElse(false))
                .icon(Feather.SEARCH);
        closeFinding = new Action("finding.back", WEAKNESSES.say("back"), weaknesses::close).icon(Feather.ARROW_LEFT);
        practiseOpened = new Action(
                        "finding.practise",
                        WEAKNESSES.say("practise"),
                        () -> Optional.ofNullable(weaknesses.opened.get())
                                .ifPresent(opened -> practise(opened.finding()).run()))
                .icon(Feather.PLAY);
        analyse = Analyse.action(() ->
                Optional.ofNullable(weaknesses.shown.get()).ifPresent(moment -> navigator.analyse(moment.before())));
        practiseMissed = new Action(
                        OPENINGS,
                        "games.practise",
                        () -> begin.accept(
                                Round.OfOpenings.of(OPENINGS.say("games.missed"), model.openings.missed(), comeBack)))
                .when(model.openings.departures.map(
                        any -> !model.openings.missed().isEmpty()));
    }

    Action look(Finding finding) {
        return new Action(WEAKNESSES, "look", () -> model.weaknesses.open(finding)).icon(Feather.EYE);
    }

    Action practise(Finding finding) {
        return new Action(
                        "worst.practise",
                        WEAKNESSES.say("practise"),
                        () -> model.weaknesses.practise(finding, comeBack, begin))
                .icon(Feather.PLAY);
    }

    void show(Finding.Moment moment) {
        model.weaknesses.shown.set(moment);
    }

    void show(OpeningsModel.GameLine line) {
        navigator.analyse(line.departure().before());
    }

    Action train(Side side, OpeningPlan.Standing standing) {
        String key = standing.learnt() < standing.total() ? "train.new" : "train.again";
        return new Action(
                        "train." + Words.id(side),
                        OPENINGS.say(standing.due() > 0 ? "train.due" : key),
                        () -> model.openings.train(side, comeBack, begin))
                .icon(Feather.PLAY);
    }

    Action change(Side side) {
        OpeningsModel openings = model.openings;
        boolean own = openings.file(side).isPresent();
        List<Action> choices = new ArrayList<>(List.of(
                new Action(OPENINGS, own ? "change.edit" : "change.copy", () -> openings.edit(side)),
                new Action(OPENINGS, "change.file", () -> openings.chooseFile(side))));
        if (own) {
            choices.add(new Action(OPENINGS, "change.standard", () -> openings.useStandard(side)));
        }
        return Action.submenu(OPENINGS, "change", new SimpleObjectProperty<>(choices));
    }

    void setDepth(int moves) {
        model.openings.settings.set(SettingsModel.OPENING_DEPTH, moves);
    }

    Action train(EndingKind kind) {
        return new Action("ending." + kind.id(), kind.title(), () -> begin.accept(model.endings(kind, comeBack)));
    }
}
