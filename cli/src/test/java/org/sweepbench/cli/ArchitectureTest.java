package org.sweepbench.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Dependencies run one way. */
class ArchitectureTest {
    private static final String ENGINE =
            "org.sweepbench org.sweepbench.board org.sweepbench.strategy org.sweepbench.internal..";

    private static JavaClasses all;

    @BeforeAll
    static void importTheProject() {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        all = new ClassFileImporter()
                .withImportOption(location -> !location.contains("/test-classes/") && !location.contains("-tests.jar"))
                .importPackages("org.sweepbench");
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("org.(**)").should().beFreeOfCycles().check(all);
    }

    @Test
    void theEngineNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAnyPackage(ENGINE.split(" ", -1))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage((ENGINE + " java.. org.jspecify..").split(" ", -1))
                .check(all);
    }

    /** Each module, and the modules that it may use besides the engine. */
    @ParameterizedTest
    @CsvSource({
        "bench,      ''",
        "platform,   ''",
        "boards,     platform",
        "solutions,  bench platform",
        "checker,    platform solutions",
        "marking,    platform solutions checker",
        "results,    bench platform",
        "runner,     bench platform boards solutions checker results",
        "reports,    bench platform results",
        "playground, platform boards solutions checker"
    })
    void aModuleUsesOnlyThoseBeforeIt(String module, String allowed) {
        String[] forbidden = Stream.of(
                        "bench",
                        "platform",
                        "boards",
                        "solutions",
                        "checker",
                        "marking",
                        "results",
                        "runner",
                        "reports",
                        "playground",
                        "cli")
                .filter(other -> !other.equals(module) && !allowed.contains(other))
                .map(other -> "org.sweepbench." + other + "..")
                .toArray(String[]::new);
        assertNoUse(List.of("org.sweepbench." + module + ".."), forbidden);
    }

    @Test
    void whatRunsInTheBrowserNeedsNoThreadAndNoFile() {
        assertNoUse(
                List.of("..playground.*", "..boards.parse", "..platform.message"),
                "..threaded..",
                "org.sweepbench",
                "..files",
                "..platform.jvm",
                "..results..",
                "..reports..");
    }

    @Test
    void noBenchmarkThatTakesTimingsTouchesAnObserverThatCounts() {
        noClasses()
                .that()
                .resideInAPackage("..bench..")
                .and()
                .doNotHaveSimpleName("RecursionStack")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..trace..")
                .check(all);
    }

    @Test
    void aCommandReachesNeitherJmhNorTheEnginesInternals() {
        assertNoUse(List.of("..cli"), "org.openjdk.jmh..", "org.sweepbench.internal..", "..platform.jvm");
    }

    private static void assertNoUse(List<String> users, String... forbidden) {
        noClasses()
                .that()
                .resideInAnyPackage(users.toArray(String[]::new))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(forbidden)
                .check(all);
    }
}
