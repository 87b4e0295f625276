package org.jadoube.club;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.names.Folding;

/** Which columns of a class list hold what, as its line of headings says. A column that it lacks is -1. */
record ListColumns(int name, int firstName, int surname, int group, int rating) {
    /** Words that a heading may have without changing what it means, as in "Pupil's full name". */
    private static final Pattern FILLER =
            Pattern.compile("\\b(pupil|student|child|player|member|full|legal|preferred|of|the|s)s?\\b");

    private static final Pattern PERSON =
            Pattern.compile("(pupil|student|player|member|schuler|eleve|alumno)s?|child|children");

    /** Empty if the row is no line of headings. */
    static Optional<ListColumns> of(ListRow row) {
        List<String> plain = row.cells().stream()
                .map(cell -> Folding.folded(cell).replaceAll("[^a-z]+", " ").strip())
                .toList();
        List<String> words = plain.stream()
                .map(cell -> FILLER.matcher(cell).replaceAll("").replace(" ", ""))
                .toList();
        int name = find(
                words,
                "names?|nom|nombre|namesurname|firstandlastname|lastnamefirstname|surnamefirstname|surnameforename");
        int first = find(words, "first(name)?|forename|given(name)?|vorname|prenom");
        int last = find(words, "last(name)?|surname|family(name)?|nachname|familienname|apellidos?|nomdefamille");
        if (name < 0) {
            name = IntStream.range(0, plain.size())
                    .filter(column -> PERSON.matcher(plain.get(column)).matches())
                    .findFirst()
                    .orElse(-1);
        }
        if (name < 0 && first < 0 && last < 0) {
            return Optional.empty();
        }
        int group = Stream.of(
                        "group|gruppe|groupe|grupo",
                        "(reg|tutor)?(class|form|group)(name)?|reg|klasse|classe|clase",
                        "team|section|(school)?year(group)?|grade|curso")
                .mapToInt(pattern -> find(words, pattern))
                .filter(column -> column >= 0)
                .findFirst()
                .orElse(-1);
        int rating = find(words, "(chess|fide|ecf|club)?(rating|elo)|rtg|dwz");
        // Beside one part of a name, "Name" is the other part.
        return Optional.of(
                first < 0 && last < 0
                        ? new ListColumns(name, -1, -1, group, rating)
                        : new ListColumns(-1, first < 0 ? name : first, last < 0 ? name : last, group, rating));
    }

    /** The name in a row, in the order in which it is said. */
    String nameIn(ListRow row) {
        if (name >= 0) {
            return row.cell(name);
        }
        String first = row.cell(firstName);
        String last = row.cell(surname);
        // "Name" may hold the whole name after all.
        if (!last.isEmpty() && first.endsWith(" " + last)) {
            return first;
        }
        return !first.isEmpty() && last.startsWith(first + " ") ? last : (first + " " + last).strip();
    }

    private static int find(List<String> headings, String pattern) {
        return IntStream.range(0, headings.size())
                .filter(column -> headings.get(column).matches(pattern))
                .findFirst()
                .orElse(-1);
    }
}
