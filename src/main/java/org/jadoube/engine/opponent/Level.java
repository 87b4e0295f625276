package org.jadoube.engine.opponent;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * The computer opponents, from the easiest. Each draws its moves from the model of people's play, and the stronger ones
 * check them with a search that is limited by positions, so each plays alike on any computer. The ten that have numbers
 * keep them, and about their strength, from release to release. docs/development/engine.md has the matches.
 */
public enum Level {
    FIRST_STEP("0a", 100, Style.DREAMER, new Skill(800, 0, 1.7, 0, 0)),
    SECOND_STEP("0b", 175, Style.TIMID, new Skill(800, 0.01, 1.47, 0, 0)),
    THIRD_STEP("0c", 250, Style.PAWN_PUSHER, new Skill(800, 0.16, 1.4, 0, 0)),
    FOURTH_STEP("0d", 325, Style.JUMPER, new Skill(800, 0.52, 1.2, 0, 0)),
    ONE("1", 400, Style.EARLY_QUEEN, new Skill(800, 0.95, 1.02, 0, 0)),
    TWO("2", 560, Style.GRABBER, new Skill(900, 1, 0.87, 0, 0)),
    THREE("3", 670, Style.RUNNER, new Skill(1100, 1, 0.76, 0, 0)),
    FOUR("4", 820, Style.DEFENDER, new Skill(1250, 1, 0.84, 100, 520)),
    FIVE("5", 990, Style.CHECKER, new Skill(1300, 1, 0.8, 220, 220)),
    SIX("6", 1180, Style.TRADER, new Skill(1450, 1, 0.72, 480, 125)),
    SEVEN("7", 1270, Style.ATTACKER, new Skill(1600, 1, 0.7, 1_100, 75)),
    SEVEN_AND_A_HALF("7.5", 1430, Style.PAWN_PUSHER, new Skill(1600, 1, 0.7, 2_150, 47)),
    EIGHT("8", 1590, Style.DEFENDER, new Skill(1600, 1, 0.7, 4_200, 29)),
    EIGHT_AND_A_HALF("8.5", 1765, Style.TRADER, new Skill(1600, 1, 0.7, 8_800, 18)),
    NINE("9", 1940, Style.ATTACKER, new Skill(1600, 1, 0.7, 19_000, 11)),
    NINE_AND_A_HALF("9.5", 2070, Style.JUMPER, new Skill(1600, 1, 0.7, 30_000, 9)),
    TEN("10", 2200, Style.CHECKER, new Skill(1600, 1, 0.7, 75_000, 5));

    public static final int NUMBERED = 10;

    final Style style;

    @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
    final Skill skill;

    private final String code;
    private final int rating;

    Level(String code, int rating, Style style, Skill skill) {
        this.code = code;
        this.rating = rating;
        this.style = style;
        this.skill = skill;
    }

    /** The level with this number from 1 to 10, or the nearest one. */
    public static Level of(int number) {
        return withCode(String.valueOf(Math.max(1, Math.min(NUMBERED, number)))).orElseThrow();
    }

    public static Optional<Level> withCode(String code) {
        return Stream.of(values()).filter(level -> level.code.equals(code)).findFirst();
    }

    /** Names it in stored games and settings. */
    public String code() {
        return code;
    }

    /** On Jadoube's own scale, which docs/development/people.md explains. */
    public int rating() {
        return rating;
    }

    /** So many rungs up the ladder, or down, as far as it goes. */
    public Level shifted(int rungs) {
        return values()[Math.max(0, Math.min(values().length - 1, ordinal() + rungs))];
    }

    /** The level to suggest after a person scored 1, 0.5 or 0 against this one. */
    public Level suggestedAfter(double points) {
        return shifted((int) Math.signum(points - 0.5));
    }
}
