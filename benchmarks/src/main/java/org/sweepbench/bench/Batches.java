package org.sweepbench.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Defaults;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;

/**
 * Gives each size of board its own number of clicks to a timed call. JMH has one such number for a whole run, so this
 * makes a run for each benchmark and size, and then puts their results together.
 */
final class Batches {
    private static final Set<String> TAKE_A_BATCH = Set.of(
            LargeClick.class.getName(),
            EveryOpening.class.getName(),
            ObserverCost.class.getName(),
            AllocationCost.class.getName());

    private final CommandLineOptions given;
    private final List<Options> parts = new ArrayList<>();

    Batches(CommandLineOptions given) {
        this.given = given;
        OutputFormat silent = OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT);
        for (BenchmarkListEntry benchmark :
                BenchmarkList.defaultList().find(silent, given.getIncludes(), given.getExcludes())) {
            if (!TAKE_A_BATCH.contains(benchmark.getUserClassQName())) {
                parts.add(only(benchmark).build());
                continue;
            }
            for (String size : given.getParameter("size")
                    .orElse(List.of(benchmark.getParams().get().getOrDefault("size", new String[0])))) {
                parts.add(only(benchmark)
                        .param("size", size)
                        .operationsPerInvocation(Size.parse(size).boardsFor(Workloads.CELLS_PER_CALL))
                        .build());
            }
        }
    }

    /** False if JMH is only to print its help or a list. */
    static boolean measures(CommandLineOptions given) {
        return !(given.shouldHelp()
                || given.shouldList()
                || given.shouldListWithParams()
                || given.shouldListProfilers()
                || given.shouldListResultFormats());
    }

    /** False if one plain run is right: every board is large, or the user has chosen the batch. */
    boolean areNeeded() {
        return measures(given)
                && !given.getOperationsPerInvocation().hasValue()
                && parts.stream()
                        .anyMatch(part -> part.getOperationsPerInvocation().orElse(1) > 1);
    }

    Collection<RunResult> run() throws RunnerException, IOException {
        PrintStream out = given.getOutput().hasValue()
                ? new PrintStream(new FileOutputStream(given.getOutput().get()), true, UTF_8)
                : System.out;
        OutputFormat format =
                OutputFormatFactory.createFormatInstance(out, given.verbosity().orElse(Defaults.VERBOSITY));
        List<RunResult> results = new ArrayList<>();
        for (Options part : parts) {
            results.addAll(new Runner(part, format).run());
            results.sort(RunResult.DEFAULT_SORT_COMPARATOR);
            save(results);
        }
        if (parts.size() > 1) {
            format.endRun(results);
        }
        return results;
    }

    /** Each part has written only its own results to the file. */
    private void save(List<RunResult> results) {
        if (given.getResult().hasValue() || given.getResultFormat().hasValue()) {
            ResultFormatType type = given.getResultFormat().orElse(Defaults.RESULT_FORMAT);
            String usual = Defaults.RESULT_FILE_PREFIX + "." + type.name().toLowerCase(Locale.ROOT);
            ResultFormatFactory.getInstance(type, given.getResult().orElse(usual))
                    .writeOut(results);
        }
    }

    private ChainedOptionsBuilder only(BenchmarkListEntry benchmark) {
        return new OptionsBuilder().parent(given).exclude("^(?!" + Pattern.quote(benchmark.getUsername()) + "$)");
    }
}
