package org.jadoube.library.file;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * How to treat the encoding of a file that games are written to.
 *
 * @param chosen what the user reads that file as, or null to have it detected
 * @param mayConvert whether the whole file may become UTF-8 if new text does not fit
 */
public record SaveEncoding(@Nullable Charset chosen, boolean mayConvert) {
    public static final SaveEncoding KEEP = new SaveEncoding(null, false);
}
