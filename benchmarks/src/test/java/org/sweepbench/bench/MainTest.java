package org.sweepbench.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.sweepbench.Strategies;
import org.sweepbench.bench.harness.BenchmarkDescriptor;

class MainTest {
    @Test
    void withNoArgumentEveryStrategyMakesLargeClicksWithAllocation() throws Exception {
        assertThat(Main.withDefaults())
                .startsWith("LargeClick")
                .containsSequence("-p", "strategy=" + String.join(",", Strategies.names()) + ",packed")
                .containsSequence("-prof", "gc");
        assertThat(Main.withDefaults("-l")).doesNotContain("LargeClick");
    }

    @Test
    void everyBenchmarkHasALineInTheRegistry() {
        assertThat(BenchmarkList.defaultList().getAll(null, List.of()))
                .isNotEmpty()
                .allMatch(benchmark -> Benchmarks.of(benchmark.getUsername()).isPresent());
    }

    @Test
    void eachSizeOfAMixGetsItsOwnBatchAndAllShareOneResultFile(@TempDir Path folder) throws Exception {
        String args = "LargeClick expertBoards -p strategy=scanline -p shape=open -p size=100,500,1000"
                + " -f 0 -wi 0 -i 1 -r 1ms -v SILENT -foe true -rf csv -rff";
        Batches batches = new Batches(new CommandLineOptions(Stream.concat(
                        Stream.of(args.split(" ", -1)),
                        Stream.of(folder.resolve("all.csv").toString()))
                .toArray(String[]::new)));

        assertThat(batches.run())
                .extracting(result -> result.getParams().getOpsPerInvocation())
                .containsExactly(100, 4, 1, 8192);
        assertThat(Files.readAllLines(folder.resolve("all.csv")))
                .filteredOn(line -> line.contains("perCell"))
                .hasSize(4);
    }

    @Test
    void whatTheUserSaysWins() throws Exception {
        String[] args = {
            "LargeClick", "-p", "strategy=scanline", "-prof", "stack", "-p", "size=8", "-opi", "1", "-jvmArgsAppend=-ea"
        };

        assertThat(Main.withDefaults(args)).containsExactly(args);
    }

    /** Calling the methods by hand cannot show how JMH wires their states. */
    @Test
    void everyBenchmarkPassesItsOwnChecksUnderJmh() throws Exception {
        assertThat(runOnce("-e PeakMemory|Huge -p size=50"))
                .containsAll(methodsOf(descriptor -> !descriptor.name().matches("PeakMemory|HugeBoard")));
        // Only a board of some size has as many zeros as its density predicts.
        assertThat(runOnce("HugeBoard -p size=400")).containsAll(methodsOf(HugeBoard.DESCRIPTOR::equals));
    }

    /** Here the stack's array last doubles from 128 to 256 KiB. Recursion holds all 90,000. */
    @Test
    void theJarGivesPeaksAndADeepStackForRecursionAlone() throws Exception {
        String args = "PeakMemory -p strategy=dfs-stack,recursion-alone -p shape=open -p size=300 -v SILENT -foe true";
        assertThat(new Batches(new CommandLineOptions(args.split(" ", -1))).run())
                .map(result ->
                        result.getSecondaryResults().get(PeakMemory.METRIC).getScore())
                .satisfiesExactly(
                        stack -> assertThat(stack).isCloseTo(3 << 17, withinPercentage(3)),
                        recursion -> assertThat(recursion / 90_000).isBetween(16.0, 256.0));
    }

    @Test
    void aJvmWithoutTheSerialCollectorsPoolsGivesNoPeakAndSaysWhy() {
        String args =
                "PeakMemory -p strategy=scanline -p shape=open -p size=1000 -jvmArgs=-XX:+UseG1GC -v SILENT -foe true";

        assertThatThrownBy(() -> new Runner(new CommandLineOptions(args.split(" ", -1))).run())
                .hasStackTraceContaining("serial collector");
    }

    private static List<String> methodsOf(Predicate<BenchmarkDescriptor> wanted) {
        return Benchmarks.ALL.stream()
                .filter(wanted)
                .flatMap(descriptor ->
                        descriptor.variants().stream().map(variant -> descriptor.name() + "." + variant.method()))
                .toList();
    }

    /** Both figures share one measured time, so their ratio is exact however fast the machine is. */
    @Test
    void jmhReportsABatchByTheClick() throws Exception {
        String args =
                "LargeClick -p strategy=scanline -p shape=open -p size=100x300 -opi 35 -f 1 -wi 0 -i 1 -r 10ms -v SILENT -foe true";
        RunResult result = new Runner(new CommandLineOptions(args.split(" ", -1))).runSingle();
        double perClick = result.getPrimaryResult().getScore();
        double perCell = result.getSecondaryResults().get("perCell").getScore();
        assertThat(perClick / perCell).isCloseTo(30_000, withinPercentage(0.01));
    }

    /** The names of the benchmarks that ran. */
    private static Stream<String> runOnce(String choice) throws Exception {
        String args =
                choice + " -p strategy=adaptive -p shape=scattered -f 0 -wi 1 -w 1ms -i 1 -r 1ms -v SILENT -foe true";
        return new Runner(new CommandLineOptions(args.split(" ", -1)))
                .run().stream().map(result -> result.getParams().getBenchmark().replace("org.sweepbench.bench.", ""));
    }
}
