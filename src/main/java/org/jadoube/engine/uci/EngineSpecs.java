package org.jadoube.engine.uci;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The list of outside engines as JSON, for keeping on disk. */
public final class EngineSpecs {
    private static final int VERSION = 1;
    private static final Gson GSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

    private record Stored(int version, @Nullable List<@Nullable Entry> engines) {}

    private record Entry(
            @Nullable String name,
            @Nullable String file,
            @Nullable List<String> arguments,
            @Nullable Map<String, String> options) {}

    private EngineSpecs() {}

    public static String write(List<EngineSpec> engines) {
        return GSON.toJson(new Stored(
                        VERSION,
                        engines.stream()
                                .<@Nullable Entry>map(spec -> new Entry(
                                        spec.name(), spec.file().toString(), spec.arguments(), spec.options()))
                                .toList()))
                + "\n";
    }

    /** Reads a list, or throws IllegalArgumentException if it is damaged or from a later version. */
    public static List<EngineSpec> read(String json) {
        try {
            Stored stored = GSON.fromJson(json, Stored.class);
            if (stored == null || stored.version != VERSION || stored.engines == null) {
                throw new IllegalArgumentException("not an engine list of version " + VERSION);
            }
            return stored.engines.stream().map(EngineSpecs::spec).toList();
        } catch (JsonParseException damaged) {
            throw new IllegalArgumentException("not JSON", damaged);
        }
    }

    private static EngineSpec spec(@Nullable Entry entry) {
        if (entry == null
                || entry.name == null
                || entry.file == null
                || entry.arguments == null
                || entry.options == null
                || entry.arguments.contains(null)
                || entry.options.containsValue(null)) {
            throw new IllegalArgumentException("an engine is incomplete");
        }
        return new EngineSpec(entry.name, Path.of(entry.file), entry.arguments, entry.options);
    }
}
