package org.sweepbench.runner.forks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.sweepbench.bench.harness.UnsafeWarning;
import org.sweepbench.platform.call.ObjectFiles;
import org.sweepbench.runner.turns.BoardFiles;
import org.sweepbench.runner.turns.TurnBenchmark;
import org.sweepbench.runner.turns.TurnTaker;

/** What JMH is told about a job's fork. */
final class ForkOptions {
    private ForkOptions() {}

    /** Starts a fork with the options that every fork has, and whatever {@code more} adds. */
    static Fork start(Job job, BoardFiles boards, UnaryOperator<ChainedOptionsBuilder> more)
            throws IOException, ForkEndedException {
        String solution = saveSolution(job, boards.folder());
        List<String> flags =
                new ArrayList<>(UnsafeWarning.flagsFor(job.jvm().facts().jdk()));
        flags.add("-D" + TurnBenchmark.FOLDER_PROPERTY + "=" + boards.folder());
        flags.addAll(job.jvm().args());
        return new Fork(
                port -> more.apply(new OptionsBuilder()
                        .include(Pattern.quote(TurnBenchmark.class.getName()))
                        .param("contender", job.entrant() == null ? job.contender() : TurnBenchmark.SOLUTION)
                        .param("solution", solution)
                        .param("seed", Long.toString(boards.seed()))
                        .forks(1)
                        .jvm(job.jvm().java().toString())
                        .jvmArgs(flags.toArray(String[]::new))
                        .syncIterations(false) // it would make an untimed call while the other threads start
                        .timeout(TimeValue.hours(
                                24)) // a deadline of ours kills a fork, where JMH would only interrupt it
                        .shouldFailOnError(true)
                        .addProfiler(TurnTaker.class, Integer.toString(port))), // first, so that no other sees it wait
                job.jvm().classPath());
    }

    private static String saveSolution(Job job, Path folder) throws IOException {
        if (job.entrant() == null) {
            return "none";
        }
        Path file = Files.createTempFile(folder, "solution", "");
        ObjectFiles.write(file, job.entrant());
        return String.valueOf(file.getFileName());
    }
}
