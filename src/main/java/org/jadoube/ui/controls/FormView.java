package org.jadoube.ui.controls;

/** The content of a dialog that has Save and Cancel. */
public interface FormView {
    /** False keeps the dialog open, as something must be put right. */
    boolean save();

    void focus();
}
