package org.jadoube.cli;

import com.google.gson.JsonArray;
import java.util.List;
import java.util.function.Function;

/** What the commands' JSON has in common. */
final class JsonArrays {
    private JsonArrays() {}

    static <T> JsonArray texts(List<T> items, Function<T, String> text) {
        var array = new JsonArray();
        items.stream().map(text).forEach(array::add);
        return array;
    }
}
