package org.jadoube.engine.opponent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class MoveNetworkTest {
    private static MoveNetwork read(String header, int rows) throws IOException {
        byte[] text = header.getBytes(StandardCharsets.UTF_8);
        return MoveNetwork.read(new ByteArrayInputStream(Arrays.copyOf(text, text.length + Float.BYTES * rows)));
    }

    @Test
    void theNoteInTheHeaderMayHaveSeveralLines() throws IOException {
        assertThat(read(MoveNetwork.FORMAT + "\nOne.\nTwo.\n\n", MoveNetwork.ROWS).rows[0])
                .containsOnly(0f);
    }

    @Test
    void numbersFittedToOtherFeaturesAreRefused() {
        assertThatThrownBy(() -> read(MoveNetwork.FORMAT.replace("96", "64") + "\n\n", MoveNetwork.ROWS))
                .hasMessageContaining(MoveNetwork.FORMAT);
        assertThatThrownBy(() -> read(MoveNetwork.FORMAT + "\n\n", MoveNetwork.ROWS + 1))
                .hasMessageContaining("more rows");
    }
}
