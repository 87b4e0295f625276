package org.jadoube.library.file;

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

    private final int[] games;
    private final Map<Integer, String> edits;
    private final Map<Integer, GameBytes> foreign;
    private final Progress progress;
    private final String head;
    private final Encoding encoding;
    private final boolean converts;
    private int lastByte = '\n';

    /** @param foreign the bytes of games past the file's last, which are in the file's own encoding */
    GameSplicer(Rewrite rewrite, Map<Integer, GameBytes> foreign, SaveEncoding policy, Progress progress)
            throws IOException {
        games = rewrite.games();
        file = rewrite.file();
        edits = rewrite.edits();
        this.foreign = foreign;
        this.progress = progress;
        head = new String(file.text().slice(0, 4096), ISO_8859_1);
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
        out.write(head.substring(0, file.markLength()).getBytes(ISO_8859_1));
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
                GameBytes start = span(games[first]);
                GameBytes end = span(games[last]);
                copy(start.text(), start.offset(), end.offset() + end.length(), out);
            }
            progress.reached(last + 1L, games.length);
        }
    }

    private boolean followsInFile(int game, int next) {
        return next == game + 1 && next < file.size() && !edits.containsKey(game) && !edits.containsKey(next);
    }

    private GameBytes span(int game) throws IOException {
        GameBytes bytes = foreign.get(game);
        return bytes == null ? file.span(game) : bytes;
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
        GameBytes bytes = span(game);
        int length = (int) Math.min(4, bytes.length());
        return new String(bytes.text().slice(bytes.offset() + bytes.length() - length, length), ISO_8859_1)
                .matches("(?s).*(\n\r?\n|\r\r)");
    }

    /** A game's bytes, one to a character. */
    private String written(int game) throws IOException {
        String edit = edits.get(game);
        GameBytes other = foreign.get(game);
        byte[] bytes;
        if (edit != null) {
            bytes = edit.strip().getBytes(encoding.charset());
        } else {
            bytes = other == null ? file.bytes(game) : other.trimmed();
        }
        return new String(bytes, ISO_8859_1).replace(BYTE_ORDER_MARK, "");
    }

    private void copy(FileText text, long start, long end, OutputStream out) throws IOException {
        forEachPiece(text, start, end, (bytes, length) -> {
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
    private void forEachPiece(FileText text, long start, long end, ByteSink piece) throws IOException {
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
