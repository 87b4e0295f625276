package org.jadoube.people;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Objects;
import java.util.UUID;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DataKind;
import org.jadoube.store.JsonCodec;
import org.jadoube.store.StoredValue;

/** The grown-ups' PIN, of which only a salted hash is kept. It stops children, and nobody who can delete a file. Every method blocks. */
public final class Pin {
    public static final String FILE = "pin.json";
    public static final int SHORTEST = 4;
    public static final int LONGEST = 12;

    private static final int ROUNDS = 100_000;
    private static final PinFile NONE = new PinFile("", "");

    private record PinFile(String salt, String hash) {
        PinFile {
            Objects.requireNonNull(salt);
            Objects.requireNonNull(hash);
        }
    }

    private final StoredValue<PinFile> stored;

    public Pin(DataFolder folder) {
        stored = new StoredValue<>(
                folder.saves(),
                DataKind.SETTINGS,
                folder.resolve(FILE),
                new JsonCodec<>(PinFile.class, NONE, "format", 1));
    }

    public static boolean isWellFormed(String digits) {
        return digits.matches("[0-9]{" + SHORTEST + "," + LONGEST + "}");
    }

    public boolean isSet() {
        return !stored.load().equals(NONE);
    }

    /** With no PIN set, anything is accepted. */
    public boolean accepts(String typed) {
        PinFile now = stored.load();
        return now.equals(NONE)
                || (isWellFormed(typed)
                        && MessageDigest.isEqual(
                                hash(typed, now.salt).getBytes(StandardCharsets.UTF_8),
                                now.hash.getBytes(StandardCharsets.UTF_8)));
    }

    /** Sets a PIN that is well formed, or with empty text takes it away. */
    public void set(String digits) {
        String salt = UUID.randomUUID().toString();
        PinFile changed = digits.isEmpty() ? NONE : new PinFile(salt, hash(digits, salt));
        stored.update(old -> changed);
    }

    private static String hash(String digits, String salt) {
        try {
            var spec = new PBEKeySpec(
                    digits.toCharArray(), ("jadoube" + salt).getBytes(StandardCharsets.UTF_8), ROUNDS, 256);
            return Base64.getEncoder()
                    .encodeToString(SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                            .generateSecret(spec)
                            .getEncoded());
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
