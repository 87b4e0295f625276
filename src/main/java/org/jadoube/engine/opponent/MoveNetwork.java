package org.jadoube.engine.opponent;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * One hidden layer. Each feature of the position and of a move adds its row to that layer, and the position's features
 * also choose how much each unit counts. The result is the logarithm of the move's odds.
 */
final class MoveNetwork {
    static final int WIDTH = 96;

    /** The rows of the hidden layer, and after them a second row for each feature of the position. */
    static final int ROWS = MoveFeatures.ROWS + MoveFeatures.POSITION_ROWS;

    /** The first line of the file. */
    static final String FORMAT = "Jadoube model of moves, format 1, " + ROWS + " rows of " + WIDTH;

    private static final int ROW_BITS = FeatureList.TACTICAL - 1;

    final float[][] rows = new float[ROWS][WIDTH];

    /** The sums for one position. One instance serves one thread. */
    final class Pass {
        final float[] context = new float[WIDTH];
        final float[] gates = new float[WIDTH];
        float[][] hidden = new float[0][];
        private final float[][] noticed = new float[64][];

        /** The score of each move. */
        float[] scores(char[] features, int moves, PlayerProfile profile) {
            if (hidden.length < moves) {
                hidden = new float[moves][WIDTH];
            }
            Arrays.fill(context, 0);
            Arrays.fill(gates, 0);
            for (int row : profile.rows()) {
                addPosition(row);
            }
            int at = 0;
            for (; features[at] != FeatureList.END; at++) {
                if (profile.notices(features[at])) {
                    addPosition(row(features[at]));
                }
            }
            float[] scores = new float[moves];
            for (int move = 0; move < moves; move++) {
                float[] units = hidden[move];
                System.arraycopy(context, 0, units, 0, WIDTH);
                int count = 0;
                for (at++; features[at] != FeatureList.END; at++) {
                    if (profile.notices(features[at])) {
                        noticed[count++] = rows[row(features[at])];
                    }
                }
                // Starting a loop costs as much as running it, so four rows share each.
                for (; count >= 4; count -= 4) {
                    add(units, noticed[count - 1], noticed[count - 2], noticed[count - 3], noticed[count - 4]);
                }
                while (count > 0) {
                    add(units, noticed[--count]);
                }
                for (int i = 0; i < WIDTH; i++) {
                    units[i] = 0.5f * (units[i] + Math.abs(units[i]));
                }
                for (int i = 0; i < WIDTH; i++) {
                    scores[move] += units[i] * gates[i];
                }
            }
            return scores;
        }

        private void addPosition(int row) {
            add(context, rows[row]);
            add(gates, rows[MoveFeatures.ROWS + row]);
        }
    }

    static int row(char feature) {
        return feature & ROW_BITS;
    }

    /**
     * Reads the file's header and its rows. The header is {@link #FORMAT}, a note on where the numbers come from, and
     * an empty line. Each row is its scale, and then a byte for each unit unless the scale is 0.
     */
    static MoveNetwork read(InputStream in) throws IOException {
        var network = new MoveNetwork();
        ByteBuffer bytes = ByteBuffer.wrap(in.readAllBytes());
        String format = line(bytes);
        if (!format.equals(FORMAT)) {
            throw new IOException("the file should begin \"" + FORMAT
                    + "\", so it was fitted to other features or is no model of moves");
        }
        String note;
        do {
            note = line(bytes);
        } while (!note.isEmpty());

        for (float[] row : network.rows) {
            float scale = bytes.getFloat();
            for (int i = 0; scale != 0 && i < WIDTH; i++) {
                row[i] = scale * bytes.get();
            }
        }
        if (bytes.hasRemaining()) {
            throw new IOException("the file has more rows than its header says");
        }
        return network;
    }

    private static String line(ByteBuffer bytes) {
        var line = new StringBuilder();
        for (byte next; bytes.hasRemaining() && (next = bytes.get()) != '\n'; ) {
            line.append((char) next);
        }
        return line.toString();
    }

    static void add(float[] sum, float[] row) {
        for (int i = 0; i < WIDTH; i++) {
            sum[i] += row[i];
        }
    }

    private static void add(float[] sum, float[] a, float[] b, float[] c, float[] d) {
        for (int i = 0; i < WIDTH; i++) {
            sum[i] += a[i] + b[i] + c[i] + d[i];
        }
    }
}
