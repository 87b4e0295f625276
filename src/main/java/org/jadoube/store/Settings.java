package org.jadoube.store;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The file settings.properties. Keys that this release does not know are kept as they are. */
public final class Settings {
    private static final String FORMAT = "format";
    private static final int VERSION = 1;

    private static final class PropertiesCodec implements Codec<Properties> {
        @Override
        public Properties empty() {
            return new Properties();
        }

        @Override
        public Properties read(String text) throws NewerFormatException {
            Properties values = new Properties();
            try {
                values.load(new StringReader(text));
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
            NewerFormatException.check(
                    Integer.parseInt(values.getProperty(FORMAT).strip()), VERSION);
            return values;
        }

        @Override
        public String write(Properties values) {
            StringWriter text = new StringWriter();
            try {
                values.store(text, null);
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
            return text.toString();
        }
    }

    private final StoredValue<Properties> stored;
    private boolean damaged;

    /** Reads the file, so it blocks. */
    public Settings(DataFolder folder) {
        stored = new StoredValue<>(
                folder.saves(), DataKind.SETTINGS, folder.resolve("settings.properties"), new PropertiesCodec());
        stored.load();
    }

    /** The stored value, or the default if there is none or it makes no sense. */
    public synchronized <T> T get(Setting<T> setting) {
        Optional<T> value = read(setting, stored.get());
        if (value.isEmpty()) {
            if (!damaged) {
                stored.markDamaged();
            }
            damaged = true;
            update(setting, fallback -> fallback);
        }
        return value.orElse(setting.fallback());
    }

    /** Writes nothing if the setting has this value already. */
    public <T> void set(Setting<T> setting, T value) {
        if (!value.equals(get(setting))) {
            update(setting, old -> value);
        }
    }

    public <T> void update(Setting<T> setting, UnaryOperator<T> change) {
        stored.update(old -> {
            Properties values = (Properties) old.clone();
            values.setProperty(FORMAT, Integer.toString(VERSION));
            values.setProperty(
                    setting.key(),
                    setting.writer().apply(change.apply(read(setting, old).orElse(setting.fallback()))));
            return values;
        });
    }

    /** Takes from another folder's settings those of some keys that are not set here. */
    public void adopt(Settings other, Predicate<String> wanted) {
        Properties theirs = other.stored.get();
        stored.update(old -> {
            Properties values = (Properties) old.clone();
            theirs.stringPropertyNames().stream()
                    .filter(key -> key.equals(FORMAT) || wanted.test(key))
                    .forEach(key -> values.putIfAbsent(key, theirs.getProperty(key)));
            return values;
        });
    }

    private static <T> Optional<T> read(Setting<T> setting, Properties values) {
        return setting.read(values.getProperty(setting.key()));
    }
}
