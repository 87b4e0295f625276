package org.jadoube.cli;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.ListResourceBundle;
import java.util.Map;
import org.jadoube.language.Language;
import org.jadoube.text.Words;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The parser's help and its complaints, in the language that is in use. */
final class Usage extends ListResourceBundle {
    private static final Words WORDS = Words.of("cli");

    @Override
    protected Object[][] getContents() {
        Map<String, String> help = new HashMap<>(Language.ENGLISH.file("usage"));
        help.putAll(Language.current().file("usage"));
        return help.entrySet().stream()
                .map(line -> new Object[] {line.getKey(), line.getValue()})
                .toArray(Object[][]::new);
    }

    /** What is wrong with a command line, and where to find help. */
    static String complaint(ParameterException problem) {
        return cause(problem) + "\n"
                + WORDS.say(
                        "usage.hint",
                        "command",
                        problem.getCommandLine().getCommandSpec().qualifiedName());
    }

    private static String cause(ParameterException problem) {
        if (problem instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            return unmatched.isUnknownOption()
                    ? WORDS.say(
                            "usage.unknown-option",
                            "option",
                            unmatched.getUnmatched().get(0))
                    : WORDS.say("usage.unexpected", "words", String.join(" ", unmatched.getUnmatched()));
        } else if (problem instanceof MissingParameterException missing) {
            return WORDS.say(
                    "usage.missing",
                    "names",
                    Words.list(
                            missing.getMissing().stream().map(Usage::withLabel).toList()));
        } else if (problem instanceof OverwrittenOptionException twice) {
            return WORDS.say("usage.repeated", "option", name(twice.getOverwritten()));
        } else if (problem.getArgSpec() != null && problem.getValue() != null) {
            return problem.getArgSpec().type() == Charset.class
                    ? WORDS.say("no-such-encoding", "name", problem.getValue())
                    : WORDS.say("usage.bad-value", "option", name(problem.getArgSpec()), "value", problem.getValue());
        }
        return String.valueOf(problem.getMessage());
    }

    private static String name(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    }

    private static String withLabel(ArgSpec argument) {
        return argument.isOption() ? name(argument) + " " + argument.paramLabel() : name(argument);
    }
}
