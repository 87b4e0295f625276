package org.jadoube.bench;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import org.jadoube.installer.Tour;

/** Counts the controls on each page in the smallest window, and measures its tallest menu. */
public final class ControlCount {
    private ControlCount() {}

    public static void main(String[] arguments) throws Exception {
        Rig.withJavaFx(() -> {
            try (Rig rig = new Rig(PagesBenchmark.folderWithGames(), "window=0 0 900 600\n", "")) {
                report(rig, "The first screen");
                for (Tour.Stop stop : Tour.STOPS) {
                    Rig.run(() -> Tour.control(rig.stage.getScene(), stop.control())
                            .orElseThrow()
                            .run());
                    report(rig, stop.page());
                }
            }
        });
    }

    private static void report(Rig rig, String page) throws InterruptedException {
        Thread.sleep(700);
        Rig.run(() -> {
            List<String> controls = controls(rig.find(".pages")).toList();
            System.out.printf(
                    "%s: %d controls, tallest menu %.0f px  %s%n", page, controls.size(), tallestMenu(rig), controls);
        });
    }

    private static Stream<String> controls(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        if (node instanceof ButtonBase
                || node instanceof TextInputControl
                || node instanceof ChoiceBox
                || node instanceof ComboBoxBase
                || node instanceof Slider) {
            return Stream.of(Objects.toString(node.getId(), node.getClass().getSimpleName()));
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(ControlCount::controls)
                : Stream.empty();
    }

    private static double tallestMenu(Rig rig) {
        double tallest = 0;
        for (Menu menu : ((MenuBar) rig.find(".menu-bar")).getMenus()) {
            menu.show();
            tallest = Math.max(tallest, MonkeyHands.topWindow().getHeight());
            menu.hide();
        }
        return tallest;
    }
}
