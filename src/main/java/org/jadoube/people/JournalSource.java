package org.jadoube.people;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.UUID;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DataKind;
import org.jadoube.store.JsonCodec;
import org.jadoube.store.OperatingSystem;
import org.jadoube.store.StoredValue;

/** Names the entries that this data folder writes in people's journals, so that no other folder writes to them. */
final class JournalSource {
    private record TokenFile(String token) {}

    private final StoredValue<TokenFile> stored;
    private final Path folder;

    JournalSource(DataFolder data, Path folder) {
        this.folder = folder;
        stored = new StoredValue<>(
                data.saves(),
                DataKind.PROGRESS,
                folder.resolve("source"),
                new JsonCodec<>(TokenFile.class, new TokenFile(""), "format", 1));
    }

    /** It blocks. The folder's place and the computer's name tell apart two folders of which one is a copy of the other. */
    String of(PersonId person) {
        if (stored.load().token.isEmpty()) {
            var fresh = new TokenFile(UUID.randomUUID().toString());
            stored.update(old -> old.token.isEmpty() ? fresh : old);
        }
        String whose = String.join(
                "\n",
                stored.get().token,
                OperatingSystem.computerName().orElse(""),
                folder.toAbsolutePath().toString(),
                person.text());
        return Long.toHexString(
                UUID.nameUUIDFromBytes(whose.getBytes(StandardCharsets.UTF_8)).getMostSignificantBits());
    }
}
