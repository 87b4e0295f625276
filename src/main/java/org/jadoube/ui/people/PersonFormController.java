package org.jadoube.ui.people;

import org.jadoube.people.Face;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.controls.Action;

/** Picks a face, and saves the form. */
public record PersonFormController(PersonFormModel model) {
    Action choose(Face face) {
        return new Action("face." + Words.id(face), Words.of("people").name("face", face), () -> model.face.set(face))
                .picture(Picture.of(face))
                .checked(model.face.map(face::equals));
    }

    boolean save() {
        return model.save();
    }
}
