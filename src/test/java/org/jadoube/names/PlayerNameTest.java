package org.jadoube.names;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jadoube.people.Face;
import org.jadoube.people.Journal;
import org.jadoube.people.LearnerRecord;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerNameTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Carlsen, Magnus | magnus carlsen | true
        Carlsen,M       | Magnus Carlsen | true
        Carlsen,M       | Magnus         | false
        Chloé Smith     | Smith, Chloe   | true
        Tseshkovsky, Vitaly | Tal        | false
        O'Kelly, Alberic | okelly        | true
        """)
    void aNameIsFoundByTheStartsOfItsWords(String name, String typed, boolean found) {
        assertThat(PlayerName.of(name).isFoundBy(PlayerName.of(typed))).isEqualTo(found);
    }

    @Test
    void aPersonIsMeantInEitherOrder() {
        var chloe = new Person(
                new PersonId("c"),
                "Chloe Smith",
                Face.values()[0],
                LearnerRecord.EMPTY,
                Set.of(),
                false,
                Set.of(),
                Journal.EMPTY,
                Map.of());
        var roster = new Roster(List.of(chloe), null);
        assertThat(roster.meantBy("SMITH, Chloé")).contains(chloe);
        assertThat(roster.meantBy("Smith")).isEmpty();
    }
}
