package org.jadoube.ui.games.print;

import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.choice;
import static org.jadoube.ui.controls.Controls.field;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.limited;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.resource;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.scrolling;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Control;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import org.jadoube.print.Paper;
import org.jadoube.print.Preview;
import org.jadoube.print.PrintOptions;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.Dialogs;

/** The dialog that sets up pages to print, beside a picture of them. */
public final class PrintView extends Dialog<ButtonType> {
    private static final Words WORDS = Words.of("print");

    private final ImageView page = named("print-page", new ImageView());

    public PrintView(PrintModel model, PrintController controller) {
        ButtonType save = new ButtonType(WORDS.say("dialog.save"), ButtonBar.ButtonData.OK_DONE);
        setTitle(WORDS.say("dialog.title"));
        setResizable(true);
        TextField title =
                limited(PrintOptions.LONGEST_TITLE, field("print-title", WORDS.say("option.title"), model.title));
        ObservableValue<Boolean> hasMoves = model.kind.map(kind -> kind != PrintOptions.PageKind.SCORE_SHEET);
        VBox options = styled(
                new VBox(
                        option(
                                "kind",
                                choice("print-kind", model.kinds(), kind -> WORDS.name("kind", kind), model.kind)),
                        option("title", title),
                        option(
                                "paper",
                                choice(
                                        "print-paper",
                                        List.of(Paper.values()),
                                        paper -> WORDS.name("paper", paper),
                                        model.paper)),
                        showWhile(
                                model.kind.map(kind -> kind == PrintOptions.PageKind.WORKSHEET),
                                option(
                                        "per-page",
                                        choice(
                                                "print-per-page",
                                                PrintOptions.PER_PAGE,
                                                String::valueOf,
                                                model.perPage))),
                        showWhile(
                                hasMoves,
                                option(
                                        "pieces",
                                        choice(
                                                "print-pieces",
                                                List.of(PrintOptions.Pieces.values()),
                                                pieces -> WORDS.name("pieces", pieces),
                                                model.pieces))),
                        showWhile(
                                hasMoves,
                                option(
                                        "bottom",
                                        choice(
                                                "print-bottom",
                                                List.of(PrintOptions.Bottom.values()),
                                                bottom -> WORDS.name("bottom", bottom),
                                                model.bottom)))),
                "print-options");
        HBox content = styled(new HBox(whole(scrolling(options)), grown(preview(model, controller))), "print-form");
        content.getStylesheets().add(resource("games/games.css"));
        Dialogs.closeOnEscape(this, content);
        getDialogPane().setContent(content);
        getDialogPane().getButtonTypes().addAll(Dialogs.cancel(), save);
        named("print-save", getDialogPane().lookupButton(save));
        setOnShown(event -> title.requestFocus());
        setOnHidden(event -> controller.close(save.equals(getResult())));
    }

    private static Node option(String key, Control control) {
        Label label = label(WORDS.say("option." + key));
        label.setLabelFor(control);
        control.setMaxWidth(Double.MAX_VALUE);
        return new VBox(3, label, control);
    }

    private Node preview(PrintModel model, PrintController controller) {
        StackPane frame = grown(styled(new StackPane(page), "print-preview"));
        frame.setMinSize(0, 0);
        page.setPreserveRatio(true);
        page.setAccessibleText(WORDS.say("preview"));
        page.fitWidthProperty().bind(frame.widthProperty().subtract(16));
        page.fitHeightProperty().bind(frame.heightProperty().subtract(16));
        page.fitHeightProperty()
                .subscribe(height -> controller.previewResized(
                        height.doubleValue() * Screen.getPrimary().getOutputScaleY()));
        model.shown.subscribe(shown -> page.setImage(shown == null ? null : image(shown.page())));
        Label status = grown(named("print-status", bound(model.status, wrapping(""))));
        status.setMaxWidth(Double.MAX_VALUE);
        status.setAlignment(Pos.CENTER);
        return new VBox(
                6,
                frame,
                row(
                        ActionControls.iconButton(controller.back()),
                        status,
                        ActionControls.iconButton(controller.next())));
    }

    private static WritableImage image(Preview.Page page) {
        var image = new WritableImage(page.width(), page.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        page.width(),
                        page.height(),
                        PixelFormat.getIntArgbInstance(),
                        page.pixels(),
                        0,
                        page.width());
        return image;
    }
}
