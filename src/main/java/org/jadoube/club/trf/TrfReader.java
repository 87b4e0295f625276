package org.jadoube.club.trf;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jadoube.club.tournament.Apart;
import org.jadoube.club.tournament.Entrant;
import org.jadoube.club.tournament.Format;
import org.jadoube.club.tournament.Terms;
import org.jadoube.club.tournament.TieBreak;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.club.tournament.TournamentRound;
import org.jadoube.people.Names;
import org.jadoube.play.TimeControl;
import org.jadoube.rules.Side;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** Reads the lines of one TRF file. A line that would change the points is refused, and one that changes nothing is kept as it is. */
final class TrfReader {
    private static final Words WORDS = TrfFault.WORDS;
    private static final Pattern SCORE = Pattern.compile("([A-Z]+)[ =]*([0-9.]+)");
    private static final Pattern DATE = Pattern.compile("([0-9]{4})[/.-]([0-9]{2})[/.-]([0-9]{2})");

    /** A line that can be understood only once all the players are known. */
    private record Deferred(int line, String code, List<String> words) {}

    private final Map<Integer, PlayerLine> players = new TreeMap<>();
    private final List<Deferred> deferred = new ArrayList<>();
    private final List<String> otherLines = new ArrayList<>();
    private final List<TrfFault> againstPairing = new ArrayList<>();
    private final List<TrfFault> aboutTieBreaks = new ArrayList<>();
    private String name = "";
    private String type = "";
    private int typeLine;
    private String description = "";
    private int planned;
    private int plannedLine;
    private @Nullable Side firstColour;
    private @Nullable List<TieBreak> tieBreaks;
    private @Nullable LocalDate begun;
    private @Nullable TimeControl clock;

    TrfFile read(String text, LocalDate today) throws TrfException {
        List<String> lines = text.replace('\u00a0', ' ').lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            take(index + 1, lines.get(index).stripTrailing());
        }
        if (players.isEmpty()) {
            throw new TrfException(0, WORDS.sentence("no-players"));
        }
        TrfRounds reading = new TrfRounds(players);
        List<TournamentRound> rounds = reading.read();
        reading.unfinished().ifPresent(againstPairing::add);

        if (planned > 0 && rounds.size() > planned) {
            throw new TrfException(
                    plannedLine,
                    WORDS.sentence("more-than-planned").with("planned", planned).with("played", rounds.size()));
        }
        Format format = format();
        if (players.size() > format.mostPlayers()) {
            throw new TrfException(typeLine, WORDS.sentence("too-many-players").with("most", format.mostPlayers()));
        }
        List<TieBreak> suitable = Objects.requireNonNullElse(tieBreaks, format.tieBreaks()).stream()
                .filter(format.tieBreaks()::contains)
                .toList();
        Terms terms = new Terms(
                name.isEmpty() ? WORDS.say("untitled") : name,
                Objects.requireNonNullElse(begun, today),
                format,
                planned,
                firstColour == null ? colourOfFirstRound() : firstColour,
                suitable,
                clock,
                otherLines);
        Tournament tournament = new Tournament(
                terms, players.values().stream().map(TrfReader::entrant).toList(), List.of(), rounds);
        for (Deferred line : deferred) {
            tournament = apply(line, tournament);
        }
        return new TrfFile(
                tournament,
                againstPairing,
                planned == 0 && format == Format.SWISS ? List.of(new TrfFault(0, WORDS.say("no-rounds"))) : List.of(),
                aboutTieBreaks);
    }

    private void take(int line, String text) throws TrfException {
        String code = StringUtils.left(text, 3).toUpperCase(Locale.ROOT);
        String value = Names.tidy(StringUtils.substring(text, 3));
        String capitals = value.toUpperCase(Locale.ROOT);
        switch (code) {
            case "001" -> add(PlayerLine.read(line, text));
            case "012" -> name = StringUtils.left(value, Terms.LONGEST_NAME);
            case "042" -> {
                begun = date(value);
                if (begun == null) {
                    otherLines.add(text);
                }
            }
            case "092" -> description = capitals;
            case "192" -> {
                type = capitals;
                typeLine = line;
            }
            case "142", "XXR" -> plan(line, value);
            case "152", "XXC" -> chooseColour(line, capitals);
            case "202", "212" -> chooseTieBreaks(line, value);
            case "162", "XXS", "BBW", "BBD", "BBL", "BBZ", "BBF", "BBU", "299" -> checkScoring(line, code, capitals);
            case "250", "XXA" -> {
                if (againstPairing.isEmpty() && (code.equals("250") || value.matches("[0-9]+ .*[1-9].*"))) {
                    againstPairing.add(new TrfFault(line, WORDS.say("accelerated")));
                }
            }
            case "240", "260", "XXP", "XXZ" ->
                deferred.add(new Deferred(line, code, List.of(StringUtils.split(capitals))));
            case "022", "032", "052", "102", "112", "122", "132" -> otherLines.add(text);
            case "222" -> {
                clock = clock(value);
                if (clock == null) {
                    otherLines.add(text);
                }
            }
            default -> {
                if (text.matches(" *0{0,2}1? +[0-9]{1,4} .{70,}")) {
                    // A player whose line has lost its first characters must not vanish in silence.
                    throw new TrfException(line, WORDS.sentence("no-code"));
                }
            }
        }
    }

    private void add(PlayerLine player) throws TrfException {
        PlayerLine other = players.put(player.number(), player);
        if (other != null) {
            throw new TrfException(
                    player.line(),
                    WORDS.sentence("same-number")
                            .with("number", Integer.toString(player.number()))
                            .with("other", Integer.toString(other.line())));
        } else if (players.size() > Tournament.MAX_PLAYERS) {
            throw new TrfException(
                    player.line(), WORDS.sentence("too-many-players").with("most", Tournament.MAX_PLAYERS));
        }
    }

    private void plan(int line, String value) throws TrfException {
        if (!value.matches("0*[1-9][0-9]*")) {
            throw new TrfException(line, WORDS.sentence("rounds").with("text", StringUtils.abbreviate(value, 20)));
        }
        planned = NumberUtils.toInt(value, Integer.MAX_VALUE);
        plannedLine = line;
        if (planned > Tournament.MAX_ROUNDS) {
            throw new TrfException(line, WORDS.sentence("too-many-rounds").with("most", Tournament.MAX_ROUNDS));
        }
    }

    private void chooseColour(int line, String value) throws TrfException {
        if (value.matches("W(HITE1?)?|B(LACK1?)?")) {
            firstColour = value.startsWith("W") ? Side.WHITE : Side.BLACK;
        } else if (value.contains("RANK")) {
            againstPairing.add(new TrfFault(line, WORDS.say("by-rank")));
        } else if (!value.isEmpty()) {
            throw new TrfException(line, WORDS.sentence("colour").with("text", StringUtils.abbreviate(value, 20)));
        }
    }

    private void chooseTieBreaks(int line, String list) {
        List<TieBreak> known = new ArrayList<>();
        for (String code : TieBreak.codesIn(list).stream().limit(20).toList()) {
            TieBreak.withCode(code)
                    .ifPresentOrElse(
                            known::add,
                            () -> aboutTieBreaks.add(new TrfFault(
                                    line,
                                    WORDS.sentence("tie-break")
                                            .with("code", StringUtils.abbreviate(code, 20))
                                            .text())));
        }
        tieBreaks = known;
    }

    /** A line may spell out the usual scoring. */
    private static void checkScoring(int line, String code, String value) throws TrfException {
        boolean usual = !code.equals("299")
                && SCORE.matcher(code.startsWith("BB") ? code + value : value)
                        .results()
                        .allMatch(score -> {
                            double points = NumberUtils.toDouble(score.group(2), -1);
                            return switch (score.group(1)) {
                                case "W", "P", "WW", "BW", "FW", "PAB", "FPB", "BBW", "BBU" -> points == 1;
                                case "D", "X", "WD", "BD", "HPB", "BBD" -> points == 0.5;
                                default -> points == 0;
                            };
                        });
        if (!usual) {
            throw new TrfException(line, WORDS.sentence("scoring"));
        }
    }

    private Format format() throws TrfException {
        String kind = (type.isEmpty() || type.equals("CUSTOM") ? description : type).replaceAll("[^A-Z0-9]", "");
        if (type.contains("TEAM")) {
            throw new TrfException(typeLine, WORDS.sentence("teams"));
        } else if (description.contains("KEIZER")) {
            return Format.KEIZER;
        } else if (kind.contains("ROBIN")) {
            return kind.contains("DOUBLE") || kind.endsWith("G2") ? Format.DOUBLE_ALL_PLAY_ALL : Format.ALL_PLAY_ALL;
        } else if (!type.isEmpty() && !type.matches("FIDE_DUTCH(_202[5-9])?")) {
            againstPairing.add(new TrfFault(
                    typeLine,
                    WORDS.sentence("system")
                            .with("system", StringUtils.abbreviate(type, 40))
                            .text()));
        }
        return Format.SWISS;
    }

    /** The colour that was drawn shows in the first round, as colours take turns down the list. */
    private Side colourOfFirstRound() {
        boolean odd = true;
        for (PlayerLine player : players.values()) {
            Side colour = player.round(0).colour();
            if (colour != null && player.round(0).opponent() != 0) {
                return odd ? colour : colour.other();
            }
            odd ^= player.round(0).opponent() != 0 || player.round(0).isBye();
        }
        return Side.WHITE;
    }

    private Tournament apply(Deferred line, Tournament before) throws TrfException {
        int leading = line.code.startsWith("XX") ? 0 : 2;
        List<Integer> ids = new ArrayList<>();
        for (String word : line.words.stream().skip(leading).toList()) {
            if (!players.containsKey(NumberUtils.toInt(word))) {
                throw new TrfException(
                        line.line, WORDS.sentence("stranger").with("number", StringUtils.abbreviate(word, 20)));
            }
            ids.add(NumberUtils.toInt(word));
        }
        return switch (line.code) {
            case "XXP" -> before.keepingApart(Apart.always(ids));
            case "260" -> before.keepingApart(new Apart(ids, round(line, 0), round(line, 1)));
            case "XXZ" -> away(line, before, ids, before.rounds().size(), 'Z');
            default -> away(line, before, ids, round(line, 1), line.words.get(0).charAt(0));
        };
    }

    private static Tournament away(Deferred line, Tournament before, List<Integer> ids, int round, char mark)
            throws TrfException {
        if ("FHZ".indexOf(mark) < 0) {
            throw new TrfException(line.line, WORDS.sentence("bye-kind").with("text", mark));
        }
        for (int id : ids) {
            if (round < before.rounds().size() && before.rounds().get(round).includes(id)) {
                throw new TrfException(
                        line.line,
                        WORDS.sentence("away-and-paired")
                                .with("number", Integer.toString(id))
                                .with("round", round + 1));
            }
        }
        int points = new PlayerLine.Entry(0, null, mark).points();
        return before.changingEntrants(
                entrant -> ids.contains(entrant.id()) ? entrant.withAbsence(round, points) : entrant);
    }

    private static int round(Deferred line, int word) throws TrfException {
        int round = word < line.words.size() ? NumberUtils.toInt(line.words.get(word)) : 0;
        if (round < 1) {
            throw new TrfException(line.line, WORDS.sentence("no-round"));
        }
        return round - 1;
    }

    private static Entrant entrant(PlayerLine player) {
        Map<Integer, Integer> absences = new HashMap<>();
        for (int round = 0; round < player.rounds().size(); round++) {
            PlayerLine.Entry entry = player.round(round);
            if (entry.opponent() == 0 && !entry.isBye() && !entry.equals(PlayerLine.Entry.BLANK)) {
                absences.put(round, entry.points());
            }
        }
        return new Entrant(
                player.number(),
                player.name().isEmpty() ? "#" + player.number() : player.name(),
                player.rating(),
                "",
                null,
                absences,
                false,
                player.details());
    }

    private static @Nullable LocalDate date(String text) {
        Matcher parts = DATE.matcher(text);
        try {
            return parts.matches() ? LocalDate.parse(parts.replaceFirst("$1-$2-$3")) : null;
        } catch (DateTimeParseException noSuchDay) {
            return null;
        }
    }

    private static @Nullable TimeControl clock(String code) {
        try {
            return TimeControl.parse(code);
        } catch (IllegalArgumentException notOneOfOurs) {
            return null;
        }
    }
}
