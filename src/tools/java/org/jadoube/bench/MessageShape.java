package org.jadoube.bench;

import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.text.MessagePatternUtil;
import com.ibm.icu.text.MessagePatternUtil.ArgNode;
import com.ibm.icu.text.MessagePatternUtil.MessageContentsNode;
import com.ibm.icu.text.MessagePatternUtil.MessageNode;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jadoube.language.Language;
import org.jadoube.language.Terms;

/**
 * What a message does with its arguments.
 *
 * @param printed the arguments whose values it writes out
 * @param counted those that must be numbers
 * @param choices for each argument that chooses a wording, the values that it names
 */
record MessageShape(String pattern, Set<String> printed, Set<String> counted, Map<String, Set<String>> choices) {
    /** Reads a message, and throws an IllegalArgumentException if it is not well formed. */
    static MessageShape of(Language language, String message) {
        var shape =
                new MessageShape(Terms.expand(language, message), new TreeSet<>(), new TreeSet<>(), new TreeMap<>());
        shape.add(MessagePatternUtil.buildMessageNode(shape.pattern));
        return shape;
    }

    Set<String> arguments() {
        Set<String> all = new TreeSet<>(printed);
        all.addAll(counted);
        all.addAll(choices.keySet());
        return all;
    }

    /** The message with a value for each argument. Successive numbers go through the values that it names. */
    String sample(Language language, int number) {
        var random = new Random(number);
        Map<String, Object> values = new HashMap<>();
        printed.forEach(
                name -> values.put(name, name.matches("square|from|to|focus|.*Square") ? "e4" : "<" + name + ">"));
        choices.forEach((name, named) ->
                values.put(name, List.copyOf(named).get((number < 1 ? 0 : random.nextInt(1 << 20)) % named.size())));
        counted.forEach(name -> values.put(name, List.of(1, 2, 0, 3, 21).get(number % 5)));
        return new MessageFormat(pattern, Locale.forLanguageTag(language.code())).format(values);
    }

    private void add(MessageNode message) {
        for (MessageContentsNode part : message.getContents()) {
            if (part instanceof ArgNode argument) {
                add(argument);
            }
        }
    }

    private void add(ArgNode argument) {
        String name = argument.getName();
        switch (argument.getArgType()) {
            case NONE -> printed.add(name);
            case SELECT ->
                argument.getComplexStyle()
                        .getVariants()
                        .forEach(variant -> choices.computeIfAbsent(name, any -> new TreeSet<>())
                                .add(variant.getSelector()));
            default -> counted.add(name);
        }
        if (argument.getComplexStyle() != null) {
            argument.getComplexStyle().getVariants().forEach(variant -> add(variant.getMessage()));
        }
    }
}
