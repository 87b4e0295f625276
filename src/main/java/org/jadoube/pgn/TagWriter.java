package org.jadoube.pgn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jadoube.game.Game;
import org.jadoube.game.Tags;
import org.jadoube.game.Tags.Tag;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.pgn.parse.Variant;
import org.jadoube.pgn.scan.ResultMarks;
import org.jadoube.rules.Position;
import org.jadoube.rules.Setup;
import org.jadoube.rules.SetupFault;

/** Writes a game's tags in their own order, adding those that the standard or the start position demands. */
final class TagWriter {
    private static final List<String> ROSTER = List.of("Event", "Site", "Date", "Round", "White", "Black", "Result");

    /** The standard allows 255, and a prefix or a count may be added. */
    private static final int LONGEST_NAME = 245;

    private TagWriter() {}

    static String write(Game game) {
        StringBuilder text = new StringBuilder();
        Tags tags =
                withStart(withResult(withRoster(game.tags()), game), game.root().position());
        for (Tag tag : withPlainNames(tags)) {
            text.append('[').append(tag.name()).append(" \"");
            tag.value()
                    .chars()
                    .forEach(c -> text.append(c == '"' || c == '\\' ? "\\" : "").append(c < ' ' ? ' ' : (char) c));
            text.append("\"]\n");
        }
        return text.toString();
    }

    /** Other programs know only letters, digits and underscores in a name, and let the last of two with one name count. */
    private static List<Tag> withPlainNames(Tags tags) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Map<String, Integer> repeats = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        List<Tag> plain = new ArrayList<>();
        for (Tag tag : tags.all()) {
            String stem = plainName(tag.name());
            String name = stem;
            while (!taken.add(name)) {
                name = stem + "_" + (1 + repeats.merge(stem, 1, Integer::sum));
            }
            plain.add(new Tag(name, tag.value()));
        }
        return plain;
    }

    private static String plainName(String name) {
        StringBuilder plain = new StringBuilder();
        name.chars()
                .limit(LONGEST_NAME)
                .forEach(c -> plain.append(c < 0x80 && Character.isLetterOrDigit(c) ? (char) c : '_'));
        return plain.isEmpty() || plain.charAt(0) == '_' ? "Tag" + plain : plain.toString();
    }

    /** Each missing one goes after the one that precedes it in the roster. */
    private static Tags withRoster(Tags tags) {
        List<Tag> all = new ArrayList<>(tags.all());
        int next = 0;
        for (String name : ROSTER) {
            int at = 0;
            while (at < all.size() && !all.get(at).name().equalsIgnoreCase(name)) {
                at++;
            }
            if (at == all.size()) {
                at = next;
                all.add(at, new Tag(name, name.equals("Date") ? "????.??.??" : "?"));
            }
            next = at + 1;
        }
        return new Tags(all);
    }

    /** A value that says more than any standard mark, such as "+/-" for a forfeit, moves to a tag of its own. */
    private static Tags withResult(Tags tags, Game game) {
        return tags.known("Result")
                .filter(value -> ResultMarks.standard(value) == null)
                .map(odd -> tags.with("WrittenResult", odd))
                .orElse(tags)
                .with("Result", game.result().mark());
    }

    /** A name for our rules that other programs refuse, such as "Freestyle", moves to a tag of its own. */
    private static Tags withVariant(Tags tags, Position start) {
        String written = tags.get("Variant").orElse("");
        return Variant.commonName(written, start)
                .map(name -> (written.isEmpty() ? tags : tags.with("WrittenVariant", written)).with("Variant", name))
                .orElse(tags);
    }

    private static Tags withStart(Tags tags, Position start) {
        Tags full = withVariant(tags, start);
        boolean needsFen = tags.known("FEN").isEmpty() && (start.isChess960() || !start.equals(Position.standard()));
        if (needsFen
                || (tags.known("FEN").isPresent()
                        && (tags.get("SetUp").isEmpty() || !start.equals(Position.standard())))) {
            full = full.with("SetUp", "1");
        }
        boolean mendsFen =
                tags.known("FEN").filter(fen -> isSlipFor(fen, start)).isPresent();
        return needsFen || mendsFen ? full.with("FEN", Fen.write(start)) : full;
    }

    /** Whether we took this FEN to mean the start, though it has slips for which other programs refuse it. */
    private static boolean isSlipFor(String fen, Position start) {
        try {
            Setup setup = Fen.parse(fen).withChess960(start.isChess960());
            List<SetupFault> faults = setup.faults();
            boolean slips = !faults.isEmpty() || !fen.matches("[\\w/]+\\w [wb] [!-~]+ [-a-h][36]? [0-9]+ [1-9][0-9]*");
            return slips
                    && faults.stream().allMatch(fault -> fault.kind().waivable())
                    && setup.toLoosePosition().equals(start);
        } catch (FenException e) {
            return false;
        }
    }
}
