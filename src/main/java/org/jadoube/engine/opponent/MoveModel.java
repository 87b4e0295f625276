package org.jadoube.engine.opponent;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;

/** How likely a person is to play each move. The first one made reads the fitted numbers. One instance serves one thread. */
final class MoveModel {
    private static final class FittedNetwork {
        static final MoveNetwork NETWORK = read();

        private static MoveNetwork read() {
            try (InputStream in = Objects.requireNonNull(MoveModel.class.getResourceAsStream("moves.bin"))) {
                return MoveNetwork.read(in);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private final MoveFeatures features = new MoveFeatures();
    private final MoveNetwork.Pass pass = FittedNetwork.NETWORK.new Pass();

    /** For each of the legal moves, the logarithm of its odds. Both kings must be on the board. */
    float[] scores(History game, List<Move> moves, PlayerProfile profile) {
        return pass.scores(features.of(game, moves), moves.size(), profile);
    }
}
