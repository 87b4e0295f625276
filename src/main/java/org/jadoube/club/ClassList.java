package org.jadoube.club;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jadoube.people.Names;
import org.jadoube.people.People;
import org.jadoube.people.Person;
import org.jadoube.people.Roster;
import org.jadoube.text.Table;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** What was understood of a list of pupils, line by line. Nobody is added until {@link #addTo} is called. */
public record ClassList(List<Line> lines) {
    public static final int MAX_LINES = 2_000;

    /** What the columns are, where a list has no headings to say so. */
    public enum Layout {
        FIRST_NAME_FIRST,
        SURNAME_FIRST,
        NAME_AND_GROUP
    }

    public enum Status {
        NEW,
        ALREADY_HERE,
        REPEATED,
        /** The names of the columns. */
        COLUMNS,
        /** A title, or the name of the group below it. */
        HEADING,
        // Each of the rest is a fault.
        NO_NAME,
        NOT_A_NAME,
        TOO_LONG,
        GUEST,
        STRAY_QUOTE,
        BAD_RATING,
        LONG_GROUP,
        EXTRA_CELLS,
        NAMESAKE,
        AMBIGUOUS,
        TOO_MANY;

        public boolean isFault() {
            return compareTo(HEADING) > 0;
        }
    }

    /**
     * One line.
     *
     * @param name the line's whole text, unless a name was read from it
     * @param rating 0 if none is given
     * @param other the earlier line that has the same name, or 0
     */
    public record Line(int number, String name, String group, int rating, Status status, int other) {
        /** What will become of it, in a sentence. */
        public String verdict() {
            return Words.of("club")
                    .sentence("list." + Words.id(status))
                    .with("other", Integer.toString(other))
                    .with("longest", status == Status.LONG_GROUP ? Pupils.LONGEST_GROUP : Names.LONGEST)
                    .with("most", MAX_LINES)
                    .text();
        }

        Line as(Status changed, int earlier) {
            return new Line(number, name, group, rating, changed, earlier);
        }
    }

    public ClassList {
        lines = List.copyOf(lines);
    }

    /**
     * Reads a list that was pasted, or saved by a spreadsheet.
     *
     * @param layout null unless somebody has been asked
     * @param group for those whose line names none
     */
    public static ClassList read(String text, @Nullable Layout layout, String group, Roster roster) {
        if (text.lines()
                .filter(line -> line.codePoints().anyMatch(Character::isLetter))
                .skip(MAX_LINES)
                .findAny()
                .isPresent()) {
            return new ClassList(List.of(new Line(MAX_LINES + 1, "", "", 0, Status.TOO_MANY, 0)));
        }
        Map<String, Line> seen = new HashMap<>();
        Set<String> groups = new LinkedHashSet<>(Pupils.groups(roster));
        List<Line> lines = new ArrayList<>();
        for (Line read : new ListReader(ListRow.split(text), layout, group).read()) {
            Line line =
                    new Line(read.number, read.name, Pupils.spelling(read.group, groups), read.rating, read.status, 0);
            groups.add(line.group);
            lines.add(
                    line.status == Status.NEW
                            ? checked(line, seen.putIfAbsent(line.name.toLowerCase(Locale.ROOT), line), roster)
                            : line);
        }
        return new ClassList(lines);
    }

    public List<Line> with(Status status) {
        return lines.stream().filter(line -> line.status == status).toList();
    }

    public boolean hasNames() {
        return lines.stream().anyMatch(line -> line.status == Status.NEW || line.status == Status.ALREADY_HERE);
    }

    public List<Line> faults() {
        return lines.stream().filter(line -> line.status.isFault()).toList();
    }

    /** What was understood, with the lines that could not be read first. */
    public Table preview() {
        Words words = Words.of("club");
        List<Table.Column> columns = List.of(
                Table.Column.ofValues(words.say("column.line")),
                Table.Column.ofWords(words.say("column.name")),
                Table.Column.ofWords(words.say("column.group")),
                Table.Column.ofWords(words.say("column.verdict")));
        return new Table(
                words.say("list.title"),
                "",
                columns,
                lines.stream()
                        .sorted(Comparator.comparing(line -> !line.status.isFault()))
                        .map(line -> {
                            String verdict = line.verdict();
                            Table.Mark mark = line.status.isFault() ? Table.Mark.TROUBLE : Table.Mark.NONE;
                            return Stream.of(
                                            Integer.toString(line.number),
                                            line.name,
                                            line.group,
                                            words.say(
                                                    line.status.isFault()
                                                            ? "list.short.fault"
                                                            : "list.short." + Words.id(line.status)))
                                    .map(text -> new Table.Cell(text, mark, verdict))
                                    .toList();
                        })
                        .toList());
    }

    /** Adds those who are new, and returns how many they are. Somebody who is here already only gains a group or a rating that they lack. */
    public int addTo(People people) {
        int added = 0;
        for (Line line : lines) {
            Optional<Person> here = Pupils.called(line.name, people.recorded());
            if (line.status == Status.NEW && people.recorded().called(line.name).isEmpty()) {
                people.enrol(line.name, details(line));
                added++;
            } else if (line.status == Status.ALREADY_HERE && here.isPresent()) {
                people.fillIn(here.get(), details(line));
            }
        }
        return added;
    }

    private static Map<String, String> details(Line line) {
        Map<String, String> details = new HashMap<>(Map.of(
                Pupils.GROUP.key(),
                line.group,
                Pupils.RATING.key(),
                line.rating == 0 ? "" : Integer.toString(line.rating)));
        details.values().removeIf(String::isEmpty);
        return details;
    }

    private static Line checked(Line line, @Nullable Line earlier, Roster roster) {
        if (earlier != null) {
            return line.as(earlier.group.equals(line.group) ? Status.REPEATED : Status.NAMESAKE, earlier.number);
        } else if (line.group.length() > Pupils.LONGEST_GROUP) {
            return line.as(Status.LONG_GROUP, 0);
        } else if (Pupils.called(line.name, roster).isPresent()) {
            return line.as(Status.ALREADY_HERE, 0);
        }
        return roster.fault(line.name, null, Words.of("people").say("guest"))
                .map(fault -> line.as(statusOf(fault), 0))
                .orElse(line);
    }

    private static Status statusOf(Names.Fault fault) {
        return switch (fault) {
            case BLANK -> Status.NO_NAME;
            case TOO_LONG -> Status.TOO_LONG;
            case GUEST -> Status.GUEST;
            case TAKEN -> Status.ALREADY_HERE;
        };
    }
}
