package org.jadoube.pgn.parse;

import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jadoube.notation.lenient.PieceLetters;
import org.jadoube.pgn.scan.Lexer;
import org.jspecify.annotations.Nullable;

/** Remembers what words mean by their bytes. A million games hold only a few thousand different ones. */
final class Vocabulary {
    private static final class WordTable {
        long[] keys = new long[256];
        Word[] words = new Word[256];
        int size;
    }

    private static final int MAX_SLOTS = 1 << 16;
    private static final int MAX_SPELLINGS = 1 << 13;

    /**
     * What any thread has worked out, with the words that are too long to pack. This kind of map is too large for the
     * JIT to inline, which keeps the whole grammar out of the replay's compiled code.
     */
    private static final Map<PieceLetters, Map<String, Word>> SPELLINGS = new ConcurrentHashMap<>();

    private final Map<PieceLetters, WordTable> tables = new EnumMap<>(PieceLetters.class);
    private PieceLetters letters = PieceLetters.ENGLISH;
    private WordTable table = new WordTable();

    void use(PieceLetters chosen) {
        if (chosen != letters) {
            tables.put(letters, table);
            letters = chosen;
            table = tables.computeIfAbsent(chosen, fresh -> new WordTable());
        }
    }

    /** The meaning of the lexer's word. */
    Word word(Lexer lexer) {
        long key = lexer.packed();
        int slot = slot(table.keys, key);
        return key != 0 && table.keys[slot] == key ? table.words[slot] : learn(lexer, key);
    }

    /** The meaning of a packed word, if it has been met before. */
    @Nullable
    Word known(long key) {
        return table.words[slot(table.keys, key)];
    }

    private static int slot(long[] keys, long key) {
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 40) & (keys.length - 1);
        while (keys[slot] != key && keys[slot] != 0) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }

    private Word learn(Lexer lexer, long key) {
        String written = lexer.word();
        Word word = written.length() > Word.LONGEST ? Word.of(written, letters) : shared(written);
        if (key != 0) {
            if (4 * table.size >= table.keys.length) {
                grow();
            }
            put(key, word);
        }
        return word;
    }

    private Word shared(String written) {
        Map<String, Word> words = SPELLINGS.get(letters);
        if (words == null || words.size() >= MAX_SPELLINGS) {
            words = new ConcurrentHashMap<>();
            SPELLINGS.put(letters, words);
        }
        Word known = words.get(written);
        return known != null ? known : words.computeIfAbsent(written, fresh -> Word.of(fresh, letters));
    }

    /** A full table starts afresh, so that a file of nonsense cannot fill the heap. */
    private void grow() {
        long[] keys = table.keys;
        Word[] words = table.words;
        table.keys = new long[Math.min(4 * keys.length, MAX_SLOTS)];
        table.words = new Word[table.keys.length];
        table.size = 0;
        for (int slot = 0; slot < keys.length && keys.length < MAX_SLOTS; slot++) {
            if (keys[slot] != 0) {
                put(keys[slot], words[slot]);
            }
        }
    }

    private void put(long key, Word word) {
        int slot = slot(table.keys, key);
        table.keys[slot] = key;
        table.words[slot] = word;
        table.size++;
    }
}
