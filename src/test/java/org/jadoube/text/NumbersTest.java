package org.jadoube.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
    @ParameterizedTest
    @ValueSource(strings = {"ar-EG", "de-DE", "th-TH-u-nu-thai"})
    void numbersAreWrittenAsTheEnglishAroundThem(String tag) {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(Words.of("games").say("game.place", "number", 3, "total", 23_336))
                    .isEqualTo("3 of 23,336");
            assertThat(Words.number(1_234_567)).isEqualTo("1,234,567");
        } finally {
            Locale.setDefault(usual);
        }
    }
}
