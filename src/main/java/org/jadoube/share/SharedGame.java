package org.jadoube.share;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.library.Document;
import org.jadoube.print.Slides;
import org.jadoube.rules.Side;
import org.jadoube.store.AtomicFile;
import org.jadoube.task.Progress;
import org.jadoube.text.Words;

/**
 * A game to be written in a form that anyone can open.
 *
 * @param shown the position that a picture shows
 * @param bottom the side that is nearest the viewer
 */
public record SharedGame(Form form, Game game, Node shown, Side bottom) implements Document {
    /** An animation of more half-moves would run for a quarter of an hour. */
    public static final int LONGEST_ANIMATION = 600;

    private static final int PICTURE_WIDTH = 960;

    /** Each is named for its file's ending. */
    public enum Form {
        HTML,
        GIF,
        PNG
    }

    /** Why the game cannot take this form, if it cannot. */
    public Optional<String> obstacle() {
        return form == Form.GIF && game.mainLine().size() > LONGEST_ANIMATION
                ? Optional.of(Words.of("share").say("too-long", "most", LONGEST_ANIMATION / 2))
                : Optional.empty();
    }

    @Override
    public Optional<String> writeTo(Path target, Progress progress) throws IOException {
        if (form == Form.HTML) {
            byte[] page = new WebPage(game, bottom).html().getBytes(StandardCharsets.UTF_8);
            AtomicFile.write(target, out -> out.write(page));
            return Optional.empty();
        }
        List<Node> positions = form == Form.PNG ? List.of(shown) : game.mainLineWithRoot();
        try (Slides slides = new Slides(game, positions, bottom, progress)) {
            AtomicFile.write(target, out -> {
                if (form == Form.PNG) {
                    PngPicture.write(slides.picture(0, PICTURE_WIDTH), out);
                } else {
                    Animation.write(slides, positions.size(), out, progress);
                }
            });
            return slides.remark();
        }
    }
}
