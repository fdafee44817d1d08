package org.sweepbench.solutions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.platform.files.TempFolder;
import org.sweepbench.solutions.load.LoadedSolution;
import org.sweepbench.testkit.Coverage;
import org.sweepbench.testkit.Grids;
import org.sweepbench.testkit.Scenario;
import org.sweepbench.testkit.Scenarios;

/** Each rung, spelling and answer in {@code examples} is compiled by itself, as a student's file would be, and held to the oracle. */
class ExampleProperties {
    private static final Map<Path, LoadedSolution> EXAMPLES = new LinkedHashMap<>();
    private static TempFolder classes;

    @BeforeContainer
    static void compile() throws Exception {
        classes = new TempFolder();
        for (String folder : List.of("ladder", "spellings", "answers")) {
            try (Stream<Path> files = Files.list(Path.of("../../examples", folder))) {
                for (Path file : files.sorted().toList()) {
                    EXAMPLES.put(
                            file,
                            new LoadedSolution(
                                    new SolutionCompiler(null, List.of(), false, classes.path()).compile(file)));
                }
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
    void everyExampleAgreesWithTheOracle(@ForAll("any") Scenario scenario) throws Exception {
        FutureTask<Void> clicks = new FutureTask<>(() -> {
            for (var example : EXAMPLES.entrySet()) {
                Object result = example.getValue().click(scenario.field(), scenario.row, scenario.col);
                Grids.assertSame(example.getKey().toString(), (int[][]) result, scenario.expected());
            }
            return null;
        });
        new Thread(null, clicks, "deep enough for recursion", 64 << 20).start();
        clicks.get();
        Coverage.require("an opening of many words", scenario.expectedCount() > 4096, 5);
    }

    @Example
    void allAreShortAndEachClassicHasSeveralSpellings() throws IOException {
        for (Classic classic : Classic.values()) {
            assertThat(EXAMPLES.keySet())
                    .filteredOn(
                            file -> Classic.of(file.getFileName().toString()).equals(Optional.of(classic)))
                    .hasSizeBetween(3, 4);
        }
        for (Path file : EXAMPLES.keySet()) {
            assertThat(Files.readAllLines(file)).hasSizeLessThan(120);
        }
    }
}
