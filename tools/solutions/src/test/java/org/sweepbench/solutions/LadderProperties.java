package org.sweepbench.solutions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import org.sweepbench.platform.files.TempFolder;
import org.sweepbench.solutions.load.LoadedSolution;
import org.sweepbench.testkit.Coverage;
import org.sweepbench.testkit.Grids;
import org.sweepbench.testkit.Scenario;
import org.sweepbench.testkit.Scenarios;

/** Each rung of {@code examples/ladder} is compiled by itself, as a student's file would be, and held to the oracle. */
class LadderProperties {
    private static final Map<Path, LoadedSolution> RUNGS = new LinkedHashMap<>();
    private static TempFolder classes;

    @BeforeContainer
    static void compile() throws Exception {
        classes = new TempFolder();
        try (Stream<Path> files = Files.list(Path.of("../../examples/ladder"))) {
            for (Path file : files.sorted().toList()) {
                RUNGS.put(
                        file,
                        new LoadedSolution(new SolutionCompiler(null, List.of(), false, classes.path()).compile(file)));
            }
        }
    }

    @AfterContainer
    static void delete() {
        classes.close();
    }

    @Provide
    Arbitrary<Scenario> any() {
        return Scenarios.any();
    }

    @Property(tries = 400, seed = "81")
    void everyRungAgreesWithTheOracle(@ForAll("any") Scenario scenario) throws Exception {
        for (var rung : RUNGS.entrySet()) {
            int[][] field = scenario.field();
            Object result = rung.getValue().click(field, scenario.row, scenario.col);
            Grids.assertSame(rung.getKey().toString(), (int[][]) result, scenario.expected());
        }
        Coverage.require("an opening of many words", scenario.expectedCount() > 4096, 5);
    }

    @Example
    void thereAreAFewShortRungs() throws IOException {
        assertThat(RUNGS).hasSizeBetween(5, 7);
        for (Path file : RUNGS.keySet()) {
            assertThat(Files.readAllLines(file)).hasSizeLessThan(120);
        }
    }
}
