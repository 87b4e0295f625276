package org.jadoube.ui.common;

import java.util.List;
import java.util.stream.Stream;
import org.jadoube.text.Explanation;
import org.jadoube.text.SpokenText;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;

/**
 * What is said beside a board, and what it points at. The heading may be empty; the first action is the suggested one.
 *
 * @param picture shown large beside the heading, in place of the tone's icon
 */
public record Message(
        Tone tone,
        String heading,
        Explanation explanation,
        List<Action> actions,
        @Nullable Picture picture) {
    public enum Tone {
        PLAIN,
        REFUSAL,
        ADVICE,
        SUCCESS,
        ENDING,
        VICTORY
    }

    public static Message of(Tone tone, String sentence, Action... actions) {
        return of(tone, Explanation.of(sentence), actions);
    }

    public static Message of(Tone tone, Explanation explanation, Action... actions) {
        return new Message(tone, "", explanation, List.of(actions), null);
    }

    public String spoken() {
        return (SpokenText.sentences(Stream.of(heading)) + " ").stripLeading() + explanation.sentence();
    }

    public Message headed(String words) {
        return new Message(tone, words, explanation, actions, picture);
    }

    public Message pictured(Picture shown) {
        return new Message(tone, heading, explanation, actions, shown);
    }
}
