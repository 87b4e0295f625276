package org.jadoube.pgn.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.CharsetEncoder;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.pgn.input.Encoding;
import org.jadoube.pgn.input.UnreadableException;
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
    private final Encoding encoding;
    private final boolean converts;
    private int lastByte = '\n';

    GameSplicer(
            GameFile file,
            FileText text,
            int[] games,
            Map<Integer, String> edits,
            SaveEncoding policy,
            Progress progress)
            throws IOException {
        this.games = games;
        this.file = file;
        this.text = text;
        this.edits = edits;
        this.progress = progress;
        head = new String(text.slice(0, 4096), ISO_8859_1);
        encoding = file.encoding();
        CharsetEncoder encoder = file.charset().newEncoder();
        Optional<String> misfit = edits.values().stream()
                .filter(game -> !encoder.canEncode(game))
                .flatMap(game -> game.codePoints().mapToObj(Character::toString))
                .filter(character ->
                        !encoder.canEncode(character) && UTF_8.newEncoder().canEncode(character))
                .findFirst();
        if (misfit.isPresent() && !policy.mayConvert()) {
            throw new NarrowEncodingException(file.charset(), misfit.get());
        }
        converts = misfit.isPresent();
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
                out.write(edit.replace("\n", lineEnd).getBytes(converts ? UTF_8 : encoding.charset()));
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

    private boolean parts(String before, String joint, String after) {
        byte[] both = (before + joint + after).getBytes(ISO_8859_1);
        Lexer lexer = new Lexer(both, both.length, encoding);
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
        return new String(edit == null ? file.bytes(game) : edit.strip().getBytes(encoding.charset()), ISO_8859_1)
                .replace(BYTE_ORDER_MARK, "");
    }

    private void copy(long start, long end, OutputStream out) throws IOException {
        forEachPiece(start, end, (bytes, length) -> {
            lastByte = bytes[length - 1];
            if (!converts) {
                out.write(bytes, 0, length);
            } else if (encoding.firstUndecodable(bytes, 0, length) < 0) {
                out.write(encoding.decode(bytes, 0, length).getBytes(UTF_8));
            } else {
                throw new UnreadableException(UnreadableException.Defect.WRONG_ENCODING, null);
            }
        });
    }

    /** Pieces end after a space where they can, so that none splits a character. */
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
            while (length == PIECE_BYTES && whole > length / 2 && (bytes[whole - 1] & 0xff) > ' ') {
                whole--;
            }
            piece.accept(bytes, whole);
            at += whole;
        }
    }
}
