package org.jadoube.pgn.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.stream.Stream;
import org.jadoube.pgn.scan.Encodings;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.task.Progress;

/** Writes some of a file's games in some order, each with new text or with the bytes that it had. */
final class GameSplicer {
    private static final int PIECE_BYTES = 256 << 10;
    private static final String BYTE_ORDER_MARK = "ï»¿";

    private interface ByteSink {
        void accept(byte[] bytes, int length) throws IOException;
    }

    private final GameFile file;
    private final FileText text;
    private final int[] games;
    private final Map<Integer, String> edits;
    private final Progress progress;
    private final String head;
    private boolean holdsWindows;
    private boolean holdsUtf8;
    private Charset charset = UTF_8;
    private boolean converts;
    private int lastByte = '\n';

    GameSplicer(GameFile file, FileText text, int[] games, Map<Integer, String> edits, Progress progress)
            throws IOException {
        this.games = games;
        this.file = file;
        this.text = text;
        this.edits = edits;
        this.progress = progress;
        head = new String(text.slice(0, 4096), ISO_8859_1);
        if (edits.values().stream().anyMatch(game -> game.chars().anyMatch(c -> c >= 0x80))) {
            chooseEncoding();
        }
    }

    private void chooseEncoding() throws IOException {
        forEachPiece(0, Long.MAX_VALUE, (bytes, length) -> {
            for (int from = 0, to; from < length; from = to) {
                to = fieldEnd(bytes, from, length);
                if (!Encodings.isUtf8(bytes, from, to)) {
                    holdsWindows = true;
                } else if (!holdsUtf8) {
                    holdsUtf8 = !isAscii(bytes, from, to);
                }
            }
        });
        if (holdsWindows && !holdsUtf8 && edits.values().stream().allMatch(GameSplicer::fitsWindows)) {
            charset = Encodings.windows();
        } else {
            converts = holdsWindows;
        }
    }

    private static boolean fitsWindows(String game) {
        return game.lines().allMatch(line -> {
            byte[] bytes = line.getBytes(Encodings.windows());
            return Encodings.decode(bytes, 0, bytes.length).equals(line);
        });
    }

    /** Whether the new text does not fit the old encoding, so that the whole file becomes UTF-8. */
    boolean converts() {
        return converts;
    }

    void writeTo(OutputStream out) throws IOException {
        String lineEnd = head.contains("\r\n") ? "\r\n" : head.contains("\r") && !head.contains("\n") ? "\r" : "\n";
        int mark = head.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
        out.write(head.substring(0, mark).getBytes(ISO_8859_1));
        for (int first = 0, last; first < games.length; first = last + 1) {
            last = first;
            while (last + 1 < games.length && followsInFile(games[last], games[last + 1])) {
                last++;
            }
            if (first > 0) {
                out.write(joint(games[first - 1], games[first])
                        .replace("\n", lineEnd)
                        .getBytes(UTF_8));
            }
            String edit = edits.get(games[first]);
            if (edit != null) {
                out.write(edit.replace("\n", lineEnd).getBytes(charset));
                lastByte = '\n';
            } else {
                copy(
                        games[first] == 0
                                ? mark
                                : Math.max(mark, file.row(games[first]).offset()),
                        endOf(games[last]),
                        out);
            }
            progress.reached(last + 1L, games.length);
        }
    }

    private boolean followsInFile(int game, int next) {
        return next == game + 1 && !edits.containsKey(game) && !edits.containsKey(next);
    }

    /** With any text after it that is no game. */
    private long endOf(int game) {
        return game + 1 < file.size()
                ? file.row(game + 1).offset()
                : file.isWhole()
                        ? Long.MAX_VALUE
                        : file.row(game).offset() + file.row(game).length();
    }

    /** What must stand between two games, so that one that lacks its end does not run on into the next. */
    private String joint(int game, int next) throws IOException {
        String before = written(game);
        boolean wereNeighbours = next == game + 1 && next < file.size();
        String gap = lastByte != '\n' && lastByte != '\r'
                ? "\n\n"
                : wereNeighbours || edits.containsKey(game) || endsInEmptyLine(game) ? "" : "\n";
        String after = written(next);
        return Stream.of("", "*\n\n", "}\n\n", "} *\n\n", "[Event \"?\"]\n\n")
                .map(ending -> gap + ending)
                .filter(joint -> parts(before + (gap.length() < 2 ? "\n\n".substring(gap.length()) : ""), joint, after))
                .findFirst()
                .orElse(gap);
    }

    private static boolean parts(String before, String joint, String after) {
        byte[] both = (before + joint + after).getBytes(ISO_8859_1);
        Lexer lexer = new Lexer(both, both.length);
        lexer.begin(0);
        int end = lexer.finish();
        return end >= before.stripTrailing().length()
                && end <= both.length - after.stripLeading().length();
    }

    private boolean endsInEmptyLine(int game) throws IOException {
        long end = file.row(game).offset() + file.row(game).length();
        return new String(text.slice(Math.max(0, end - 4), 4), ISO_8859_1).matches("(?s).*(\n\r?\n|\r\r)");
    }

    /** A game's bytes, one to a character. */
    private String written(int game) throws IOException {
        String edit = edits.get(game);
        return new String(edit == null ? file.bytes(game) : edit.strip().getBytes(UTF_8), ISO_8859_1)
                .replace(BYTE_ORDER_MARK, "");
    }

    private void copy(long start, long end, OutputStream out) throws IOException {
        forEachPiece(start, end, (bytes, length) -> {
            lastByte = bytes[length - 1];
            if (!converts || Encodings.isUtf8(bytes, 0, length)) {
                out.write(bytes, 0, length);
                return;
            }
            for (int from = 0, to; from < length; from = to) {
                to = fieldEnd(bytes, from, length);
                out.write(Encodings.decode(bytes, from, to).getBytes(UTF_8));
            }
        });
    }

    /** Pieces end after an ASCII byte where they can, so that none splits a character. */
    private void forEachPiece(long start, long end, ByteSink piece) throws IOException {
        byte[] bytes = new byte[(int) Math.min(PIECE_BYTES, end - start)];
        for (long at = start; at < end; ) {
            progress.stopIfCancelled();
            if (end - start > PIECE_BYTES) {
                progress.reached(at, file.textLength());
            }
            InputStream in = text.from(at);
            int length = in.readNBytes(bytes, 0, (int) Math.min(bytes.length, end - at));
            if (length == 0) {
                return;
            }
            int whole = length;
            while (length == PIECE_BYTES && whole > length / 2 && bytes[whole - 1] < 0) {
                whole--;
            }
            piece.accept(bytes, whole);
            at += whole;
        }
    }

    /** Encodings are told apart as the reader does it: by the line, tag value or comment. */
    private static int fieldEnd(byte[] bytes, int from, int length) {
        int at = from;
        while (at < length && bytes[at] != '\n' && bytes[at] != '\r' && bytes[at] != '"' && bytes[at] != '}') {
            at++;
        }
        return Math.min(at + 1, length);
    }

    private static boolean isAscii(byte[] bytes, int from, int to) {
        for (int at = from; at < to; at++) {
            if (bytes[at] < 0) {
                return false;
            }
        }
        return true;
    }
}
