package org.jadoube.print;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.rules.Side;
import org.jadoube.text.Words;

/**
 * Each game's start as a task, and all the answers after the last of them. Long captions make a page's diagrams a little
 * smaller, or send a row to the next page.
 */
final class WorksheetLayout implements Layout {
    private static final Words WORDS = Words.of("print");
    private static final float HEAD = 34;

    /** A task has its number above the diagram, and below it the files, the caption and a line to write on. */
    private static final float ABOVE = 17;

    private static final float FILES = 13;
    private static final float WRITING = 28;

    /** Beside a diagram stand the ranks and the disc that shows whose turn it is. */
    private static final float BESIDE = 14;

    private static final float SMALLEST_DIAGRAM = 0.8f;

    private record Task(String heading, Block.Diagram diagram, Block.Paragraph caption, float captionHeight) {}

    private final PdfPages pages;
    private final Diagrams diagrams;
    private final PrintOptions options;
    private final int across;
    private final int down;
    private final float cell;
    private final List<Task> page = new ArrayList<>();
    private final List<List<Block>> answers = new ArrayList<>();

    WorksheetLayout(PdfPages pages, PrintOptions options) {
        this.pages = pages;
        this.options = options;
        diagrams = new Diagrams(pages, Diagrams.Colours.PRINT);
        across = (int) Math.sqrt(options.perPage());
        down = options.perPage() / across;
        cell = pages.width() / across;
    }

    /** The arrows of the start are left out, as they may give the answer away. */
    @Override
    public void add(Game game) throws IOException {
        String number = Integer.toString(answers.size() + 1);
        Node start = game.root();
        Side turn = start.position().turn();
        Side bottom = options.bottom() == PrintOptions.Bottom.AUTOMATIC
                ? turn
                : options.bottom().of(game, turn);
        var caption = Block.Paragraph.plain(start.annotations().prose(), across > 2 ? 8 : 9);
        var task = new Task(
                WORDS.say("task", "number", number, "side", turn),
                new Block.Diagram(start.position(), List.of(), bottom, ""),
                caption,
                pages.text.height(caption, cell - 2 * BESIDE));
        if (!fit(Stream.concat(page.stream(), Stream.of(task)).toList())) {
            drawPage();
        }
        if (fit(List.of(task))) {
            page.add(task);
        } else {
            drawAlone(task);
        }
        String label = WORDS.say("answer.label", "number", number);
        answers.add(
                start.children().isEmpty() && start.unread().isEmpty()
                        ? List.of(Block.Paragraph.plain(
                                Words.sentences(label, WORDS.say("answer.none")), Block.Paragraph.BODY))
                        : new GameBlocks(game, options, bottom).answer(label));
    }

    @Override
    public void finish() throws IOException {
        drawPage();
        TwoColumns columns = new TwoColumns(pages, diagrams);
        columns.newPage(WORDS.say("answers"));
        for (List<Block> answer : answers) {
            columns.addSection(4, answer);
        }
    }

    private boolean fit(List<Task> tasks) {
        return tasks.size() <= options.perPage() && diagramSide(tasks) >= SMALLEST_DIAGRAM * usualSide();
    }

    /** The side of a diagram on a full page of short captions. */
    private float usualSide() {
        return Math.min(cell - 2 * BESIDE - 0.03f * cell, room() / down - ABOVE - FILES - WRITING - 12);
    }

    private float diagramSide(List<Task> tasks) {
        int rows = (tasks.size() + across - 1) / across;
        float left = room();
        for (int row = 0; row < rows; row++) {
            left -= ABOVE + FILES + captionHeight(tasks, row) + WRITING;
        }
        return Math.min(usualSide(), left / rows);
    }

    private float captionHeight(List<Task> tasks, int row) {
        return tasks.stream()
                .skip((long) row * across)
                .limit(across)
                .map(Task::captionHeight)
                .reduce(0f, Math::max);
    }

    private float room() {
        return pages.bottom() - PdfPages.MARGIN - HEAD;
    }

    private void drawPage() throws IOException {
        if (page.isEmpty()) {
            return;
        }
        pages.newPage();
        pages.numberPage();
        pages.text.fitted(
                Block.Paragraph.heading(title(), Typeface.BOLD, 15, Block.Alignment.LEFT),
                PdfPages.MARGIN,
                PdfPages.MARGIN + 18,
                pages.width() * 0.57f,
                34);
        pages.text.blank(
                WORDS.say("name"),
                "",
                PdfPages.MARGIN + pages.width() * 0.6f,
                PdfPages.MARGIN + 12,
                pages.width() * 0.4f);
        float side = diagramSide(page);
        float y = PdfPages.MARGIN + HEAD;
        for (int place = 0; place < page.size(); place++) {
            Task task = page.get(place);
            float left = PdfPages.MARGIN + place % across * cell + BESIDE;
            float x = across == 1 ? left + (cell - 2 * BESIDE - side) / 2 : left;
            float foot = y + ABOVE + side + FILES + captionHeight(page, place / across) + WRITING;
            pages.text.line(task.heading, Typeface.BOLD, 10, x, y + 10);
            diagrams.draw(task.diagram.position(), List.of(), task.diagram.bottom(), x, y + ABOVE, side);
            pages.text.paragraph(task.caption, left, y + ABOVE + side + FILES, cell - 2 * BESIDE);
            pages.rule(left, foot - 8, left + cell - 2 * BESIDE, foot - 8, 0.4f);
            y = place % across == across - 1 ? foot : y;
        }
        page.clear();
    }

    /** A caption that is too long for any cell runs on in columns. */
    private void drawAlone(Task task) throws IOException {
        TwoColumns columns = new TwoColumns(pages, diagrams);
        columns.newPage(title());
        columns.addSection(
                0,
                List.of(
                        Block.Paragraph.heading(task.heading, Typeface.BOLD, 10, Block.Alignment.CENTRED),
                        task.diagram,
                        task.caption));
    }

    private String title() {
        return options.title().isBlank() ? WORDS.say("worksheet") : options.title();
    }
}
