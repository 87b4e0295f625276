package org.jadoube.ui.play;

import java.util.List;
import javafx.beans.value.ObservableValue;
import org.jadoube.play.PlayerKind;
import org.jadoube.text.MatchText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.common.Navigator;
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

    private Action kind(GameKind kind, Picture picture) {
        return new Action("new." + Words.id(kind), WORDS.name("choice", kind), () -> model.turnTo(kind))
                .picture(picture)
                .checked(model.kind.map(kind::equals));
    }
}
