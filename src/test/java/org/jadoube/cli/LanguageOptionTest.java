package org.jadoube.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.jadoube.language.Language;
import org.jadoube.text.InLanguage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(InLanguage.class)
class LanguageOptionTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private String run(int status, String... arguments) {
        out.reset();
        assertThat(Commands.run(arguments, new Terminal(InputStream.nullInputStream(), out, out)))
                .isEqualTo(status);
        return out.toString(UTF_8);
    }

    private JsonObject attempt(String... language) {
        String[] arguments = ArrayUtils.addAll(new String[] {"explain", "--json", "--moves", "e4 e5", "Re2"}, language);
        return JsonParser.parseString(run(Exit.FAULTY, arguments))
                .getAsJsonObject()
                .getAsJsonObject("attempt");
    }

    @Test
    void onlyTheSentencesChangeAndRIsStillARook() {
        JsonObject spanish = attempt("--language", "es");
        JsonObject english = attempt();
        assertThat(spanish.remove("message").getAsString()).contains("torre");
        assertThat(english.remove("message").getAsString()).contains("rook");
        assertThat(spanish).isEqualTo(english);
    }

    @Test
    void helpAndComplaintsAreInTheLanguage() {
        Language german = Language.of("de").orElseThrow();
        assertThat(run(Exit.OK, "--language=de", "--help").replaceAll("\\s+", " "))
                .contains(
                        german.file("usage").get("mixinStandardHelpOptions.help"),
                        german.file("usage").get("usage.synopsisHeading"))
                .doesNotContain("Usage", "Prints");
        assertThat(run(Exit.USAGE, "check", "--colour", "x.pgn", "--language", "de"))
                .contains("--colour")
                .doesNotContain("Unknown", "there is", "Try");
        assertThat(run(Exit.USAGE, "--language", "de", "check"))
                .contains("FILE")
                .doesNotContain("issing");
    }

    @Test
    void anUnknownLanguageIsRefusedWithThoseThatThereAre() {
        assertThat(run(Exit.USAGE, "explain", "--language", "../en")).contains("no language called “../en”", "de, en");
    }
}
