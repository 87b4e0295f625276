package org.jadoube.ui.shell;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jadoube.learn.Syllabus;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Role;
import org.jadoube.text.Words;
import org.jadoube.ui.shell.WindowModel.Panel;

/** What Help shows: the tab asked for, the manual, the data folder, and the present screen's keys with what each does. */
record HelpModel(Panel page, ManualModel manual, Path folder, Map<String, String> keys) {
    static Map<String, String> lessonsByRule() {
        Map<String, String> lessons = new LinkedHashMap<>();
        lessons.put("turns", Syllabus.lessonOn(Refusal.Reason.NOT_YOUR_TURN));
        Stream.of(Role.values()).forEach(role -> lessons.put(Words.id(role), Syllabus.lessonOn(role)));
        lessons.put("check", Syllabus.lessonOn(Refusal.Reason.STILL_IN_CHECK));
        lessons.put("castling", Syllabus.lessonOn(Refusal.Reason.CASTLE_NO_RIGHT));
        lessons.put("en-passant", Syllabus.lessonOn(Refusal.Reason.EN_PASSANT_EXPIRED));
        lessons.put("promotion", Syllabus.lessonOn(Refusal.Reason.WRONG_PROMOTION));
        Stream.of("checkmate", "stalemate", "agreement", "threefold-repetition", "fifty-moves", "insufficient-material")
                .forEach(ending -> lessons.put(ending, Syllabus.lessonOn(ending).orElseThrow()));
        return lessons;
    }
}
