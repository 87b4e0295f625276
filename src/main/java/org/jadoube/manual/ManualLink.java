package org.jadoube.manual;

/**
 * A place in the manual.
 *
 * @param page the name of its file, without ".md"
 * @param section the id of a heading, or nothing for the top of the page
 */
public record ManualLink(String page, String section) {
    public static final ManualLink CONTENTS = to("README");

    public static ManualLink to(String page) {
        return new ManualLink(page, "");
    }
}
