package org.jadoube.print;

import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.Result;
import org.jadoube.game.Shape;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.task.Progress;
import org.jadoube.text.GameText;
import org.jadoube.text.MoveText;
import org.jadoube.text.PieceText;

/** Pictures of a game's positions, each between the players' names and over its move. For one thread, and slow. */
public final class Slides implements Closeable {
    private static final float WIDTH = 480;
    private static final float HEIGHT = 548;
    private static final float BOARD = 424;
    private static final float LEFT = (WIDTH - BOARD) / 2;
    private static final float TOP = 40;

    private final PDDocument document;
    private final PDFRenderer renderer;
    private final Optional<String> remark;

    public Slides(Game game, List<Node> positions, Side bottom, Progress progress) throws IOException {
        try (PdfPages pages = new PdfPages(new PDRectangle(WIDTH, HEIGHT))) {
            Diagrams diagrams = new Diagrams(pages, Diagrams.Colours.SCREEN);
            for (Node node : positions) {
                progress.stopIfCancelled();
                pages.newPage();
                name(pages, game, bottom.other(), TOP - 7);
                diagrams.draw(
                        node.position(), node.annotations().shapes(), movedSquares(node), bottom, LEFT, TOP, BOARD);
                name(pages, game, bottom, TOP + BOARD + 46);
                pages.text.fitted(
                        Block.Paragraph.heading(caption(game, node), Typeface.SANS, 17, Block.Alignment.CENTRED),
                        LEFT,
                        HEIGHT - 8,
                        BOARD,
                        26);
            }
            remark = pages.remark();
            document = Loader.loadPDF(pages.bytes());
        }
        renderer = new PDFRenderer(document);
    }

    /** Draws one of the positions, counted from 0, so many pixels wide. */
    public BufferedImage picture(int index, int width) throws IOException {
        return renderer.renderImage(index, width / WIDTH);
    }

    /** What the user should know about the pictures, if anything. */
    public Optional<String> remark() {
        return remark;
    }

    /** The colours of the squares and the arrows, as 0xRRGGBB. Not every picture has all of them. */
    public static List<Integer> flatColours() {
        return Stream.concat(
                        Diagrams.Colours.SCREEN.squares().stream(),
                        Stream.of(Shape.Colour.values()).map(colour -> Integer.decode(ShapeInk.of(colour))))
                .toList();
    }

    /** Where the last move came from and landed. */
    public static Set<Square> movedSquares(Node node) {
        return node.history()
                .lastMove()
                .filter(move -> !move.isPass())
                .map(move ->
                        Set.copyOf(List.of(move.from(), node.positionBefore().landing(move))))
                .orElse(Set.of());
    }

    private static void name(PdfPages pages, Game game, Side side, float y) throws IOException {
        pages.text.fitted(
                Block.Paragraph.heading(
                        GameText.player(game.tags(), side).orElse(PieceText.side(side)),
                        Typeface.SANS,
                        17,
                        Block.Alignment.LEFT),
                LEFT,
                y,
                BOARD,
                28);
    }

    private static String caption(Game game, Node node) {
        if (node.history().previous().isEmpty()) {
            return GameText.turn(node.position().turn());
        }
        boolean over = node.equals(game.last()) && game.result() != Result.UNFINISHED;
        return new BookScore.Played(node, true).text(MoveText::letters)
                + (over ? " · " + MoveText.result(game.result().mark()) : "");
    }

    @Override
    public void close() throws IOException {
        document.close();
    }
}
