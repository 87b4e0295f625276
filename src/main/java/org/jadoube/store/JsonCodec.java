package org.jadoube.store;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.Strictness;

/** Stores a record as a JSON object, with its version in a field. Its constructor refuses what makes no sense. */
public record JsonCodec<T>(Class<T> type, T empty, String versionField, int version) implements Codec<T> {
    /** Apart, so that a start with no JSON file does not load the library. */
    private static final class Library {
        static final Gson GSON = new GsonBuilder()
                .setPrettyPrinting()
                .disableHtmlEscaping()
                .setStrictness(Strictness.STRICT)
                .create();
    }

    @Override
    public T read(String text) throws NewerFormatException {
        JsonObject json = Library.GSON.fromJson(text, JsonObject.class);
        NewerFormatException.check(json.get(versionField).getAsInt(), version);
        return Library.GSON.fromJson(json, type);
    }

    @Override
    public String write(T value) {
        JsonObject json = new JsonObject();
        json.addProperty(versionField, version);
        json.asMap().putAll(Library.GSON.toJsonTree(value).getAsJsonObject().asMap());
        return Library.GSON.toJson(json) + "\n";
    }
}
