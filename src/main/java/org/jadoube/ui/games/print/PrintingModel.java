package org.jadoube.ui.games.print;

import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.apache.commons.lang3.StringUtils;
import org.jadoube.learn.practice.GameSource;
import org.jadoube.print.PrintOptions;
import org.jadoube.print.Printout;
import org.jadoube.task.Background;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;
import org.jspecify.annotations.Nullable;

/** Opens the print dialog, with the paper and the style that were last chosen. */
public final class PrintingModel {
    /** The dialog's choices, while it is open. */
    public final ObjectProperty<@Nullable PrintModel> form = new SimpleObjectProperty<>();

    private final PromptsModel prompts;
    private final Background background;
    private PrintOptions last = PrintOptions.usual(PrintOptions.PageKind.GAMES, "");

    public PrintingModel(PromptsModel prompts, Background background) {
        this.prompts = prompts;
        this.background = background;
    }

    /** Opens the dialog, unless there are too many games. The pages are saved once the user accepts it. */
    public void open(PrintOptions.PageKind kind, String title, GameSource games, Consumer<PrintOptions> save) {
        if (games.count() > Printout.MAX_GAMES) {
            prompts.warn(Words.of("print").say("too-many", "most", Printout.MAX_GAMES));
        } else if (form.get() == null) {
            var first = new PrintOptions(
                    kind,
                    StringUtils.left(title, PrintOptions.LONGEST_TITLE),
                    last.paper(),
                    last.perPage(),
                    last.pieces(),
                    PrintOptions.Bottom.AUTOMATIC);
            form.set(new PrintModel(first, games, background, chosen -> {
                form.set(null);
                chosen.ifPresent(options -> {
                    last = options;
                    save.accept(options);
                });
            }));
        }
    }

    /** The name to offer for the pages that are made from a file with this stem. */
    public static String fileName(PrintOptions options, String stem) {
        return Words.of("library")
                .sentence("print.name", options.kind())
                .with("name", stem)
                .asWritten()
                .strip();
    }
}
