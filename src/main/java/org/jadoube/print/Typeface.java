package org.jadoube.print;

/** The fonts of a page, which are embedded in it. */
enum Typeface {
    TEXT("DejaVuSerif"),
    BOLD("DejaVuSerif-Bold"),
    /** Has the figurines, and more alphabets than the others, so it stands in for them. */
    SANS("DejaVuSans");

    final String resource;

    Typeface(String name) {
        resource = "/net/sf/jasperreports/fonts/dejavu/" + name + ".ttf";
    }
}
