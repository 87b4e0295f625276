package org.jadoube;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.jadoube");

    /** What each package may import. The front ends, cli and ui, may import anything but bitboard and each other. */
    private static final String LAYERS = """
            bitboard:
            rules: bitboard
            notation: bitboard rules
            arbiter: bitboard rules
            game: bitboard rules notation
            engine: bitboard rules notation
            pgn: bitboard rules notation game store
            play: rules arbiter game
            coach: rules notation arbiter game engine
            store: rules arbiter game pgn play
            text: rules notation arbiter game pgn engine coach
            learn: bitboard rules notation arbiter game engine store text
            """;

    private static String layer(JavaClass type) {
        return type.getPackageName().replaceFirst("org\\.jadoube\\.?", "").replaceFirst("\\..*", "");
    }

    @Test
    void importsRunOneWay() {
        Map<String, List<String>> allowed = LAYERS.lines()
                .map(line -> List.of(line.split(":? |:$", -1)))
                .collect(Collectors.toMap(words -> words.get(0), words -> words));
        List<String> below = allowed.keySet().stream()
                .filter(layer -> !layer.equals("bitboard"))
                .toList();
        Stream.of("cli", "ui")
                .forEach(front -> allowed.put(
                        front, Stream.concat(Stream.of(front), below.stream()).toList()));
        Set<String> wrong = new TreeSet<>();
        for (JavaClass type : CLASSES) {
            type.getDirectDependenciesFromSelf().stream()
                    .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                    .filter(target ->
                            !layer(type).isEmpty() && target.getPackageName().startsWith("org.jadoube"))
                    .filter(target ->
                            !allowed.getOrDefault(layer(type), List.of()).contains(layer(target)))
                    .forEach(target -> wrong.add(type.getName() + " uses " + target.getName()));
        }
        assertThat(wrong).isEmpty();
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("org.jadoube.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void onlyTheWindowSeesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.jadoube.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(CLASSES);
    }

    @Test
    void modelsKnowNoSceneClasses() {
        noClasses()
                .that()
                .haveSimpleNameEndingWith("Model")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx.scene..")
                .check(CLASSES);
    }

    @Test
    void nothingUsesTheNetwork() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(http\\..*|.*Socket.*|.*URLConnection|InetAddress)")
                .check(CLASSES);
    }

    @Test
    void everyPackageSaysWhatItIsFor() {
        assertThat(CLASSES.stream().map(JavaClass::getPackage).distinct())
                .allMatch(each -> each.tryGetPackageInfo().isPresent());
    }
}
