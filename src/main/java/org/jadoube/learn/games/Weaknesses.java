package org.jadoube.learn.games;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.coach.MoveTimes.Pace;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.game.Result;
import org.jadoube.language.OpeningNames;
import org.jadoube.learn.games.Finding.Spot;
import org.jadoube.learn.games.GameDigest.Slip;
import org.jadoube.learn.games.ReviewCache.Reviewed;
import org.jadoube.play.Tally;
import org.jadoube.rules.Side;
import org.jadoube.text.MotifText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** What a person's reviewed games say of them. A sentence claims a difference only where chance would not explain it. */
public final class Weaknesses {
    /** Fewer games than this are too few to tell. */
    public static final int FEWEST_GAMES = 10;

    private static final Words WORDS = Words.of("weaknesses");
    private static final int FEWEST_MISTAKES = 5;
    private static final int FEWEST_IN_AN_OPENING = 3;
    private static final int MAX_BARS = 6;

    public record Chart(String id, String title, String sentence, List<Finding> findings) {}

    /** All that the page says. {@code worst} is the costliest kind of mistake, or null if none has come up often enough to be named. */
    public record Report(@Nullable Finding worst, String summary, List<Chart> charts, Trend trend) {}

    private final List<Reviewed> games;
    private final List<Spot> spots;

    private Weaknesses(List<Reviewed> games) {
        this.games = games;
        spots = spots(games);
    }

    /** Empty if there are too few games. They are the oldest first. */
    public static Optional<Report> of(List<Reviewed> games) {
        return games.size() < FEWEST_GAMES ? Optional.empty() : Optional.of(new Weaknesses(games).report());
    }

    private Report report() {
        Chart kinds = kinds();
        Finding worst = kinds.findings.stream()
                .findFirst()
                .filter(first -> first.spots().size() >= FEWEST_MISTAKES)
                .orElse(null);
        String summary = worst == null
                ? WORDS.say("summary.none")
                : WORDS.sentence("summary")
                        .with("times", worst.spots().size())
                        .with(
                                "some",
                                worst.spots().stream()
                                        .map(Spot::game)
                                        .distinct()
                                        .count())
                        .with("games", games.size())
                        .text();
        return new Report(
                worst, summary, List.of(kinds, motifs(), phases(), time(), colours(), openings()), Trend.of(games));
    }

    private Chart kinds() {
        List<List<Spot>> kinds = largest(
                spots.stream()
                        .collect(Collectors.groupingBy(spot -> spot.slip().habit(), TreeMap::new, Collectors.toList()))
                        .values(),
                Weaknesses::cost);
        List<Finding> findings = kinds.stream()
                .map(kind -> new Finding(
                        WORDS.name("kind", kind.get(0).slip().habit()),
                        WORDS.sentence("figure.cost")
                                .with("share", share(cost(kind), cost(spots)))
                                .with("times", kind.size())
                                .text(),
                        share(cost(kind), cost(kinds.get(0))),
                        kind))
                .toList();
        return chart("kinds", WORDS.say(findings.isEmpty() ? "kinds.none" : "kinds.about"), findings);
    }

    private Chart motifs() {
        List<List<Spot>> motifs = largest(
                Stream.of(MotifKind.values())
                        .map(motif -> where(slip -> slip.motif() == motif))
                        .toList(),
                List::size);
        List<Finding> findings = motifs.stream()
                .map(motif -> new Finding(
                        MotifText.name(
                                Objects.requireNonNull(motif.get(0).slip().motif())),
                        WORDS.sentence("figure.times")
                                .with("times", motif.size())
                                .text(),
                        share(motif.size(), motifs.get(0).size()),
                        motif))
                .toList();
        return chart("motifs", WORDS.say(findings.isEmpty() ? "motifs.none" : "motifs.about"), findings);
    }

    private Chart phases() {
        return rates("phases", List.of(Phase.values()), Slip::phase, GameDigest::phases);
    }

    private Chart time() {
        Chart paces = rates("time", List.of(Pace.SHORT_OF_TIME, Pace.HASTY, Pace.CALM), Slip::pace, GameDigest::paces);
        List<Reviewed> flagged =
                games.stream().filter(game -> lostOnTime(game.game())).toList();
        return flagged.isEmpty()
                ? paces
                : chart(
                        "time",
                        Words.sentences(
                                paces.sentence,
                                WORDS.sentence("time.lost")
                                        .with("games", flagged.size())
                                        .text()),
                        paces.findings);
    }

    /** A bar for each part that has enough moves, and a sentence on the worst if it clearly is. */
    private <T extends Enum<T>> Chart rates(
            String id, List<T> parts, Function<Slip, T> partOf, Function<GameDigest, Map<T, Integer>> moves) {
        Map<T, Rate> rates = new LinkedHashMap<>();
        parts.forEach(part -> rates.put(
                part,
                new Rate(
                        where(slip -> partOf.apply(slip) == part).size(),
                        games.stream()
                                .mapToInt(game -> moves.apply(game.digest()).getOrDefault(part, 0))
                                .sum())));
        rates.values().removeIf(rate -> !rate.tells());
        if (rates.isEmpty()) {
            return chart(id, WORDS.say(id + ".unknown"), List.of());
        }
        Map.Entry<T, Rate> worst = Collections.max(
                rates.entrySet(),
                Comparator.comparingDouble(part -> part.getValue().perHundred()));
        Rate rest = rates.entrySet().stream()
                .filter(part -> part.getKey() != worst.getKey())
                .map(Map.Entry::getValue)
                .reduce(Rate.NONE, Rate::plus);
        List<Finding> findings = rates.entrySet().stream()
                .map(part -> new Finding(
                        WORDS.name(id, part.getKey()),
                        WORDS.sentence("figure.rate")
                                .with("rate", Math.round(part.getValue().perHundred()))
                                .text(),
                        share(part.getValue().perHundred(), worst.getValue().perHundred()),
                        where(slip -> partOf.apply(slip) == part.getKey())))
                .toList();
        return chart(
                id,
                worst.getValue().isClearlyAbove(rest)
                        ? WORDS.name(id + ".worst", worst.getKey())
                        : WORDS.say(id + ".even"),
                findings);
    }

    private Chart colours() {
        List<Finding> findings = Stream.of(Side.values())
                .map(side ->
                        finished().filter(game -> game.game().side() == side).toList())
                .filter(played -> !played.isEmpty())
                .map(played -> results(
                        WORDS.sentence("colour")
                                .with("side", played.get(0).game().side())
                                .text(),
                        played))
                .toList();
        return chart("colours", WORDS.say(findings.isEmpty() ? "colours.none" : "colours.about"), findings);
    }

    private Chart openings() {
        Map<String, List<Reviewed>> byName = finished()
                .filter(game -> !game.digest().opening().isEmpty())
                .collect(Collectors.groupingBy(
                        game -> WORDS.sentence("opening")
                                .with("name", OpeningNames.local(game.digest().opening()))
                                .with("side", game.game().side())
                                .text(),
                        TreeMap::new,
                        Collectors.toList()));
        List<Finding> findings = byName.entrySet().stream()
                .filter(opening -> opening.getValue().size() >= FEWEST_IN_AN_OPENING)
                .sorted(Comparator.comparingInt(opening -> -opening.getValue().size()))
                .limit(MAX_BARS)
                .map(opening -> results(opening.getKey(), opening.getValue()))
                .toList();
        return chart(
                "openings",
                WORDS.sentence(findings.isEmpty() ? "openings.none" : "openings.about")
                        .with("games", FEWEST_IN_AN_OPENING)
                        .text(),
                findings);
    }

    private static Finding results(String label, List<Reviewed> played) {
        Tally tally = Tally.NONE;
        for (Reviewed each : played) {
            tally = tally.after(each.game().stored().result(), each.game().side());
        }
        return new Finding(
                label,
                WORDS.sentence("figure.results")
                        .with("won", tally.won())
                        .with("drawn", tally.drawn())
                        .with("lost", tally.lost())
                        .text(),
                (tally.won() + tally.drawn() / 2.0) / tally.games(),
                spots(played));
    }

    private Stream<Reviewed> finished() {
        return games.stream().filter(game -> game.game().stored().result() != Result.UNFINISHED);
    }

    /** PGN's own term is "time forfeit", and Chess.com writes "won on time". */
    private static boolean lostOnTime(OwnGame game) {
        return game.stored().result() == Result.winFor(game.side().other())
                && game.stored()
                        .tags()
                        .get("Termination")
                        .filter(text -> text.matches("(?i)time forfeit|.* won on time"))
                        .isPresent();
    }

    private List<Spot> where(Predicate<Slip> test) {
        return spots.stream().filter(spot -> test.test(spot.slip())).toList();
    }

    private static List<Spot> spots(List<Reviewed> games) {
        return games.stream()
                .flatMap(game -> game.digest().slips().stream().map(slip -> new Spot(game.game(), slip)))
                .sorted(Comparator.comparingDouble(spot -> -spot.slip().cost()))
                .toList();
    }

    private static List<List<Spot>> largest(Collection<List<Spot>> groups, ToDoubleFunction<List<Spot>> size) {
        return groups.stream()
                .filter(group -> !group.isEmpty())
                .sorted(Comparator.comparingDouble(size).reversed())
                .limit(MAX_BARS)
                .toList();
    }

    private static double cost(List<Spot> spots) {
        return spots.stream().mapToDouble(spot -> spot.slip().cost()).sum();
    }

    private static double share(double part, double whole) {
        return whole == 0 ? 0 : part / whole;
    }

    private static Chart chart(String id, String sentence, List<Finding> findings) {
        return new Chart(id, WORDS.say(id), sentence, findings);
    }
}
