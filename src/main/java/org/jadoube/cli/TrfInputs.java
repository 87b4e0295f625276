package org.jadoube.cli;

import java.io.IOException;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jadoube.club.TextFile;
import org.jadoube.club.trf.TrfException;
import org.jadoube.club.trf.TrfFault;
import org.jadoube.club.trf.TrfFile;
import org.jspecify.annotations.Nullable;

/** What the commands that read tournaments have in common. A file that is refused does not stop those after it. */
final class TrfInputs {
    /** Answers for one file, and returns the exit status. */
    interface Answer {
        int give(String name, TrfFile file) throws BadInput;
    }

    private TrfInputs() {}

    static int each(List<String> names, @Nullable Charset chosen, Terminal terminal, Answer answer) throws BadInput {
        int status = Exit.OK;
        for (String name : names) {
            try {
                TextFile text = Inputs.text(name, chosen, terminal);
                status = Math.max(
                        status, answer.give(name, TrfFile.read(text.text(), LocalDate.now(ZoneId.systemDefault()))));
            } catch (TrfException refused) {
                tell(name, refused.fault(), true, terminal);
                status = Math.max(status, Exit.FAULTY);
            } catch (IOException problem) {
                status = Math.max(status, Inputs.report(name, problem, terminal));
            }
        }
        terminal.requireWritten();
        return status;
    }

    static void tell(String name, TrfFault fault, boolean error, Terminal terminal) {
        terminal.warn(Inputs.line(name, fault.line(), error, fault.cause()));
    }
}
