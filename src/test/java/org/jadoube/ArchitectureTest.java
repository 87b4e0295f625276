package org.jadoube;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the design that docs/development/architecture.md describes. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.jadoube");

    /** What each package may import. The front ends, cli and ui, may import anything but bitboard and each other. */
    private static final String LAYERS = """
            task:
            manual:
            names:
            store: task
            voice: task store
            bitboard:
            rules: bitboard
            art: rules
            sound: task rules
            notation: bitboard rules
            language: notation
            arbiter: bitboard rules
            game: bitboard rules notation
            pgn: task store bitboard rules notation game
            engine: task store bitboard rules notation
            ending: task store bitboard rules
            coach: task bitboard rules notation arbiter game engine ending
            library: language names task store bitboard rules notation game pgn
            people: names task store rules notation engine
            play: task store rules notation arbiter game pgn engine coach library people
            text: language names store rules notation arbiter game pgn engine ending coach library people play
            print: names task store rules art notation game library text
            share: language task store rules art notation game library text print
            backup: names task store game pgn library people play text learn club
            learn: language names store task bitboard rules notation arbiter game pgn engine ending coach library people play text
            club: names task store rules game pgn engine coach library people play text print learn
            """;

    private static final String SCREENS = """
            shell.Window shell.Help shell.Settings board.Board moves.Game play.Play play.NewGame play.Setup
            games.Games games.list.GameList games.replay.Replay games.replay.Tags games.tree.Tree games.solve.Solve
            analysis.Analysis analysis.Review analysis.Engines learn.Learn learn.Demonstration practice.PracticeBoard people.People people.PersonForm bin.Bin
            club.Club club.tournament.Tournaments club.tournament.Tournament
            """;

    /** The types that judge, search, change a game being played, or touch the disk. */
    private static final String WORKERS =
            "org\\.jadoube\\.(task\\..*|voice\\..*|sound\\.Sounds|store\\.(?!Setting$|OperatingSystem$|BinItem).*|arbiter\\.(Arbiter|Winnability)|notation\\.lenient\\..*"
                    + "|game\\.(Material|opening\\..*)|pgn\\.Pgn|library\\.(Library|Command|MyGames|file\\.(?!.*ArchivedGame).*|index\\.(GameIndex|IndexCache)|edit\\.(LineEdit|Drafts|Repair))|engine\\.(Engine|opponent\\.BuiltInEngine|search\\.Searcher|uci\\.(UciEngine|EngineList))"
                    + "|ending\\.Tablebase|coach\\.(Judge|Reviewer|PuzzleFinder)|play\\.(Session|Referee|ComputerPlayer|LiveCoach|Autosave)|people\\.(People|PeopleBin)|learn\\.(exercise\\.(Attempt|AttemptRunner|Study)|practice\\.(Practice|PracticeLog|PracticeBoard)|puzzle\\.PuzzleStock|small\\.SmallSearch)|print\\.(Printout|Certificate|Slides))"
                    + "|java\\.nio\\.file\\.Files|java\\.lang\\.Thread|java\\.util\\.concurrent\\.(?!ConcurrentHashMap).*";

    private static final String RULES_OF_PLAY =
            "org\\.jadoube\\.rules\\.(Position|History|Setup)\\.(isLegal|legalMoves|targets|play|pass|refusal|normalise|faults|is(Check|Stalemate|Castling|Promotion|Capture|EnPassant)\\w*)\\(.*";

    private static String layer(JavaClass type) {
        return type.getPackageName().replaceFirst("org\\.jadoube\\.?", "").replaceFirst("\\..*", "");
    }

    private static JavaClass outermost(JavaClass type) {
        return type.getEnclosingClass().map(ArchitectureTest::outermost).orElse(type);
    }

    private static boolean is(String role, JavaClass type) {
        return layer(type).equals("ui") && outermost(type).getSimpleName().matches(".*(" + role + ")");
    }

    /** Whatever else touches the scene graph is a view, whatever its name. */
    private static boolean isView(JavaClass type) {
        return layer(type).equals("ui")
                && !is("Model|Controller|Wiring|Launch|Warmup", type)
                && uses(outermost(type)).anyMatch(name -> name.matches("javafx\\.(scene|stage)\\..*"));
    }

    private static Stream<String> uses(JavaClass type) {
        return type.getDirectDependenciesFromSelf().stream()
                .map(each -> each.getTargetClass().getBaseComponentType().getName());
    }

    /** Calls and references, to methods and constructors, that some of our classes must not make. */
    private static void noneCalls(Predicate<JavaClass> callers, Predicate<CodeUnitAccessTarget> forbidden) {
        assertThat(CLASSES.stream().filter(callers)).isNotEmpty();
        assertThat(CLASSES.stream()
                        .filter(callers)
                        .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                        .filter(access -> forbidden.test(access.getTarget()))
                        .map(JavaAccess::getDescription))
                .isEmpty();
    }

    private static void noneUses(Predicate<JavaClass> users, String forbidden) {
        assertThat(CLASSES.stream().filter(users)).isNotEmpty();
        assertThat(CLASSES.stream()
                        .filter(users)
                        .flatMap(type -> uses(type)
                                .filter(name -> name.matches(forbidden))
                                .map(name -> type.getName() + " uses " + name))
                        .distinct())
                .isEmpty();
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
        assertThat(CLASSES.stream().map(ArchitectureTest::layer).filter(layer -> !layer.isEmpty()))
                .hasSameElementsAs(allowed.keySet());
        allowed.forEach((layer, others) -> noneUses(
                type -> layer(type).equals(layer), "org\\.jadoube\\.(?!(" + String.join("|", others) + ")\\.).*"));
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("org.jadoube.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void onlyTheWindowSeesJavaFx() {
        noneUses(type -> !layer(type).equals("ui"), "javafx\\..*");
    }

    @Test
    void everyScreenHasAModelAViewAndAController() {
        List<String> names = CLASSES.stream()
                .map(type -> type.getName().replace("org.jadoube.ui.", "").replace("common.Settings", "shell.Settings"))
                .toList();
        assertThat(SCREENS.strip().split("\\s+", -1))
                .allSatisfy(
                        screen -> assertThat(names).contains(screen + "Model", screen + "View", screen + "Controller"));
    }

    @Test
    void modelsKnowNoSceneViewOrController() {
        noneUses(
                type -> is("Model", type),
                "javafx\\.(scene|stage)\\..*|org\\.jadoube\\.ui\\..*(View|Controller|Controls)");
    }

    @Test
    void viewsNeitherDecideNorStoreNorStartWork() {
        noneCalls(
                ArchitectureTest::isView,
                target -> target.getOwner().getName().matches(WORKERS)
                        || target.getFullName().matches(RULES_OF_PLAY));
    }

    @Test
    void viewsOnlyReadModels() {
        noneCalls(
                ArchitectureTest::isView,
                target -> is("Model", target.getOwner())
                        && target.getRawReturnType().getName().equals("void"));
        noneCalls(
                ArchitectureTest::isView,
                target -> is("Model", target.getOwner()) && target.getName().equals("<init>"));
    }

    @Test
    void controllersBuildNoNodesAndHoldNoRuleOfPlay() {
        noneUses(
                type -> is("Controller", type),
                "javafx\\.(stage\\..*|scene\\.(?!input\\.|control\\.ButtonType).*)|org\\.jadoube\\.ui\\..*(?<!Page)(View|Controls)");
        noneCalls(
                type -> is("Controller", type),
                target -> target.getOwner().getName().matches(WORKERS)
                        || target.getFullName().matches(RULES_OF_PLAY));
    }

    /** Apart from the commands that open the data folder with no window, and the reading of a backup. */
    @Test
    void oneClassWiresTheApplication() {
        noneCalls(
                type -> !is("Wiring", type)
                        && !type.getSimpleName().matches("(People|Backup|Restore)Command|Restore|People|DataFolder"),
                target -> target.getName().equals("<init>")
                        && target.getOwner()
                                .getSimpleName()
                                .matches(
                                        "Background|SaveQueue|DataFolder|Settings|EngineList|People|PeopleBin|Club|Library|MyGames|Autosave|Session|Referee|LiveCoach|ComputerPlayer|PromptsModel"));
    }

    /** Reading a file in blocks and counting perft share one job among cores, which is no background work. */
    @Test
    void thereIsOneWayToWorkInTheBackground() {
        noneCalls(
                type -> !outermost(type).getSimpleName().matches("Worker|Scan|PerftCommand|EngineProcess"),
                target -> target.getFullName()
                        .matches(
                                "java\\.(lang\\.Thread\\.<init>|util\\.concurrent\\.(Executors\\.|ThreadPoolExecutor\\.|ForkJoinPool\\.)).*"));
        noneCalls(
                type -> is("Model|Controller", type),
                target -> target.getName().matches("runLater|\\w+Async|delayedExecutor"));
    }

    @Test
    void thereIsOneWayToWriteAFile() {
        noneCalls(
                type -> !layer(type).equals("store"),
                target -> target.getFullName()
                        .matches(
                                "java\\.(nio\\.file\\.Files\\.(write\\w*|newOutputStream|newBufferedWriter|move|copy)|io\\.File(Writer\\.<init>|OutputStream\\.<init>(?!\\(java.io.FileDescriptor))).*"));
    }

    /** The window sees only the interface of a collection, so it cannot ask which kind it has, or touch a file itself. */
    @Test
    void theLibraryOwnsEveryFileOfGames() {
        noneUses(
                type -> layer(type).equals("ui"),
                "java\\.nio\\.file\\.Files|org\\.jadoube\\.(store\\.AtomicFile"
                        + "|library\\.(\\w+(?<!Open)Collection|Title\\$.*|edit\\.Drafts|file\\.(?!GameArchive\\$).*))");
    }

    @Test
    void nothingUsesTheNetwork() {
        noneUses(type -> true, "java\\.net\\.(http\\..*|.*Socket.*|.*URLConnection|InetAddress)");
    }

    @Test
    void everyPackageSaysWhatItIsFor() {
        assertThat(CLASSES.stream().map(JavaClass::getPackage).distinct())
                .allMatch(each -> each.tryGetPackageInfo().isPresent());
    }
}
