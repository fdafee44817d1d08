package org.sweepbench.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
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
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.harness.BenchmarkDescriptor;
import org.sweepbench.bench.harness.RecursionStack;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;

/**
 * Gives each benchmark and size of board its own options, such as the number of clicks to a timed call. JMH has one set of
 * options for a whole run, so this makes a run for each, and then puts their results together.
 */
final class Batches {

    private final CommandLineOptions given;
    private final List<Options> parts = new ArrayList<>();

    Batches(CommandLineOptions given) {
        this.given = given;
        OutputFormat silent = OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT);
        for (BenchmarkListEntry benchmark :
                BenchmarkList.defaultList().find(silent, given.getIncludes(), given.getExcludes())) {
            Optional<BenchmarkDescriptor> descriptor = Benchmarks.of(benchmark.getUsername());
            String[] sizes = benchmark.getParams().orElse(Map.of()).get("size");
            if (descriptor.isEmpty() || sizes == null) {
                parts.add(only(benchmark)
                        .jvmArgsAppend(flags().toArray(String[]::new))
                        .build());
                continue;
            }
            for (String size : given.getParameter("size").orElse(List.of(sizes))) {
                parts.add(optionsOf(
                        descriptor.get(), Size.parse(size), only(benchmark).param("size", size)));
            }
        }
    }

    private Options optionsOf(BenchmarkDescriptor descriptor, Size size, ChainedOptionsBuilder options) {
        List<String> flags = flags();
        descriptor.configure(options, flags, size);
        return options.jvmArgsAppend(flags.toArray(String[]::new))
                .operationsPerInvocation(
                        given.getOperationsPerInvocation().orElse(descriptor.batch(size, Workloads.CELLS_PER_CALL)))
                .build();
    }

    /** The user's flags for the forks, after a deep stack if a contender needs one. */
    private List<String> flags() {
        List<String> flags = new ArrayList<>(given.getJvmArgsAppend().orElse(List.of()));
        if (given.getParameter("strategy").orElse(List.of()).stream().anyMatch(Classic::needsADeepStack)) {
            flags.add(0, RecursionStack.DEEPEST);
        }
        return flags;
    }

    /** False if JMH is only to print its help or a list. */
    static boolean measures(CommandLineOptions given) {
        return !(given.shouldHelp()
                || given.shouldList()
                || given.shouldListWithParams()
                || given.shouldListProfilers()
                || given.shouldListResultFormats());
    }

    /** True if there is nothing to measure, and so it is for JMH to answer. */
    boolean isEmpty() {
        return !measures(given) || parts.isEmpty();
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
