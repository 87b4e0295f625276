package org.jadoube.ui.club;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.club.ClassList;
import org.jadoube.learn.course.Lesson;
import org.jadoube.text.Words;
import org.jadoube.ui.club.ClubModel.ClubPage;
import org.jadoube.ui.club.tournament.TournamentsController;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** Club's tabs, and the buttons of the class's and the homework's pages. */
public final class ClubController {
    private static final Words WORDS = ClubModel.WORDS;

    final List<Action> tabs;
    final TournamentsController tournaments;
    final ObservableValue<List<Action>> groups;
    final Action addPupils;
    final Action printClass;
    final Action classSpreadsheet;
    final Action move;
    final Action remove;
    final Action openList;
    final Action add;
    final Action cancelAdding;
    final List<Action> layouts;
    final ObservableValue<List<Action>> encodings;
    final Action setHomework;
    final Action send;
    final Action collect;
    final List<List<Action>> moreForHomework;
    final List<Action> sources;
    final Action chooseWorksheet;
    final Action saveHomework;
    final Action cancelHomework;
    final Action joinResults;
    final Action cancelResults;

    private final ClubModel model;

    public ClubController(ClubModel model) {
        this.model = model;
        tournaments = new TournamentsController(model.tournaments);
        tabs = ClubPage.TABS.stream()
                .map(tab -> new Action(WORDS, "club." + Words.id(tab), () -> model.page.set(tab))
                        .checked(model.page.map(tab::equals)))
                .toList();

        ClassModel pupils = model.pupils;
        ObservableValue<Boolean> anyPupil =
                pupils.table.map(table -> !table.rows().isEmpty());
        groups = pupils.groups.map(names -> names.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of(""), names.stream())
                        .map(name -> new Action(
                                        "class.group",
                                        name.isEmpty() ? Words.of("club").say("everyone") : name,
                                        () -> pupils.group.set(name))
                                .checked(pupils.group.isEqualTo(name)))
                        .toList());
        addPupils = new Action(WORDS, "class.add", model::addPupils).icon(Feather.USER_PLUS);
        printClass =
                new Action(WORDS, "class.print", pupils::print).when(anyPupil).icon(Feather.PRINTER);
        classSpreadsheet = new Action(WORDS, "class.spreadsheet", pupils::saveSpreadsheet)
                .when(anyPupil)
                .icon(Feather.DOWNLOAD);
        move = new Action(WORDS, "class.move", pupils::move).when(pupils.chosen.map(chosen -> !chosen.isEmpty()));
        remove = new Action(WORDS, "class.remove", pupils::remove).when(move.enabled());

        AddPupilsModel adding = model.adding;
        openList = new Action(WORDS, "add.open", adding::chooseFile).icon(Feather.FOLDER);
        add = new Action("add.confirm", "", adding::add)
                .text(adding.understood.map(list -> WORDS.sentence("add.confirm")
                        .with("count", list.with(ClassList.Status.NEW).size())
                        .text()))
                .when(Observables.derive(
                        () -> !adding.busy.get() && adding.understood.get().hasNames(),
                        adding.busy,
                        adding.understood));
        cancelAdding = new Action(WORDS, "add.cancel", adding::cancel);
        layouts = Stream.of(ClassList.Layout.values())
                .map(layout -> new Action(WORDS, "layout." + Words.id(layout), () -> adding.layout.set(layout))
                        .checked(adding.layout.map(layout::equals)))
                .toList();
        encodings = adding.doubt
                .map(doubt -> doubt.readings().stream()
                        .map(reading -> new Action(
                                        "add.encoding",
                                        String.join(" · ", reading.names()),
                                        () -> adding.read(doubt.file(), reading.charset()))
                                .checked(new SimpleBooleanProperty(
                                        reading.charset().equals(doubt.chosen()))))
                        .toList())
                .orElse(List.of());

        AssignmentsModel assignments = model.assignments;
        ObservableValue<Boolean> marked = assignments.marked.isNotNull();
        setHomework = new Action(WORDS, "homework.set", model::setHomework).icon(Feather.PLUS);
        send = new Action(WORDS, "homework.send", assignments::send)
                .when(marked)
                .icon(Feather.SEND);
        collect = new Action(WORDS, "homework.collect", model.results::chooseFiles)
                .when(marked)
                .icon(Feather.INBOX);
        moreForHomework = List.of(
                List.of(
                        new Action("homework.print", WORDS.say("class.print"), () -> assignments.export(FileKind.PDF))
                                .when(marked),
                        new Action(
                                        "homework.spreadsheet",
                                        WORDS.say("class.spreadsheet"),
                                        () -> assignments.export(FileKind.CSV))
                                .when(marked)),
                List.of(new Action(WORDS, "homework.delete", assignments::delete).when(marked)));

        SetHomeworkModel setting = model.setting;
        sources = Stream.of(SetHomeworkModel.Source.values())
                .map(source -> new Action(WORDS, "source." + Words.id(source), () -> setting.source.set(source))
                        .checked(setting.source.map(source::equals)))
                .toList();
        chooseWorksheet = new Action(WORDS, "set.file", setting::chooseFile).icon(Feather.FOLDER);
        saveHomework = new Action(WORDS, "set.save", setting::save).when(setting.ready);
        cancelHomework = new Action("set.cancel", WORDS.say("add.cancel"), () -> model.page.set(ClubPage.HOMEWORK));
        joinResults = new Action(WORDS, "results.join", model.results::join).when(model.results.busy.not());
        cancelResults = new Action("results.cancel", WORDS.say("add.cancel"), model.results::cancel)
                .when(joinResults.enabled());
    }

    void choosePupils(List<Integer> rows) {
        model.pupils.choose(rows);
    }

    void tick(Lesson lesson, boolean wanted) {
        model.setting.tick(lesson, wanted);
    }
}
