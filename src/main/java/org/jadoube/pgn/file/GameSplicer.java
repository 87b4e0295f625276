package org.jadoube.pgn.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.SortedMap;
import org.jadoube.pgn.scan.Encodings;
import org.jadoube.task.Progress;

/** Writes a file's text with some games replaced, and every other byte as it was. */
final class GameSplicer {
    private static final int PIECE_BYTES = 256 << 10;
    private static final String BYTE_ORDER_MARK = "ï»¿";

    private interface ByteSink {
        void accept(byte[] bytes, int length) throws IOException;
    }

    private final GameFile file;
    private final FileText text;
    private final SortedMap<Integer, String> edits;
    private final Progress progress;
    private final String head;
    private boolean holdsWindows;
    private boolean holdsUtf8;
    private Charset charset = UTF_8;
    private boolean converts;
    private int lastByte = '\n';

    /** An edit whose index is past the last game is added at the end. */
    GameSplicer(GameFile file, FileText text, SortedMap<Integer, String> edits, Progress progress) throws IOException {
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
        long copied = head.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
        out.write(head.substring(0, (int) copied).getBytes(ISO_8859_1));
        for (Map.Entry<Integer, String> edit : edits.entrySet()) {
            boolean added = edit.getKey() >= file.size();
            long start = added ? Long.MAX_VALUE : file.row(edit.getKey()).offset();
            copy(copied, start, out);
            String gap = lastByte != '\n' && lastByte != '\r' ? "\n\n" : added && copied != start ? "\n" : "";
            out.write((gap + edit.getValue()).replace("\n", lineEnd).getBytes(charset));
            lastByte = '\n';
            copied = added ? start : start + file.row(edit.getKey()).length();
        }
        copy(copied, Long.MAX_VALUE, out);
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
        byte[] bytes = new byte[PIECE_BYTES];
        for (long at = start; at < end; ) {
            progress.stopIfCancelled();
            progress.reached(at, file.textLength());
            InputStream in = text.from(at);
            int length = in.readNBytes(bytes, 0, (int) Math.min(bytes.length, end - at));
            if (length == 0) {
                return;
            }
            int whole = length;
            while (length == bytes.length && whole > length / 2 && bytes[whole - 1] < 0) {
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
