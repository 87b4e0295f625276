package org.jadoube.text;

import org.jadoube.language.Language;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Puts English back after each test of a class that changes the language. */
public final class InLanguage implements AfterEachCallback {
    public static void use(String code) {
        Language.of(code).orElseThrow().use();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Language.ENGLISH.use();
    }
}
