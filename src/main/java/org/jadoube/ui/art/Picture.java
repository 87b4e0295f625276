package org.jadoube.ui.art;

import org.jadoube.art.Sheet;
import org.jadoube.people.Face;
import org.jadoube.play.PlayerKind;
import org.jadoube.rules.Piece;
import org.jadoube.text.Words;

/** Names one drawing, which fills a square of 100. */
public record Picture(Sheet sheet, String id) {

    public static final Picture GUEST = new Picture(Sheet.FACES, "guest");
    public static final Picture ENGINE = new Picture(Sheet.FACES, "engine");
    public static final Picture ADAPTIVE = new Picture(Sheet.FACES, "adaptive");
    public static final Picture LEARN = new Picture(Sheet.PICTURES, "learn");
    public static final Picture COMPUTER = new Picture(Sheet.PICTURES, "computer");
    public static final Picture TWO_PLAYERS = new Picture(Sheet.PICTURES, "two-players");
    public static final Picture PRACTICE = new Picture(Sheet.PICTURES, "practice");
    public static final Picture TROPHY = new Picture(Sheet.PICTURES, "trophy");
    public static final Picture NO_GAMES = new Picture(Sheet.PICTURES, "no-games");
    public static final Picture NO_MATCH = new Picture(Sheet.PICTURES, "no-match");
    public static final Picture NO_MOVES = new Picture(Sheet.PICTURES, "no-moves");
    public static final Picture PROGRESS = new Picture(Sheet.PICTURES, "progress");

    public static Picture of(Sheet set, Piece piece) {
        return new Picture(set, Sheet.idOf(piece));
    }

    public static Picture of(Face face) {
        return new Picture(Sheet.FACES, Words.id(face));
    }

    /** An opponent's face, or Guest's for a person. */
    public static Picture of(PlayerKind kind) {
        return kind instanceof PlayerKind.Computer computer
                ? new Picture(Sheet.FACES, "level-" + computer.level().code())
                : kind instanceof PlayerKind.Adaptive ? ADAPTIVE : kind instanceof PlayerKind.Outside ? ENGINE : GUEST;
    }
}
