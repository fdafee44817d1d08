package org.sweepbench.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.harness.UnsafeWarning;

/**
 * JMH's own command line, with the defaults that annotations cannot express: every strategy in the registry, the
 * allocation profiler, only {@link LargeClick} unless a benchmark is named, and the {@link Batches}.
 */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        UnsafeWarning.quietThisJvm();
        String[] all = args;
        try {
            all = withDefaults(args).toArray(String[]::new);
            Batches batches = new Batches(new CommandLineOptions(all));
            if (!batches.isEmpty()) {
                batches.run();
                return;
            }
        } catch (CommandLineOptionException e) {
            // JMH will explain it.
        } catch (RunnerException | IllegalArgumentException e) {
            System.err.println("ERROR: " + e.getMessage());
            System.exit(1);
        }
        org.openjdk.jmh.Main.main(all);
    }

    static List<String> withDefaults(String... args) throws CommandLineOptionException {
        CommandLineOptions given = new CommandLineOptions(args);
        List<String> all = new ArrayList<>(List.of(args));
        if (given.getIncludes().isEmpty() && Batches.measures(given)) {
            all.add(0, LargeClick.class.getSimpleName());
        }
        if (!given.getParameter("strategy").hasValue()) {
            all.addAll(List.of("-p", "strategy=" + String.join(",", Contenders.own())));
        }
        if (given.getProfilers().isEmpty()) {
            all.addAll(List.of("-prof", "gc"));
        }
        if (!given.getJvm().hasValue() && !given.getJvmArgsAppend().hasValue()) {
            UnsafeWarning.flagsFor(Runtime.version().feature()).forEach(flag -> all.add("-jvmArgsAppend=" + flag));
        }
        return all;
    }
}
