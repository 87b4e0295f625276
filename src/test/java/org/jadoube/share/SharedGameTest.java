package org.jadoube.share;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.apache.commons.lang3.StringUtils;
import org.jadoube.game.Game;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.Side;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedGameTest {
    private static final String GAME =
            "[White \"Zoë </script><img src=x>\"] [Event \"\\\" onload=\\\"x %s\"] 1. e4 {[%cal Ge2e4]} e5 2. Qh5 {<b>Too</b> early.} Nc6 (2... Nf6 3. Qxe5+) 3. Bc4 Nf6 4. Qxf7# 1-0";

    @TempDir
    Path folder;

    private Path shared(SharedGame.Form form, String pgn) throws IOException {
        Game game = Pgn.read(pgn).get(0).game();
        Path file = folder.resolve("game." + form);
        new SharedGame(form, game, game.last(), Side.WHITE).writeTo(file, new Progress());
        return file;
    }

    private static String attribute(String page, String moveName, String name) {
        Matcher found = Pattern.compile("<span class=\"move\"[^>]* " + name + "=\"([^\"]*)\"[^>]* data-name=\""
                        + Pattern.quote(moveName) + "\"")
                .matcher(page);
        assertThat(found.find()).isTrue();
        return found.group(1);
    }

    @Test
    void aPageKeepsUsersTextAsText() throws IOException {
        String page = Files.readString(shared(SharedGame.Form.HTML, GAME));
        assertThat(page)
                .contains(
                        "Zoë &lt;/script&gt;&lt;img src=x&gt;",
                        "&lt;b&gt;Too&lt;/b&gt; early.",
                        "&quot; onload=&quot;x %s")
                .doesNotContain("<img", "<b>", "\" onload", "http:", "https:");
    }

    @Test
    void eachMoveCarriesItsPositionItsArrowsAndItsNeighbours() throws IOException {
        String page = Files.readString(shared(SharedGame.Form.HTML, GAME));
        assertThat(attribute(page, "3.Qxe5+", "data-men"))
                .isEqualTo("rnbqkb.r" + "pppp.ppp" + ".....n.." + "....Q..." + "....P..." + "........" + "PPPP.PPP"
                        + "RNB.KBNR");
        assertThat(attribute(page, "1.e4", "data-over")).contains("rotate(-90.0)");
        assertThat(attribute(page, "2...Nf6", "data-back")).isEqualTo(attribute(page, "2.Qh5", "id"));
        assertThat(attribute(page, "2.Qh5", "data-next")).isEqualTo(attribute(page, "2...Nc6", "id"));
    }

    @Test
    void thePolicyLetsThePagesOwnScriptRun() throws Exception {
        String page = Files.readString(shared(SharedGame.Form.HTML, GAME));
        byte[] script =
                StringUtils.substringBetween(page, "<script>", "</script>").getBytes(StandardCharsets.UTF_8);
        assertThat(page)
                .contains("script-src 'sha256-"
                        + Base64.getEncoder()
                                .encodeToString(
                                        MessageDigest.getInstance("SHA-256").digest(script)) + "'");
    }

    @Test
    void anAnimationsFramesAddUpToTheLastPosition() throws IOException {
        BufferedImage sum = new BufferedImage(480, 548, BufferedImage.TYPE_INT_RGB);
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in =
                ImageIO.createImageInputStream(shared(SharedGame.Form.GIF, GAME).toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(8);
            for (int frame = 0; frame < 8; frame++) {
                sum.getGraphics().drawImage(reader.read(frame), 0, 0, null);
            }
        }
        BufferedImage last = ImageIO.read(shared(SharedGame.Form.PNG, GAME).toFile());
        for (int square = 0; square < 64; square++) {
            int x = 28 + 53 * (square % 8) + 4;
            int y = 40 + 53 * (square / 8) + 4;
            assertThat(sum.getRGB(x, y)).isEqualTo(last.getRGB(2 * x, 2 * y));
        }
        assertThat(sum.getRGB(28 + 53 * 5 + 4, 40 + 53 + 4)).isNotEqualTo(sum.getRGB(28 + 53 * 3 + 4, 40 + 53 + 4));
    }

    @Test
    void aGameTooLongToAnimateCanStillBeAPage() {
        Game game = Pgn.read("Nf3 Nf6 Ng1 Ng8 ".repeat(151) + "*").get(0).game();
        assertThat(new SharedGame(SharedGame.Form.GIF, game, game.last(), Side.WHITE).obstacle())
                .get()
                .asString()
                .contains("300 moves");
        assertThat(new SharedGame(SharedGame.Form.HTML, game, game.last(), Side.WHITE).obstacle())
                .isEmpty();
    }
}
