package org.jadoube.ui.club.tournament;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyEvent;
import org.jadoube.club.tournament.Format;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** The buttons of the list of tournaments, of the form, and of the projector. */
public final class TournamentsController {
    private static final Words WORDS = TournamentsModel.WORDS;

    final Action create;
    final Action read;
    final Action save;
    final Action cancel;
    final Action pairings;
    final Action standings;
    final TournamentController open;

    private final TournamentsModel model;

    public TournamentsController(TournamentsModel model) {
        this.model = model;
        open = new TournamentController(model);
        create = new Action(WORDS, "tournament.new", model::beginNew).icon(Feather.PLUS);
        read = new Action(WORDS, "tournament.read", model::chooseFile).icon(Feather.FOLDER);
        save = new Action(WORDS, "form.save", model::saveForm)
                .text(model.form.isNew.map(isNew -> WORDS.say(isNew ? "form.create" : "form.save")))
                .when(model.form.problem.map(String::isEmpty));
        cancel = new Action(WORDS, "form.cancel", model::cancelForm);
        pairings = new Action("projector.pairings", WORDS.say("tab.pairings"), () -> model.projector.show(true))
                .checked(model.projector.showsPairings)
                .when(model.open.tournament.map(now -> !now.rounds().isEmpty()));
        standings = new Action("projector.standings", WORDS.say("tab.standings"), () -> model.projector.show(false))
                .checked(model.projector.showsPairings.not());
    }

    void show(String id) {
        model.show(id);
    }

    List<Action> formats() {
        return Stream.of(Format.values())
                .map(format -> new Action(
                                "format." + Words.id(format),
                                Words.of("tournament").name("format", format),
                                () -> model.form.format.set(format))
                        .checked(model.form.format.map(format::equals))
                        .when(Observables.derive(
                                () -> !model.form.begun.get() || model.form.format.get() == format,
                                model.form.begun,
                                model.form.format)))
                .toList();
    }

    void projectorKey(KeyEvent event) {
        switch (event.getCode()) {
            case RIGHT, DOWN, PAGE_DOWN -> model.projector.turn(1);
            case LEFT, UP, PAGE_UP -> model.projector.turn(-1);
            case SPACE -> model.projector.show(!model.projector.showsPairings.get());
            default -> {
                return;
            }
        }
        event.consume();
    }
}
