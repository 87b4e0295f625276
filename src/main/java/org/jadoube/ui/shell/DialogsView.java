package org.jadoube.ui.shell;

import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jadoube.store.OperatingSystem;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PinController;
import org.jadoube.ui.common.PinView;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.PromptsModel.FileRequest;
import org.jadoube.ui.common.PromptsModel.Question;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.Dialogs;
import org.jadoube.ui.controls.FillingScrollPane;
import org.jadoube.ui.controls.FormView;
import org.jadoube.ui.controls.PickDialog;
import org.jadoube.ui.shell.WindowModel.Panel;
import org.jspecify.annotations.Nullable;

/** Opens what the models ask for over the window: questions, file choosers, and panels such as Settings. */
final class DialogsView {
    private static final Words WORDS = Words.of("shell");

    private final Stage stage;
    private final WindowController controller;
    private final Map<Question, Alert> asked = new HashMap<>();
    private @Nullable Dialog<ButtonType> panel;

    DialogsView(Stage stage, WindowModel model, WindowController controller, Function<Panel, Node> panels) {
        this.stage = stage;
        this.controller = controller;
        model.panel.subscribe((old, shown) -> {
            Optional.ofNullable(panel).ifPresent(Dialog::close);
            panel = shown == null ? null : open(shown, panels.apply(shown));
        });
        ListChangeListener<Question> asking = change -> {
            while (change.next()) {
                change.getRemoved()
                        .forEach(question ->
                                Optional.ofNullable(asked.remove(question)).ifPresent(Alert::close));
                change.getAddedSubList().forEach(question -> asked.put(question, ask(question)));
            }
        };
        model.prompts.questions.addListener(asking);
        controller.hold(() -> model.prompts.questions.removeListener(asking));
        controller.hold(model.prompts.pick.subscribe(
                (old, wanted) -> Optional.ofNullable(wanted).ifPresent(this::pick)));
        model.pins.form.subscribe(form -> Optional.ofNullable(form)
                .ifPresent(asked ->
                        Dialogs.showOver(stage, new PinView(model.pins, asked, new PinController(model.pins)))));
        // Later, as a chooser blocks until it is answered.
        controller.hold(model.prompts.fileRequest.subscribe((old, request) ->
                Optional.ofNullable(request).ifPresent(wanted -> Platform.runLater(() -> choose(wanted)))));
    }

    private Dialog<ButtonType> open(Panel shown, Node content) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.setTitle(WORDS.name("panel", shown));
        dialog.setResizable(true);
        DialogPane pane = dialog.getDialogPane();
        // Help scrolls by itself.
        pane.setContent(
                content instanceof TabPane
                        ? content
                        : styled(new FillingScrollPane((Region) content), "dialog-scroll"));
        if (content instanceof FormView form) {
            ButtonType save = new ButtonType(WORDS.say("save"), ButtonBar.ButtonData.OK_DONE);
            pane.getButtonTypes().addAll(Dialogs.cancel(), save);
            named("form-save", pane.lookupButton(save)).addEventFilter(ActionEvent.ACTION, event -> {
                if (!form.save()) {
                    event.consume();
                }
            });
            dialog.setOnShown(event -> Platform.runLater(form::focus));
        } else {
            pane.getButtonTypes().add(new ButtonType(WORDS.say("close"), ButtonBar.ButtonData.CANCEL_CLOSE));
        }
        dialog.setOnHidden(event -> controller.closePanel(shown));
        Dialogs.showOver(stage, dialog);
        return dialog;
    }

    private Alert ask(Question question) {
        Map<ButtonType, Action> choices = new LinkedHashMap<>();
        question.choices()
                .forEach(choice -> choices.put(
                        new ButtonType(
                                choice.text(),
                                choice.equals(question.preferred())
                                        ? ButtonBar.ButtonData.OK_DONE
                                        : ButtonBar.ButtonData.LEFT),
                        choice));
        ButtonType leave = choices.isEmpty() ? Dialogs.ok() : Dialogs.cancel();
        Alert alert = new Alert(
                choices.isEmpty() || question.progress() != null
                        ? Alert.AlertType.INFORMATION
                        : Alert.AlertType.WARNING,
                question.text(),
                Stream.concat(choices.keySet().stream(), Stream.of(leave)).toArray(ButtonType[]::new));
        DialogPane pane = alert.getDialogPane();
        alert.setTitle(WORDS.say("title"));
        alert.setHeaderText(question.heading());

        alert.getButtonTypes().forEach(type -> ButtonBar.setButtonUniformSize(pane.lookupButton(type), false));
        if (question.progress() != null) {
            ProgressBar bar = new ProgressBar();
            bar.setMaxWidth(Double.MAX_VALUE);
            bar.progressProperty().bind(question.progress());
            pane.setContent(new VBox(12, wrapping(question.text()), bar));
        }
        // A hasty Enter must throw nothing away.
        Button usual = (Button) pane.lookupButton(choices.keySet().stream()
                .filter(type -> type.getButtonData().isDefaultButton())
                .findFirst()
                .orElse(leave));
        usual.setDefaultButton(true);
        alert.setOnShown(event -> Platform.runLater(usual::requestFocus));
        alert.setOnHidden(
                event -> Platform.runLater(() -> controller.answer(question, choices.get(alert.getResult()))));
        Dialogs.showOver(stage, alert);
        return alert;
    }

    private void pick(PromptsModel.Pick wanted) {
        PickDialog dialog = new PickDialog(wanted.title(), wanted.choices());
        dialog.setOnHidden(event -> Platform.runLater(() -> controller.picked(dialog.getResult())));
        Dialogs.showOver(stage, dialog);
    }

    private void choose(FileRequest request) {
        Words words = Words.of("common");
        boolean saving = !request.name().isEmpty();
        FileChooser chooser = new FileChooser();
        chooser.setTitle(request.title());
        chooser.setInitialFileName(saving ? request.name() : null);
        chooser.setInitialDirectory(Optional.ofNullable(request.folder())
                .map(Path::toFile)
                .filter(File::isDirectory)
                .orElse(null));
        List<String> endings = switch (request.kind()) {
            case PGN -> List.of("*.pgn", "*.PGN", "*.gz", "*.bz2", "*.zst", "*.zip");
            case CSV -> List.of("*.csv", "*.CSV", "*.tsv", "*.txt");
            case TRF -> List.of("*.trf", "*.TRF", "*.trfx", "*.txt");
            default -> List.of("*." + Words.id(request.kind()));
        };
        if (request.kind() != FileKind.PROGRAM) {
            chooser.getExtensionFilters()
                    .add(new ExtensionFilter(
                            words.name("file.kind", request.kind()), saving ? endings.subList(0, 1) : endings));
            if (!saving) {
                chooser.getExtensionFilters()
                        .add(new ExtensionFilter(
                                words.say("file.kind.all"),
                                OperatingSystem.local() == OperatingSystem.LINUX ? "*" : "*.*"));
            }
        }
        Window owner = panel == null ? stage : panel.getDialogPane().getScene().getWindow();
        boolean maximised = stage.isMaximized();
        List<File> files = !saving && request.kind() == FileKind.RESULTS
                ? Objects.requireNonNullElse(chooser.showOpenMultipleDialog(owner), List.of())
                : Stream.ofNullable(saving ? chooser.showSaveDialog(owner) : chooser.showOpenDialog(owner))
                        .toList();
        if (maximised && OperatingSystem.local() == OperatingSystem.LINUX) {
            // Some window managers un-maximise a window that a chooser blocks.
            stage.setMaximized(false);
            Platform.runLater(() -> stage.setMaximized(true));
        }
        controller.answer(request, files);
    }
}
