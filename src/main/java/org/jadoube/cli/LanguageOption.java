package org.jadoube.cli;

import java.util.Locale;
import java.util.Optional;
import org.jadoube.language.Language;
import org.jadoube.text.Words;
import picocli.CommandLine.Model.OptionSpec;

/** The option that every command takes. It is read ahead of the others, as their help and their errors are in its language. */
final class LanguageOption {
    private static final String NAME = "--language";

    private LanguageOption() {}

    /** The language that the arguments ask for, if they ask for one. */
    static Optional<Language> in(String[] arguments) throws BadInput {
        for (int i = 0; i < arguments.length && !arguments[i].equals("--"); i++) {
            if (arguments[i].startsWith(NAME + "=")) {
                return Optional.of(named(arguments[i].substring(NAME.length() + 1)));
            } else if (arguments[i].equals(NAME) && i + 1 < arguments.length) {
                return Optional.of(named(arguments[i + 1]));
            }
        }
        return Optional.empty();
    }

    /** For the parser, which is to accept the option and list it in the help. */
    static OptionSpec spec() {
        return OptionSpec.builder(NAME)
                .paramLabel("CODE")
                .type(String.class)
                .descriptionKey("language")
                .build();
    }

    private static Language named(String code) throws BadInput {
        return Language.of(code.toLowerCase(Locale.ROOT))
                .orElseThrow(() -> new BadInput(
                        Exit.USAGE,
                        Words.of("cli")
                                .say(
                                        "usage.no-language",
                                        "typed",
                                        code,
                                        "codes",
                                        Words.choice(Language.all().stream()
                                                .map(Language::code)
                                                .toList()))));
    }
}
