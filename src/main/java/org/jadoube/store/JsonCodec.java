package org.jadoube.store;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.Strictness;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Function;

/** Stores a record as a JSON object, with its version in a field. Its constructor refuses what makes no sense. */
public record JsonCodec<T>(Class<T> type, T empty, String versionField, int version) implements Codec<T> {
    /** Apart, so that a start with no JSON file does not load the library. */
    private static final class Library {
        static final Gson GSON = new GsonBuilder()
                .setPrettyPrinting()
                .disableHtmlEscaping()
                .setStrictness(Strictness.STRICT)
                .registerTypeAdapter(LocalDate.class, asText(LocalDate::parse))
                .registerTypeAdapter(Duration.class, asText(Duration::parse))
                .create();

        private static <V> TypeAdapter<V> asText(Function<String, V> parse) {
            return new TypeAdapter<V>() {
                @Override
                public void write(JsonWriter out, V value) throws IOException {
                    out.value(value.toString());
                }

                @Override
                public V read(JsonReader in) throws IOException {
                    return parse.apply(in.nextString());
                }
            }.nullSafe();
        }
    }

    /** For a record that has no empty value, and so is either there or not. */
    public static <T> Codec<Optional<T>> optional(Class<T> type, String versionField, int version) {
        return new Codec<>() {
            @Override
            public Optional<T> empty() {
                return Optional.empty();
            }

            @Override
            public Optional<T> read(String text) throws NewerFormatException {
                return Optional.of(parse(text, type, versionField, version));
            }

            @Override
            public String write(Optional<T> value) {
                return print(value.orElseThrow(), versionField, version);
            }
        };
    }

    @Override
    public T read(String text) throws NewerFormatException {
        return parse(text, type, versionField, version);
    }

    @Override
    public String write(T value) {
        return print(value, versionField, version);
    }

    private static <T> T parse(String text, Class<T> type, String versionField, int version)
            throws NewerFormatException {
        JsonObject json = Library.GSON.fromJson(text, JsonObject.class);
        NewerFormatException.check(json.get(versionField).getAsInt(), version);
        return Library.GSON.fromJson(json, type);
    }

    private static String print(Object value, String versionField, int version) {
        JsonObject json = new JsonObject();
        json.addProperty(versionField, version);
        json.asMap().putAll(Library.GSON.toJsonTree(value).getAsJsonObject().asMap());
        return Library.GSON.toJson(json) + "\n";
    }
}
