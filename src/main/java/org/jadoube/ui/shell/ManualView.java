package org.jadoube.ui.shell;

import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jadoube.language.Language;
import org.jadoube.manual.Block;
import org.jadoube.manual.ManualLink;
import org.jadoube.manual.Span;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.Controls;
import org.jadoube.ui.controls.Frames;
import org.jspecify.annotations.Nullable;

/** A page of the manual, under the ways back and to the contents. */
final class ManualView extends VBox {
    private static final double WIDEST_PICTURE = 560;

    private final HelpController controller;
    private final VBox page = styled(new VBox(), "manual-page");
    private final ScrollPane scroll = named("manual", grown(Controls.scrolling(page)));

    ManualView(ManualModel model, HelpController controller) {
        this.controller = controller;
        getStyleClass().add("manual");
        scroll.setFocusTraversable(true);
        scroll.addEventFilter(KeyEvent.KEY_PRESSED, this::turnByKey);
        Label english = wrapping(Words.of("shell").say("manual.english"), Styles.TEXT_MUTED);
        Controls.showIf(!Language.current().equals(Language.ENGLISH), english);
        getChildren()
                .addAll(
                        styled(
                                Controls.row(
                                        Controls.whole(ActionControls.button(controller.back, Styles.SMALL)),
                                        Controls.whole(ActionControls.button(controller.contents, Styles.SMALL)),
                                        english),
                                "manual-bar"),
                        scroll);
        model.shown.subscribe(shown -> Optional.ofNullable(shown).ifPresent(this::draw));
    }

    private void draw(ManualModel.OpenPage shown) {
        page.getChildren().setAll(shown.blocks().stream().map(this::block).toList());
        scroll.setVvalue(0);
        scroll.requestFocus();
        // The dialog may not have its size yet.
        Frames.afterNext(() -> turnTo(page.lookup("#section-" + shown.place().section())));
    }

    private void turnTo(@Nullable Node heading) {
        if (heading != null && hiddenHeight() > 0) {
            scroll.setVvalue(heading.getLayoutY() / hiddenHeight());
        }
    }

    /** A scroll pane's own page keys move it by only a line or two. */
    private void turnByKey(KeyEvent event) {
        int direction = switch (event.getCode()) {
            case PAGE_DOWN -> 1;
            case PAGE_UP -> -1;
            default -> 0;
        };
        if (direction != 0 && hiddenHeight() > 0) {
            double step = 0.9 * scroll.getViewportBounds().getHeight() / hiddenHeight();
            scroll.setVvalue(Math.max(0, Math.min(1, scroll.getVvalue() + direction * step)));
            event.consume();
        }
    }

    private double hiddenHeight() {
        return page.getHeight() - scroll.getViewportBounds().getHeight();
    }

    private Node block(Block block) {
        if (block instanceof Block.Heading heading) {
            return named(
                    "section-" + heading.id(),
                    wrapping(heading.text(), heading.level() == 1 ? "page-title" : "heading-" + heading.level()));
        } else if (block instanceof Block.Paragraph paragraph) {
            return words(paragraph.words());
        } else if (block instanceof Block.ListItem item) {
            return styled(new HBox(Controls.label(item.marker(), "marker"), grown(words(item.words()))), "list-item");
        } else if (block instanceof Block.Table table) {
            return table(table.rows());
        } else if (block instanceof Block.Code code) {
            return styled(words(List.of(new Span(code.text(), Span.Look.CODE, null))), "code-block");
        }
        return figure((Block.Figure) block);
    }

    private TextFlow words(List<Span> spans) {
        TextFlow flow = styled(new TextFlow(spans.stream().map(this::span).toArray(Node[]::new)), "manual-words");
        flow.setMinWidth(0);
        flow.setPrefWidth(0);
        flow.setAccessibleText(spans.stream().map(Span::text).collect(Collectors.joining()));
        return flow;
    }

    private Node span(Span span) {
        ManualLink target = span.link();
        if (target == null) {
            return styled(new Text(span.text()), "words", Words.id(span.look()));
        }
        Hyperlink link = new Hyperlink(span.text());
        link.setOnAction(event -> controller.follow(target));
        link.focusVisibleProperty().subscribe((old, byKeyboard) -> {
            if (byKeyboard) {
                Controls.reveal(link);
            }
        });
        return link;
    }

    /** A column's share of the width grows with its longest cell, but more slowly. */
    private GridPane table(List<List<List<Span>>> rows) {
        GridPane grid = styled(new GridPane(), "manual-table");
        double[] shares = IntStream.range(0, rows.get(0).size())
                .mapToDouble(column -> Math.sqrt(rows.stream()
                        .mapToInt(row -> row.get(column).stream()
                                .mapToInt(span -> span.text().length())
                                .sum())
                        .max()
                        .orElseThrow()))
                .toArray();
        for (double share : shares) {
            var column = new ColumnConstraints();
            column.setPercentWidth(100 * share / Arrays.stream(shares).sum());
            grid.getColumnConstraints().add(column);
        }
        for (int row = 0; row < rows.size(); row++) {
            String style = row == 0 ? "table-head" : "table-body";
            grid.addRow(
                    row,
                    rows.get(row).stream()
                            .map(cell -> styled(words(cell), style))
                            .toArray(Node[]::new));
        }
        return grid;
    }

    /** Its room is kept while it loads, so that the page does not jump. */
    private Node figure(Block.Figure figure) {
        var picture = new ImageView(new Image(figure.url(), true));
        picture.fitWidthProperty()
                .bind(scroll.widthProperty().map(width -> Math.min(WIDEST_PICTURE, 0.85 * width.doubleValue())));
        picture.fitHeightProperty().bind(picture.fitWidthProperty().multiply(Block.Figure.HEIGHT_BY_WIDTH));
        picture.setAccessibleText(figure.description());
        StackPane frame = styled(new StackPane(picture), "figure");
        frame.setMaxWidth(USE_PREF_SIZE);
        frame.setMinWidth(0);
        return frame;
    }
}
