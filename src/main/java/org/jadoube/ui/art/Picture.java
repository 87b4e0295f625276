package org.jadoube.ui.art;

import org.jadoube.art.Sheet;
import org.jadoube.people.Face;
import org.jadoube.people.Hat;
import org.jadoube.people.Medal;
import org.jadoube.people.Person;
import org.jadoube.play.PlayerKind;
import org.jadoube.rules.Piece;
import org.jadoube.text.Words;

/** Names one drawing, which fills a square of 100, and what it wears. */
public record Picture(Sheet sheet, String id, Hat hat) {
    public static final Picture FLAG = journey("flag");
    public static final Picture READ_ALOUD = journey("read-aloud");
    public static final Picture PUZZLE = journey("puzzle");
    public static final Picture STREAK = journey("flame");
    public static final Picture RUSH = journey("stopwatch");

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

    public Picture(Sheet sheet, String id) {
        this(sheet, id, Hat.NONE);
    }

    /** The guide, a land of the map, or something that stands in one. */
    public static Picture journey(String id) {
        return new Picture(Sheet.JOURNEY, id);
    }

    public static Picture of(Medal medal) {
        return journey("medal-" + Words.id(medal));
    }

    public static Picture of(Person person) {
        return of(person.face()).wearing(person.hat());
    }

    public Picture wearing(Hat other) {
        return new Picture(sheet, id, other);
    }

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
