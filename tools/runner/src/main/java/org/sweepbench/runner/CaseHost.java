package org.sweepbench.runner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.sweepbench.checker.child.ChildJvm;
import org.sweepbench.results.Case;
import org.sweepbench.results.Json;

/** The JVM in which JMH runs one case, so that a case that hangs can be killed alone. It works in its current folder. */
public final class CaseHost {
    static final String JOB = "job.json";
    static final String RESULT = "result.json";
    static final String CAUSE = "cause.txt";

    record Job(Case of, Effort effort, List<String> inputFlags) {}

    private CaseHost() {}

    public static void main(String[] args) throws IOException {
        ChildJvm.endWithParent();
        Job job = Json.MAPPER.readValue(Path.of(JOB).toFile(), Job.class);
        try {
            new Runner(options(job).build()).run();
        } catch (RunnerException e) {

            Files.writeString(Path.of(CAUSE), describe(innermost(e)));
        }
    }

    private static ChainedOptionsBuilder options(Job job) {
        Effort effort = job.effort();
        List<String> jvmArgs = new ArrayList<>(effort.jvmArgs());
        jvmArgs.addAll(job.inputFlags());
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(job.of().task().benchmark().jmhName()) + "$")
                .param("strategy", job.of().contender())
                .param("shape", job.of().shape())
                .param("size", job.of().size().toString())
                .param("seed", Long.toString(effort.seed()))
                .forks(effort.forks())
                .jvmArgs(jvmArgs.toArray(String[]::new))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .resultFormat(ResultFormatType.JSON)
                .result(RESULT);
        if (effort.millis() > 0) {
            options.warmupIterations(effort.warmups())
                    .warmupTime(TimeValue.milliseconds(effort.millis()))
                    .measurementIterations(effort.iterations())
                    .measurementTime(TimeValue.milliseconds(effort.millis()));
        }
        return options;
    }

    /** JMH wraps what a benchmark threw as a cause, and then as a suppressed exception. */
    private static Throwable innermost(Throwable failure) {
        Throwable inner = failure.getSuppressed().length > 0 ? failure.getSuppressed()[0] : failure.getCause();
        return inner == null || !failure.getClass().getName().startsWith("org.openjdk.jmh")
                ? failure
                : innermost(inner);
    }

    private static String describe(Throwable failure) {
        String message = failure.getMessage();
        if (failure instanceof OutOfMemoryError) {
            return "ran out of memory; try a larger heap, as in --jvm-arg=-Xmx8g";
        }
        if (failure instanceof StackOverflowError) {
            return "overflowed the stack";
        }
        boolean ours = failure instanceof IllegalArgumentException || failure instanceof IllegalStateException;
        return ours && message != null ? message : failure.toString();
    }
}
