package org.jadoube.cli;

import com.google.gson.JsonObject;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;

/** Answers each line of standard input with one JSON object. A bad line gets an error, and the others still get answers. */
final class Batch {
    interface LineAnswerer {
        /** There are at least three fields, of which those that the line lacks are empty. */
        JsonObject answer(List<String> fields) throws BadInput;
    }

    private Batch() {}

    static void answer(Terminal terminal, LineAnswerer answerer) throws IOException {
        BufferedReader lines = terminal.lines();
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            try {
                terminal.print(answerer.answer(List.of((line + "\t\t").split("\t", -1))));
            } catch (BadInput bad) {
                JsonObject answer = new JsonObject();
                answer.addProperty("error", bad.sentence());
                terminal.print(answer);
            }
            terminal.out().flush();
        }
    }
}
