package org.jadoube.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.jadoube.library.edit.TagForm;
import org.jadoube.pgn.Pgn;
import org.jadoube.text.GameText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameDateTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        2024.03.09          | 2024.03.09
        2024-3-9            | 2024.03.09
        20240309            | 2024.03.09
        2024-03-09T18:30:00 | 2024.03.09
        2024.??.??          | 2024.??.??
        2024                | 2024.??.??
        9.3.2024            | 2024.03.09
        17/12/2026          | 2026.12.17
        12/17/2026          | 2026.12.17
        4/4/2026            | 2026.04.04
        03/04/2024          | 2024.04.03 2024.03.04
        9 March 2024        | 2024.03.09
        Mar 9, 2024         | 2024.03.09
        9. März 2024        | 2024.03.09
        July 2001           | 2001.07.??
        2023.02.29          | ''
        2024.13             | ''
        ????.??.??          | ''
        last week           | ''
        """)
    void aDateHasEveryReadingThatItCanHave(String written, String readings) {
        assertThat(GameDate.readings(written).stream().map(GameDate::tag).collect(Collectors.joining(" ")))
                .isEqualTo(readings);
    }

    @Test
    void aDateThatCouldBeTwoIsAskedAbout() {
        assertThat(GameDate.of("03/04/2024")).isEmpty();
        assertThat(GameText.dateProblem("03/04/2024")).contains("3 April 2024", "4 March 2024");
    }

    @Test
    void theFormWritesATypedDateAsPgnDoes() {
        TagForm form = new TagForm(Pgn.read("1. e4 *").get(0).game());
        TagForm.Field date = form.fields().stream()
                .filter(field -> field.name().equals("Date"))
                .findFirst()
                .orElseThrow();
        assertThat(date.problem("17/12/2026")).isEmpty();
        assertThat(date.problem("03/04/2024")).isPresent();
        assertThat(form.filledIn(form.fields().stream()
                                .collect(Collectors.toMap(
                                        field -> field, field -> field.equals(date) ? "17/12/2026" : field.value())))
                        .get("Date"))
                .contains("2026.12.17");
    }
}
