package org.jadoube.ui.play;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.manual.ManualLink;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Setup;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.SetupText;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardModel;
import org.jadoube.ui.board.BoardOwner;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.ScreenModel;
import org.jadoube.ui.common.SettingsModel;
import org.jspecify.annotations.Nullable;

/** A position being set up, as pieces and as a FEN, and what is wrong with it. */
public final class SetupModel implements ScreenModel, BoardOwner {
    static final int NO_FILE = -1;

    final BoardModel board;
    final ObjectProperty<Setup> setup = new SimpleObjectProperty<>(Setup.EMPTY);
    final ObjectProperty<Side> turn = new SimpleObjectProperty<>(Side.WHITE);
    final ObjectProperty<Integer> enPassantFile = new SimpleObjectProperty<>(NO_FILE);
    final StringProperty fen = new SimpleStringProperty("");
    final ObjectProperty<Message> verdict = new SimpleObjectProperty<>();

    /** The file in Games that the position can be added to, or nothing. */
    final StringProperty file = new SimpleStringProperty("");

    /** The piece that a click puts down. */
    final ObjectProperty<@Nullable Piece> chosen = new SimpleObjectProperty<>(new Piece(Side.WHITE, Role.PAWN));

    private final Navigator navigator;
    private boolean showing;

    public SetupModel(SettingsModel settings, Navigator navigator) {
        this.navigator = navigator;
        board = new BoardModel(this, settings);
        board.setMode(BoardModel.Mode.EDIT);
        Stream.of(turn, enPassantFile)
                .forEach(field -> field.subscribe(
                        (old, now) -> edit(was -> was.withTurn(turn.get()).withEnPassantFile(enPassantFile.get()))));
        fen.subscribe((old, text) -> {
            if (!showing) {
                read(text);
            }
        });
    }

    /** Starts from a position, and then takes a FEN, which may be wrong. */
    public void open(Position position, String text, String fileName) {
        file.set(fileName);
        board.drawings.set(List.of());
        edit(was -> position.toSetup());
        fen.set(text.strip());
    }

    /** Goes on with the position that an earlier window was setting up. */
    public void takeOver(SetupModel earlier) {
        file.set(earlier.file.get());
        edit(was -> earlier.setup.get());
    }

    @Override
    public void attempted(Move move) {
        Optional.ofNullable(setup.get().pieces().get(move.from()))
                .ifPresent(piece -> edit(was -> was.withPiece(move.from(), null).withPiece(move.to(), piece)));
    }

    /** Puts the chosen piece on a square, or takes it off if it is there already. */
    @Override
    public void pointed(Square square) {
        edit(was ->
                was.withPiece(square, Objects.equals(chosen.get(), was.pieces().get(square)) ? null : chosen.get()));
    }

    @Override
    public void placed(Square square, Piece piece) {
        edit(was -> was.withPiece(square, piece));
    }

    @Override
    public void removed(Square square) {
        edit(was -> was.withPiece(square, null));
    }

    void clear() {
        edit(was -> Setup.EMPTY);
    }

    void reset() {
        edit(was -> Position.standard().toSetup());
    }

    boolean hasRight(Square corner) {
        return setup.get().hasCastlingRight(corner);
    }

    void toggleRight(Square corner) {
        edit(was -> was.withCastlingRight(corner, !hasRight(corner)));
    }

    void play() {
        navigator.playFrom(setup.get().toPosition());
    }

    void analyse() {
        navigator.analyse(History.from(setup.get().toPosition()));
    }

    void addToFile() {
        navigator.addToFile(setup.get().toPosition());
    }

    private void read(String text) {
        try {
            show(Fen.parse(text), text);
        } catch (FenException problem) {
            verdict.set(Message.of(Tone.REFUSAL, SetupText.explain(problem)));
        }
    }

    private void edit(UnaryOperator<Setup> change) {
        if (!showing) {
            Setup changed = change.apply(setup.get());
            show(changed, Fen.write(changed));
        }
    }

    private void show(Setup changed, String text) {
        showing = true;
        setup.set(changed);
        board.show(changed.pieces());
        turn.set(changed.turn());
        enPassantFile.set(
                changed.enPassant() == null ? NO_FILE : changed.enPassant().file());
        if (!fen.get().equals(text)) {
            fen.set(text);
        }
        showing = false;
        String faults = changed.faults().stream().map(SetupText::explain).collect(Collectors.joining("\n"));
        verdict.set(
                faults.isEmpty()
                        ? Message.of(Tone.SUCCESS, Words.of("play").say("setup.fine"))
                        : Message.of(Tone.REFUSAL, faults));
    }

    @Override
    public ManualLink manualPage() {
        return new ManualLink("playing", "setting-up-a-position");
    }
}
