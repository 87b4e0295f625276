package org.jadoube.cli;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that every command takes which reads games. */
final class EncodingOption {
    @Option(names = "--encoding", paramLabel = "NAME", descriptionKey = "encoding")
    @Nullable
    Charset chosen;
}
