package org.jadoube.store;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileNamesTest {
    @ParameterizedTest
    @CsvSource({
        "'Tal, M. - Réti', 'Tal, M. - Réti'",
        "'A/B: <who?> *\"|\\', AB who",
        "con, con_",
        "Aux.1, Aux_.1",
        "Connie, Connie",
        "'.. hidden', hidden",
        "???, ''"
    })
    void aSuggestedNameIsOneThatEverySystemAccepts(String text, String name) {
        assertThat(FileNames.portable(text)).isEqualTo(name);
    }

    @Test
    void aLongNameIsCutBetweenLetters() {
        assertThat(FileNames.portable("😀".repeat(300))).isEqualTo("😀".repeat(60));
    }
}
