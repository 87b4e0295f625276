package org.jadoube.installer;

import java.util.List;
import java.util.Optional;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuBar;

/** A walk through every page of the window, by the ids of its buttons and menu items. */
public final class Tour {
    /** A page, and the button or menu item that leads to it from the page before. */
    public record Stop(String page, String control) {}

    /** It begins on the first screen, with a file of several games open in Games. */
    public static final List<Stop> STOPS = List.of(
            new Stop("New game", "choice-computer"),
            new Stop("Set up", "menu-set-up"),
            new Stop("Games", "place-games"),
            new Stop("A game", "games-replay"),
            new Stop("The tree", "tool-tree"),
            new Stop("The bin", "menu-bin"),
            new Stop("Learn", "place-learn"),
            new Stop("A demonstration", "lesson-rook"),
            new Stop("An exercise", "learn-next"),
            new Stop("Weak spots", "menu-training"),
            new Stop("Openings", "training-openings"),
            new Stop("Endings", "training-endings"),
            new Stop("The practice board", "place-practice"),
            new Stop("Settings", "place-settings"),
            new Stop("People", "place-people"),
            new Stop("The week", "people-week"),
            new Stop("People again", "place-people"),
            new Stop("The class", "people-club"),
            new Stop("Homework", "club-homework"),
            new Stop("Tournaments", "club-tournaments"),
            new Stop("Help", "menu-help-manual"));

    private Tour() {}

    /** The work of pressing a button or choosing a menu item, if the window has one with that id that is enabled. */
    public static Optional<Runnable> control(Scene scene, String id) {
        if (scene.lookup("#" + id) instanceof ButtonBase button) {
            return button.isDisabled() ? Optional.empty() : Optional.of(button::fire);
        }
        return ((MenuBar) scene.lookup(".menu-bar"))
                .getMenus().stream()
                        .flatMap(menu -> menu.getItems().stream())
                        .filter(item -> id.equals(item.getId()) && !item.isDisable())
                        .findFirst()
                        .map(item -> item::fire);
    }
}
