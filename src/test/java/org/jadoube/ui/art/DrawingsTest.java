package org.jadoube.ui.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import org.jadoube.art.Sheet;
import org.jadoube.engine.opponent.Level;
import org.jadoube.people.Face;
import org.jadoube.play.PlayerKind;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

class DrawingsTest {
    @Test
    void everyPieceFaceAndOpponentHasItsOwnDrawingInsideItsSquare() throws Exception {
        List<Picture> pictures = new ArrayList<>();
        Stream.of(Face.values()).map(Picture::of).forEach(pictures::add);
        Stream.of(Level.values())
                .map(level -> Picture.of(new PlayerKind.Computer(level)))
                .forEach(pictures::add);
        for (Side side : Side.values()) {
            for (Role role : Role.values()) {
                Stream.of(Sheet.STAUNTON, Sheet.FRIENDS)
                        .forEach(set -> pictures.add(Picture.of(set, new Piece(side, role))));
            }
        }
        for (var field : Picture.class.getFields()) {
            pictures.add((Picture) field.get(null));
        }
        FxToolkit.registerPrimaryStage();
        assertThat(pictures).allSatisfy(picture -> {
            Bounds bounds = Drawings.draw(picture).getLayoutBounds();
            assertThat(new BoundingBox(-1, -1, 102, 102).contains(bounds))
                    .as("%s in %s", picture, bounds)
                    .isTrue();
            assertThat(bounds.getHeight()).isGreaterThan(60);
        });
        assertThat(pictures)
                .map(picture -> Drawings.draw(picture).getChildren().toString())
                .doesNotHaveDuplicates();
    }

    @Test
    void aPictureStaysSquareWhenItsWidthChanges() {
        PictureView picture = new PictureView(Picture.GUEST);
        picture.setPrefWidth(40);
        picture.autosize();
        picture.layout();
        picture.autosize();
        picture.setPrefWidth(54);
        picture.autosize();

        assertThat(picture.getHeight()).isEqualTo(picture.getWidth()).isEqualTo(54);
    }
}
