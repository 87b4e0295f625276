package org.jadoube.share;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.language.Language;
import org.jadoube.print.BookScore;
import org.jadoube.rules.Side;
import org.jadoube.text.GameText;
import org.jadoube.text.MoveText;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;

/**
 * One HTML file that replays a game. Each move carries its position, so the page's script only shows what it is given.
 * With scripts off it is a score beside the last position. Its policy lets nothing be fetched, and no other script run.
 */
final class WebPage {
    private static final Words WORDS = Words.of("share");

    private static final String PAGE = """
        <!DOCTYPE html>
        <html lang="%s">
        <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-%s'">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>%s</title>
        <style>%s</style>
        </head>
        <body class="%s">
        <header><h1 dir="ltr">%s</h1><p dir="auto">%s</p></header>
        <main>
        <section id="stage">
        <p class="player black" dir="auto">%s</p>
        <svg id="board" viewBox="0 0 800 800" role="img" aria-label="%s"><defs>%s</defs>%s%s<g id="position">%s</g></svg>
        <p class="player white" dir="auto">%s</p>
        <nav hidden>%s</nav>
        <p id="now" aria-live="polite" hidden></p>
        </section>
        <section id="score">
        %s</section>
        </main>
        <footer>%s</footer>
        <script>%s</script>
        </body>
        </html>
        """;

    private final Game game;
    private final Side bottom;
    private final Map<Node, Integer> numbers = new HashMap<>();
    private final Map<Node, Node> parents = new HashMap<>();

    WebPage(Game game, Side bottom) {
        this.game = game;
        this.bottom = bottom;
        for (Deque<Node> left = new ArrayDeque<>(List.of(game.root())); !left.isEmpty(); ) {
            Node node = left.pop();
            numbers.put(node, numbers.size());
            node.children().forEach(child -> parents.put(child, node));
            left.addAll(node.children());
        }
    }

    String html() throws IOException {
        Markup script = Markup.resource("page.js");
        String heading = GameText.heading(game);
        String details = Stream.of(
                        GameText.occasion(game.tags()), GameText.opening(game), GameText.annotator(game.tags()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
        // A game from a position of its own cannot be followed without seeing that position.
        Node still = game.root().position().isUsualStart() ? game.last() : game.root();
        return Markup.of(
                        PAGE,
                        Language.current().code(),
                        hash(script),
                        heading,
                        Markup.resource("page.css"),
                        bottom == Side.BLACK ? "flipped" : "",
                        heading,
                        details,
                        player(Side.BLACK),
                        WORDS.say("board"),
                        BoardSvg.pieces(),
                        BoardSvg.squares(),
                        Markup.all(List.of(BoardSvg.coordinates(Side.WHITE), BoardSvg.coordinates(Side.BLACK))),
                        BoardSvg.position(still),
                        player(Side.WHITE),
                        buttons(),
                        score(),
                        WORDS.say("made-with"),
                        script)
                .toString();
    }

    private String player(Side side) {
        return GameText.player(game.tags(), side).orElse(PieceText.side(side));
    }

    private static Markup buttons() {
        return Markup.all(List.of(
                button("first", "M6 5v14M18 5l-8 7 8 7"),
                button("back", "M15 5l-8 7 8 7"),
                button("next", "M9 5l8 7-8 7"),
                button("last", "M18 5v14M6 5l8 7-8 7"),
                button("flip", "M8 20V4L4 8M16 4v16l4-4")));
    }

    private static Markup button(String id, String icon) {
        String name = WORDS.say("button." + id);
        return Markup.of(
                "<button id=\"%s\" title=\"%s\" aria-label=\"%s\"><svg viewBox=\"0 0 24 24\"><path d=\"%s\"/></svg></button>",
                id, name, name, icon);
    }

    private Markup score() {
        List<Markup> parts = new ArrayList<>(
                List.of(Markup.of("<span hidden %s>%s</span>\n", data(game.root()), WORDS.say("start"))));
        for (BookScore.Part part : BookScore.of(game, node -> false)) {
            if (part instanceof BookScore.Passage passage) {
                parts.add(Markup.of(
                        "<p class=\"%s\" dir=\"%s\">%s</p>\n",
                        Words.id(passage.kind()),
                        passage.kind() == BookScore.Kind.COMMENT ? "auto" : "ltr",
                        items(passage.items())));
            }
        }
        return Markup.all(parts);
    }

    private Markup items(List<BookScore.Item> items) {
        List<Markup> parts = new ArrayList<>();
        BookScore.Item before = BookScore.Bracket.OPEN;
        for (BookScore.Item item : items) {
            parts.add(Markup.text(before == BookScore.Bracket.OPEN || item == BookScore.Bracket.CLOSE ? "" : " "));
            if (item instanceof BookScore.Played move) {
                parts.add(Markup.of(
                        "<span class=\"move\" %s data-name=\"%s\">%s</span>",
                        data(move.node()),
                        new BookScore.Played(move.node(), true).text(MoveText::letters),
                        move.text(MoveText::letters)));
            } else if (item instanceof BookScore.Prose prose) {
                parts.add(Markup.of("<bdi>%s</bdi>", prose.text()));
            } else {
                parts.add(Markup.text(item == BookScore.Bracket.OPEN ? "(" : ")"));
            }
            before = item;
        }
        return Markup.all(parts);
    }

    /** The attributes that tell the script what to show at a move, and where to go from there. */
    private Markup data(Node node) {
        return Markup.of(
                "id=\"%s\" data-back=\"%s\" data-next=\"%s\" data-men=\"%s\" data-under=\"%s\" data-over=\"%s\" data-comment=\"%s\"",
                id(node),
                id(parents.getOrDefault(node, node)),
                id(node.children().isEmpty() ? node : node.children().get(0)),
                BoardSvg.men(node.position()),
                BoardSvg.lastMove(node).toString(),
                BoardSvg.shapes(node).toString(),
                node.annotations().prose());
    }

    private String id(Node node) {
        return "m" + numbers.get(node);
    }

    private static String hash(Markup script) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256")
                            .digest(script.toString().getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
