package org.jadoube.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jadoube.club.Pupils;
import org.jadoube.people.People;
import org.jadoube.people.Person;
import org.jadoube.store.DataFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TournamentCommandsTest {
    private static final String THREE = """
            142 4
            001    1      Ada                                                                1.0          2 w 1
            001    2      Ben                                                                0.0          1 b 0
            001    3      Dev                                                                1.0       0000 - U
            """;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private Terminal terminal(String input) {
        out.reset();
        err.reset();
        return new Terminal(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out, err);
    }

    private int run(String input, String... words) {
        return Commands.run(words, terminal(input));
    }

    private String printed() {
        return out.toString(StandardCharsets.UTF_8);
    }

    private String complaints() {
        return err.toString(StandardCharsets.UTF_8);
    }

    @Test
    void pairPrintsWhatOtherPairingProgramsDo() {
        assertThat(run(THREE, "pair", "-")).isZero();
        assertThat(printed()).isEqualTo("2\n3 1\n2 0\n");
        assertThat(run(THREE, "pair", "-", "--json")).isZero();
        assertThat(printed()).isEqualTo("{\"file\":\"-\",\"round\":2,\"pairs\":[[3,1],[2,0]]}\n");
    }

    @Test
    void aRoundThatCannotBePairedIsAnErrorWithAWayOn() {
        assertThat(run(THREE + "XXZ 3", "pair", "-")).isEqualTo(Exit.FAULTY);
        assertThat(printed()).isEmpty();
        assertThat(complaints()).contains("Ada and Ben would play each other again.", "--nearest");
        assertThat(run(THREE + "XXZ 3", "pair", "-", "--nearest")).isZero();
        assertThat(printed()).isEqualTo("1\n2 1\n");
        assertThat(run(THREE.replace("142 4", "142 1"), "pair", "-")).isEqualTo(Exit.FAULTY);
        assertThat(complaints()).contains("The last round, round 1, has been played.");
    }

    @Test
    void aFaultyFileGetsItsLine() {
        assertThat(run(THREE.replace("1 b 0", "1 b 1"), "standings", "-")).isEqualTo(Exit.FAULTY);
        assertThat(complaints()).startsWith("-:2: error: In round 1, the results of players 1 and 2");
        assertThat(run(THREE.replace("w 1", "w").replace("b 0", "b"), "pair", "-"))
                .isEqualTo(Exit.FAULTY);
        assertThat(complaints()).contains("-:2: error: In round 1, the game between players 1 and 2 has no result.");
    }

    @Test
    void standingsUseTheTieBreaksThatAreAskedFor() {
        assertThat(run(THREE, "standings", "-", "--json", "--tie-breaks", "BH, WIN"))
                .isZero();
        assertThat(printed())
                .startsWith(
                        "{\"file\":\"-\",\"players\":[{\"number\":3,\"name\":\"Dev\",\"rank\":1,\"points\":1.0,\"tieBreaks\":[0.5,1.0]}");
        assertThat(run(THREE, "standings", "-", "--tie-breaks", "ARO")).isEqualTo(Exit.USAGE);
        assertThat(run(THREE + "192 FIDE_ROUNDROBIN", "standings", "-", "--tie-breaks", "BH"))
                .isEqualTo(Exit.USAGE);
    }

    @Test
    void importAddsTheLinesThatCanBeReadAndNamesTheOthers(@TempDir Path home) throws Exception {
        Terminal terminal = terminal("Ada Okafor\n#REF!\n");
        PeopleCommand command = new PeopleCommand(terminal, () -> home);
        command.list = "-";
        command.group = "4B";
        assertThat(command.call()).isEqualTo(Exit.FAULTY);
        assertThat(complaints()).startsWith("-:2: error: “#REF!”");
        assertThat(new People(DataFolder.readOnly(home), null).load().people())
                .extracting(Person::name, Pupils::groupOf)
                .containsExactly(tuple("Ada Okafor", "4B"));
    }
}
