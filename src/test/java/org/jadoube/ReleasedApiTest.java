package org.jadoube;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the promise that a program written against a release keeps working. */
class ReleasedApiTest {
    private static final String[] PACKAGES = {"rules", "notation", "pgn", "game"};

    @Test
    void everyReleasedSignatureIsStillThere() throws Exception {
        List<String> released = Files.readAllLines(
                Path.of(getClass().getResource("released-api.txt").toURI()));
        assertThat(released).hasSizeGreaterThan(300);
        Set<String> present = signatures();
        assertThat(released.stream().filter(signature -> !present.contains(signature)))
                .as("gone")
                .isEmpty();
    }

    /** Prints the list, to be stored again at a release. */
    public static void main(String[] arguments) {
        signatures().forEach(System.out::println);
    }

    private static Set<String> signatures() {
        Set<String> names =
                Stream.of(PACKAGES).map(name -> "org.jadoube." + name).collect(Collectors.toSet());
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages(names).stream()
                        .filter(type -> names.contains(type.getPackageName()))
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(ReleasedApiTest::isPublic)
                        .flatMap(ReleasedApiTest::signaturesOf)
                        .map(signature -> signature.replaceAll("org\\.jadoube\\.|java\\.(lang|util)\\.", ""))
                        .collect(Collectors.toCollection(TreeSet::new));
    }

    private static boolean isPublic(Class<?> type) {
        return type == null || (Modifier.isPublic(type.getModifiers()) && isPublic(type.getEnclosingClass()));
    }

    private static Stream<String> signaturesOf(Class<?> type) {
        return Stream.of(
                        Stream.of(type.toGenericString()),
                        Stream.concat(
                                        Stream.ofNullable(type.getGenericSuperclass()),
                                        Stream.of(type.getGenericInterfaces()))
                                .map(parent -> type.getName() + " is " + parent.getTypeName()),
                        Stream.of(type.getConstructors()).map(Constructor::toGenericString),
                        Stream.of(type.getDeclaredFields()).map(java.lang.reflect.Field::toGenericString),
                        Stream.of(type.getDeclaredMethods())
                                .filter(method -> !method.isSynthetic())
                                .map(Method::toGenericString))
                .flatMap(lines -> lines)
                .filter(line -> line.startsWith("public ") || line.contains(" is "));
    }
}
