package org.jadoube.ui.play;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import org.jadoube.play.PlayerKind;
import org.jadoube.play.TimeControl;
import org.jadoube.text.MatchText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.RosterController;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.play.NewGameModel.GameKind;
import org.kordamp.ikonli.feather.Feather;

/** The buttons and faces of New game; its fields are bound to the model. */
public final class NewGameController {
    private static final Words WORDS = Words.of("play");

    final Action start;
    final Action cancel;
    final Action fold;
    final Action faceToFace;
    final List<Action> kinds;
    final ObservableValue<List<Action>> users;

    private final NewGameModel model;
    private final RosterController people;

    public NewGameController(NewGameModel model, RosterController people, Navigator navigator) {
        this.model = model;
        this.people = people;
        start = new Action(WORDS, "new.start", model::beginTwo).icon(Feather.PLAY);
        cancel = new Action(WORDS, "game.return", navigator::back).icon(Feather.ARROW_LEFT);
        fold = new Action(WORDS, "new.more", model::toggleFold)
                .icon(model.unfolded.map(open -> open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT));
        kinds = List.of(kind(GameKind.COMPUTER, Picture.COMPUTER), kind(GameKind.TWO_PLAYERS, Picture.TWO_PLAYERS));
        faceToFace = new Action(WORDS, "game.face-to-face", model::toggleFaceToFace)
                .checked(model.faceToFace)
                .icon(Feather.TABLET);
        users = people.userChoices("new.you");
    }

    Action play(PlayerKind opponent) {
        return new Action(
                        opponent instanceof PlayerKind.Computer computer
                                ? "opponent." + computer.level().code()
                                : opponent instanceof PlayerKind.Adaptive ? "opponent.adaptive" : "opponent.engine",
                        MatchText.shortName(opponent),
                        () -> model.beginAgainst(opponent))
                .picture(Picture.of(opponent));
    }

    ObservableValue<List<Action>> seats(SeatModel seat) {
        // While the computer has the seat, no face is lit.
        return people.choices(
                Words.id(seat.side),
                seat.kind.flatMap(kind -> kind.equals(PlayerKind.PERSON) ? seat.person : null),
                id -> model.seat(seat.side, id));
    }

    /** The common clocks for two, and "Other", which is lit for any clock that has no button. */
    List<Action> clocks() {
        ObservableValue<SeatModel.TimeChoice> shared = Observables.derive(
                () -> model.two.black.time.get().equals(SeatModel.TimeChoice.SAME)
                        ? model.two.white.time.get()
                        : SeatModel.TimeChoice.CUSTOM,
                model.two.white.time,
                model.two.black.time);
        List<Action> clocks = new ArrayList<>();
        clocks.add(new Action(WORDS, "time.none", () -> model.chooseTime(SeatModel.TimeChoice.NONE))
                .checked(shared.map(SeatModel.TimeChoice.NONE::equals)));
        for (TimeControl time : SeatModel.COMMON) {
            var choice = new SeatModel.TimeChoice(SeatModel.Timing.PRESET, time);
            String text = WORDS.say(
                    time.bonus().isZero() ? "time.plain" : "time.short-increment",
                    "minutes",
                    time.base().toMinutes(),
                    "seconds",
                    time.bonus().toSeconds());
            clocks.add(new Action("time." + time.base().toMinutes(), text, () -> model.chooseTime(choice))
                    .checked(shared.map(choice::equals)));
        }
        clocks.add(new Action(WORDS, "time.other", () -> model.chooseTime(SeatModel.TimeChoice.CUSTOM))
                .checked(shared.map(time -> time.preset() == null
                        ? !time.equals(SeatModel.TimeChoice.NONE)
                        : !SeatModel.COMMON.contains(time.preset()))));
        return clocks;
    }

    private Action kind(GameKind kind, Picture picture) {
        return new Action("new." + Words.id(kind), WORDS.name("choice", kind), () -> model.turnTo(kind))
                .picture(picture)
                .checked(model.kind.map(kind::equals));
    }
}
