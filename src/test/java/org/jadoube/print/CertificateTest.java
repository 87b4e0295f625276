package org.jadoube.print;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CertificateTest {
    @ParameterizedTest
    @ValueSource(strings = {"Zoë", "Мария (2B) of a very long name that has to shrink to fit its line"})
    void isOnePageWithTheLearnersName(String name, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("certificate.pdf");
        assertThat(Certificate.pages(
                                List.of(Certificate.ofCourse(
                                        name, LocalDate.of(2025, 3, 1), 47, 500, List.of("First moves", "Draws"))),
                                Paper.A4)
                        .writeTo(file, new Progress()))
                .isEmpty();
        try (PDDocument pages = Loader.loadPDF(file.toFile())) {
            assertThat(pages.getNumberOfPages()).isEqualTo(1);
            assertThat(new PDFTextStripper().getText(pages)).contains(name, "47", "500", "First moves", "March 2025");
        }
    }
}
