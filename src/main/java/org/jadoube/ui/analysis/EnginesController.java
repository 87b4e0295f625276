package org.jadoube.ui.analysis;

import static org.jadoube.ui.analysis.Parts.WORDS;

import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jadoube.engine.uci.EngineProfile;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.engine.uci.UciEngine;
import org.jadoube.engine.uci.UciOption;
import org.jadoube.text.EngineText;
import org.jspecify.annotations.Nullable;

/** The dialog that adds, sets up and removes outside engines. Changes are kept as they are made. */
public final class EnginesController {
    private final EnginesModel model;
    private final EnginesView view = new EnginesView();
    private @Nullable UciEngine asked;
    private @Nullable Path stockfish;

    EnginesController(EnginesModel model) {
        this.model = model;
        view.names
                .getItems()
                .setAll(model.engines().stream().map(EngineSpec::name).toList());
        view.names.getSelectionModel().selectedItemProperty().addListener(changed -> showSelected());
        view.problem.textProperty().bindBidirectional(model.problem());
        view.remove
                .disableProperty()
                .bind(view.names.getSelectionModel().selectedItemProperty().isNull());
        view.reset.disableProperty().bind(view.remove.disableProperty());
        view.add.setOnAction(event -> chooseFile());
        view.addStockfish.setOnAction(
                event -> Optional.ofNullable(stockfish).map(EngineSpec::of).ifPresent(this::add));
        view.remove.setOnAction(event -> selected().ifPresent(this::remove));
        view.reset.setOnAction(event -> selected().ifPresent(this::reset));
        offerStockfish(null);
        view.names.getSelectionModel().selectFirst();
    }

    /** Opens the dialog over a window. */
    public static void show(Window owner, EnginesModel model) {
        var controller = new EnginesController(model);
        var dialog = new Dialog<ButtonType>();
        dialog.initOwner(owner);
        dialog.setTitle(WORDS.say("engines.title"));
        dialog.setResizable(true);
        dialog.getDialogPane().getStylesheets().setAll(owner.getScene().getStylesheets());
        dialog.getDialogPane().setStyle(owner.getScene().getRoot().getStyle());
        dialog.getDialogPane().setContent(controller.view);
        dialog.getDialogPane()
                .getButtonTypes()
                .add(new ButtonType(WORDS.say("engines.close"), ButtonBar.ButtonData.CANCEL_CLOSE));
        dialog.setOnHidden(event -> controller.close());
        var unused = CompletableFuture.supplyAsync(EngineSpec::findStockfish)
                .thenAcceptAsync(found -> controller.offerStockfish(found.orElse(null)), Platform::runLater);
        dialog.show();
    }

    EnginesView view() {
        return view;
    }

    /** Only a program that answers as an engine joins the list. */
    void add(EngineSpec spec) {
        view.problem.setText("");
        ask(spec, profile -> {
            EngineSpec added = model.add(spec.withName(profile.name()));
            view.names.getItems().add(added.name());
            view.names.getSelectionModel().select(added.name());
            offerStockfish(stockfish);
        });
    }

    void close() {
        stopAsking();
        view.problem.textProperty().unbindBidirectional(model.problem());
        model.problem().set("");
    }

    private void offerStockfish(@Nullable Path file) {
        stockfish = file;
        view.addStockfish.setVisible(file != null
                && model.engines().stream().noneMatch(spec -> spec.file().equals(file)));
    }

    private void chooseFile() {
        var chooser = new FileChooser();
        chooser.setTitle(WORDS.say("engines.choose"));
        File file = chooser.showOpenDialog(view.getScene().getWindow());
        if (file != null) {
            add(EngineSpec.of(file.toPath()));
        }
    }

    private void remove(EngineSpec spec) {
        view.problem.setText("");
        model.remove(spec);
        view.names.getItems().remove(spec.name());
        offerStockfish(stockfish);
    }

    private void reset(EngineSpec spec) {
        view.problem.setText("");
        model.replace(spec.withOptions(Map.of()));
        showSelected();
    }

    private void showSelected() {
        stopAsking();
        view.showOptions(List.of(), Map.of(), this::change);
        // Without its options, in case one of them is what stops it from starting.
        selected()
                .ifPresent(spec -> ask(spec.withOptions(Map.of()), profile -> {
                    List<UciOption> options = profile.options().stream()
                            .filter(UciOption::isForUser)
                            .toList();
                    view.status.setText(
                            options.isEmpty()
                                    ? WORDS.say("engines.noOptions")
                                    : spec.file().toString());
                    view.showOptions(options, spec.options(), this::change);
                }));
    }

    private void change(UciOption option, String value) {
        if (!option.accepts(value)) {
            view.problem.setText(WORDS.say("engines.outOfRange", option.name(), option.min(), option.max()));
            return;
        }
        view.problem.setText("");
        selected().ifPresent(spec -> {
            Map<String, String> options = new LinkedHashMap<>(spec.options());
            options.put(option.name(), value);
            options.remove(option.name(), option.defaultValue());
            model.replace(spec.withOptions(options));
        });
    }

    private void ask(EngineSpec spec, Consumer<EngineProfile> then) {
        stopAsking();
        var engine = new UciEngine(spec);
        asked = engine;
        view.status.setText(WORDS.say("engines.starting", spec.name()));
        var unused = engine.profile()
                .whenCompleteAsync(
                        (profile, failure) -> {
                            if (engine.equals(asked)) {
                                stopAsking();
                                if (failure == null) {
                                    then.accept(profile);
                                } else {
                                    view.problem.setText(EngineText.failure(failure));
                                }
                            }
                        },
                        Platform::runLater);
    }

    private void stopAsking() {
        if (asked != null) {
            asked.close();
            asked = null;
        }
        view.status.setText("");
    }

    private Optional<EngineSpec> selected() {
        String name = view.names.getSelectionModel().getSelectedItem();
        return model.engines().stream().filter(spec -> spec.name().equals(name)).findFirst();
    }
}
