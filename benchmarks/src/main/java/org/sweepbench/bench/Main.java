package org.sweepbench.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;

/**
 * JMH's own command line, with four defaults that annotations cannot express: every strategy in the registry, the
 * allocation profiler, no special-purpose benchmark unless it is named, and many clicks to a call on small boards.
 */
public final class Main {
    private static final Set<String> TAKE_A_BATCH =
            Set.of(LargeClick.class.getName(), EveryOpening.class.getName(), ObserverCost.class.getName());

    private Main() {}

    public static void main(String[] args) throws IOException {
        org.openjdk.jmh.Main.main(withDefaults(args).toArray(String[]::new));
    }

    static List<String> withDefaults(String... args) {
        CommandLineOptions given;
        try {
            given = new CommandLineOptions(args);
        } catch (CommandLineOptionException e) {
            return List.of(args); // JMH will explain it
        }
        List<String> all = new ArrayList<>(List.of(args));
        if (!given.getParameter("strategy").hasValue()) {
            all.addAll(List.of("-p", "strategy=" + String.join(",", Contenders.own())));
        }
        if (given.getProfilers().isEmpty()) {
            all.addAll(List.of("-prof", "gc"));
        }
        if (given.getIncludes().isEmpty() && !given.shouldList() && !given.shouldListWithParams()) {
            all.addAll(List.of("-e", HugeBoard.class.getSimpleName(), "-e", ObserverCost.class.getSimpleName()));
        }
        int batch = given.getOperationsPerInvocation().hasValue() ? 1 : batchFor(given);
        if (batch > 1) {
            all.addAll(List.of("-opi", Integer.toString(batch)));
        }
        return all;
    }

    /** JMH has one batch size for a whole run, so this is what suits the largest of its boards. */
    private static int batchFor(CommandLineOptions given) {
        boolean allTakeABatch = BenchmarkList.defaultList()
                .find(
                        OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT),
                        given.getIncludes(),
                        given.getExcludes())
                .stream()
                .allMatch(benchmark -> TAKE_A_BATCH.contains(benchmark.getUserClassQName()));
        try {
            Stream<Size> sizes =
                    given.getParameter("size").orElse(List.of()).stream().map(Size::parse);
            return allTakeABatch
                    ? sizes.mapToInt(size -> size.boardsFor(Workloads.CELLS_PER_CALL))
                            .min()
                            .orElse(1)
                    : 1;
        } catch (IllegalArgumentException e) {
            return 1; // the benchmark will explain it
        }
    }
}
