package org.jadoube.ui.common;

import java.util.List;
import org.jadoube.text.Explanation;

/** What is said beside a board, and what it points at. The heading may be empty; the first action is the suggested one. */
public record Message(Tone tone, String heading, Explanation explanation, List<Action> actions) {
    public enum Tone {
        PLAIN,
        REFUSAL,
        ADVICE,
        SUCCESS,
        ENDING
    }

    public static Message of(Tone tone, String sentence, Action... actions) {
        return of(tone, Explanation.of(sentence), actions);
    }

    public static Message of(Tone tone, Explanation explanation, Action... actions) {
        return new Message(tone, "", explanation, List.of(actions));
    }

    public Message headed(String words) {
        return new Message(tone, words, explanation, actions);
    }
}
