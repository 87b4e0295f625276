package org.jadoube.ui.common;

import java.util.List;
import java.util.stream.Stream;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;

/**
 * A remark as the window shows it, with its buttons. The heading may be empty; the first action is the suggested one.
 *
 * @param picture shown large beside the heading, in place of the tone's icon
 */
public record Message(
        Remark remark,
        String heading,
        List<Action> actions,
        @Nullable Picture picture) {
    public static Message of(Tone tone, String sentence, Action... actions) {
        return of(Remark.of(tone, sentence), actions);
    }

    public static Message of(Remark remark, Action... actions) {
        return of(remark, List.of(actions));
    }

    public static Message of(Remark remark, List<Action> actions) {
        return new Message(remark, "", List.copyOf(actions), null);
    }

    public Tone tone() {
        return remark.tone();
    }

    public String spoken() {
        return Words.sentences(Words.withStops(Stream.of(heading)), remark.spoken());
    }

    public Message headed(String words) {
        return new Message(remark, words, actions, picture);
    }

    public Message pictured(Picture shown) {
        return new Message(remark, heading, actions, shown);
    }
}
