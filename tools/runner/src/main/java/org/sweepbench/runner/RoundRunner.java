package org.sweepbench.runner;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.sweepbench.bench.workload.SavedWorkloads;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.UserBoard;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Task;

/**
 * Runs a round: a fresh JVM for each job, and then short turns in which one is measured while the others wait.
 *
 * <p>A shared machine's speed changes by tens of percent within seconds. JVMs that run one after another meet different
 * machines, and JVMs that alternate every few tens of milliseconds meet the same one.
 *
 * @param scratch the folder that holds the user's board, and takes the user's solutions
 */
record RoundRunner(Effort effort, Profilers profilers, Path scratch, Interruption interruption) {
    private static final int FORKS_TO_REPAY_AN_ARCHIVE = 16;
    // A larger board might not fit in this JVM, whose heap the user has not chosen.
    private static final long MOST_SAVED_CELLS = Runtime.getRuntime().maxMemory() / 32;
    private static final String OWN_FLAG = "-Dsweepbench.";

    /** How one job ended: with its element of JMH's JSON, or else with a cause. */
    record Outcome(Job job, @Nullable ObjectNode element, String cause) {
        double nanos() {
            return Objects.requireNonNull(element).at("/primaryMetric/score").asDouble();
        }
    }

    /** Each job's outcome, in order, or none if the round was interrupted. Rounds are numbered from 1. */
    List<Outcome> run(List<Job> jobs, int round) throws IOException {
        // No contender always starts first, or always follows the same other one.
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, jobs.size()).boxed().toList());
        Collections.shuffle(order, new Random(effort.seed() + (round + 1) / 2));
        if (round % 2 == 0) {
            Collections.reverse(order);
        }
        List<Fork> forks = new ArrayList<>();

        try {
            for (int i = 0; i < jobs.size() && !interruption.happened(); i++) {
                Job job = jobs.get(order.get(i));
                List<String> flags = flags(job);
                forks.add(new Fork(
                        port -> options(job, flags, port, round), job.jvm().classPath(), effort.deadline(job.of())));
                warmUp(forks, i);
            }
            takeTurns(forks, new SameCore(round));

            List<Outcome> outcomes = new ArrayList<>();
            for (int i = 0; i < jobs.size() && !interruption.happened(); i++) {
                outcomes.add(outcome(jobs.get(i), forks.get(order.indexOf(i)), round));
            }
            boolean failed = outcomes.stream().anyMatch(outcome -> outcome.element() == null);
            return (failed ? interruption.isComing() : interruption.happened()) ? List.of() : outcomes;
        } finally {
            forks.forEach(Fork::close);
        }
    }

    /** Makes a large click's boards here, so that each fork need only read them. */
    void saveBoards(Task task) throws IOException {
        if (task.is(Benchmark.LARGE_CLICK)
                && !task.shape().equals(Workloads.USER_BOARD)
                && task.size().cells() <= MOST_SAVED_CELLS) {
            SavedWorkloads.save(task.shape(), task.size(), effort.seed(), scratch);
        }
    }

    /**
     * The same Java, with an archive of the classes that a fork loads. A fork spends half a second loading JMH, and far
     * less with the archive, which one brief fork writes as it exits. If Java cannot write one, or too few forks will
     * follow to repay it, it goes without.
     *
     * <p>That fork runs without the JIT. JDK 17 archives a method's mark that it is waiting to be compiled, and no JVM that
     * loads the archive then compiles it (JDK-8306460).
     */
    Jvm withClassArchive(Jvm jvm, long forksToFollow) throws IOException {
        if (forksToFollow < FORKS_TO_REPAY_AN_ARCHIVE) {
            return jvm;
        }
        Path archive = Files.createTempDirectory(scratch, "classes").resolve("fork.jsa");
        Case brief = new Task(Benchmark.LARGE_CLICK, "scattered", new Size(1024, 1024)).by("adaptive");
        saveBoards(brief.task());
        new RoundRunner(new Effort(1, 1, 1, 1, effort.seed(), null), Profilers.NONE, scratch, interruption)
                .run(List.of(Job.of(brief, jvm.with("-Xint", "-XX:ArchiveClassesAtExit=" + archive), List.of())), 1);
        return Files.exists(archive) ? jvm.with("-XX:SharedArchiveFile=" + archive) : jvm;
    }

    private void takeTurns(List<Fork> forks, SameCore core) {
        for (int i = forks.size(); i < effort.warmups() * forks.size(); i++) {
            warmUp(forks, i);
        }
        forks.forEach(Fork::endTurn);

        // The order reverses each time, so that a steady drift in the machine's speed favours no one.
        List<Fork> order = new ArrayList<>(forks);
        for (int turn = 0; turn < effort.turns(); turn++) {
            for (Fork fork : order) {
                fork.startTurn(core);
                fork.endTurn();
            }
            Collections.reverse(order);
        }
    }

    /** Starts the n-th of all the warm-up turns. Those are not measured, so each core can have one. */
    private static void warmUp(List<Fork> forks, int n) {
        int cores = Runtime.getRuntime().availableProcessors();
        if (n >= cores) {
            forks.get((n - cores) % forks.size()).endTurn();
        }
        forks.get(n % forks.size()).startTurn();
    }

    private List<String> flags(Job job) throws IOException {
        List<String> flags = new ArrayList<>(job.jvm().ownArgs());
        flags.addAll(job.jvm().args());
        flags.add("-D" + UserBoard.FOLDER_PROPERTY + "=" + scratch);
        if (job.entrant() != null) {
            flags.add(EntrantSource.flagFor(job.entrant(), scratch));
        }
        return flags;
    }

    private ChainedOptionsBuilder options(Job job, List<String> flags, int port, int round) {
        Case of = job.of();
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(of.task().benchmark().jmhName()) + "$")
                .param("strategy", job.entrant() == null ? of.contender() : Entrant.PARAMETER)
                .param("shape", of.shape())
                .param("size", of.size().toString())
                .param("seed", Long.toString(effort.seed()))
                .forks(1)
                .jvm(job.jvm().java().toString())
                .jvmArgs(flags.toArray(String[]::new))
                .warmupIterations(effort.warmups())
                .warmupTime(TimeValue.milliseconds(effort.warmupMillis(of)))
                .measurementIterations(effort.turns())
                .measurementTime(TimeValue.milliseconds(effort.turnMillis()))
                .shouldFailOnError(true)
                .addProfiler(TurnTaker.class, Integer.toString(port)); // first, so that no other sees the waiting
        if (job.jvm().facts().flags().stream().anyMatch(flag -> flag.startsWith("-Xmx"))) {
            options.jvmArgsPrepend(); // drops a benchmark's own heap size, which would beat one from the environment
        }
        job.batch().ifPresent(options::operationsPerInvocation);
        profilers.of(job, round).forEach(profiler -> options.addProfiler(profiler.getKlass(), profiler.getOpts()));
        return options;
    }

    private Outcome outcome(Job job, Fork fork, int round) throws IOException {
        profilers.keep(job, round, fork.output());
        ObjectNode element = fork.element().orElse(null);
        if (element == null) {
            return new Outcome(job, null, fork.cause());
        }
        if (job.entrant() != null) {
            element.withObjectProperty("params").put("strategy", job.of().contender());
        }
        // Results are made to be shared, so they name no folder of this machine. They do name the environment's flags.
        List<String> given = Stream.concat(job.jvm().ownArgs().stream(), job.jvm().args().stream())
                .toList();
        ArrayNode flags = element.put("jvm", "java").withArray("jvmArgs");
        flags.removeIf(flag -> flag.asText().startsWith(OWN_FLAG) || given.contains(flag.asText()));
        job.jvm().facts().flags().forEach(flags::add);
        element.withObjectProperty("secondaryMetrics")
                .properties()
                .removeIf(metric -> !metric.getKey().matches("perCell|gc\\..*"));
        return new Outcome(job, element, "");
    }
}
