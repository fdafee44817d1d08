package org.sweepbench.runner;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.board.Cell;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.registry.CoreStrategies;
import org.sweepbench.internal.registry.JvmStrategies;
import org.sweepbench.internal.trace.Counters;
import org.sweepbench.platform.call.ChildCall;
import org.sweepbench.platform.message.Text;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Privacy;
import org.sweepbench.results.RunLog;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Footprint;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.runner.probes.PeakProbe;
import org.sweepbench.solutions.trace.FieldWork;
import org.sweepbench.solutions.trace.Traced;
import org.sweepbench.solutions.trace.Tracer;
import org.sweepbench.strategy.RevealStrategy;

/**
 * Counts a click's exact work and its peak memory, between timings. A strategy reports to an observer in the tool's own JVM, and a user's
 * solution is traced in a child JVM. So the JVMs that are timed load neither an observer nor a rewritten class.
 */
final class WorkCounter {
    private static final Set<String> OBSERVABLE =
            CoreStrategies.create(DetailObserver.IDLE).keySet();
    // The board, with ample room for union-find's arrays.
    private static final int HEAP_BYTES_PER_CELL = 32;

    // Code that is not yet compiled allocates what the compiler would leave out.
    private static final int GARBAGE_MARGIN = 2;

    private WorkCounter() {}

    static boolean applies(Case of) {
        return of.task().is(Benchmark.LARGE_CLICK) && of.task().isOnOwnJvm() && Footprint.appliesTo(of.contender());
    }

    /** {@code garbageBytes} is the most that one of the job's clicks was seen to allocate. */
    static List<RunLog.Counts> count(Job job, double garbageBytes) throws IOException {
        String contender = job.assignment().contender();
        List<Task> tasks = job.assignment().tasks();
        if (tasks.stream()
                .anyMatch(task -> task.size().cells() > Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_CELL)) {
            String why = "has no counts or peak memory, since a board is too large for the tool's own heap";
            return tasks.stream()
                    .map(task -> new RunLog.Counts(task.by(contender), null, null, null, null, why, null))
                    .toList();
        }
        List<RunLog.Counts> counts = new ArrayList<>();
        for (Task task : tasks) {
            counts.add(count(job, task.by(contender)));
        }
        boolean recurses = job.assignment().entrant() != null || Classic.RECURSION.isRunBy(contender);
        List<Long> depths = counts.stream()
                .map(click -> recurses ? Objects.requireNonNullElse(click.peakFrontier(), 0L) : 0L)
                .toList();
        try {
            Iterator<Long> peaks = LongStream.of(PeakProbe.of(job, depths, (long) (GARBAGE_MARGIN * garbageBytes)))
                    .iterator();
            counts.replaceAll(click -> click.withPeak(peaks.next()));
        } catch (ChildCall.NoAnswerException e) {
            String cause = Privacy.withoutFolders(Text.oneLine(String.valueOf(e.getMessage())));
            counts.replaceAll(click -> click.withNote("has no peak memory: " + cause));
        }
        return counts;
    }

    private static RunLog.Counts count(Job job, Case of) throws IOException {
        Workload workload = job.assignment().boards().load(of.task()).get(0);
        Entrant entrant = job.assignment().entrant();
        if (entrant == null) {
            String strategy = Classic.of(of.contender()).map(Classic::strategy).orElse(of.contender());
            return OBSERVABLE.contains(strategy) ? observe(of, strategy, workload) : uncounted(of, workload, null);
        }
        if (entrant.hasOwnLayout()) {
            return uncounted(
                    of, workload, "has a layout of its own, so its peak includes its board, and no call stack");
        }
        Traced traced = new Tracer(entrant.solution())
                .count(workload.field(), workload.clicks().get(0), job.deadline(of.task()));
        if (traced.result() == null) {
            return uncounted(
                    of,
                    workload,
                    "has no counts: when traced, it " + Privacy.withoutFolders(String.valueOf(traced.fault())));
        }
        FieldWork work = traced.work();
        return new RunLog.Counts(
                of,
                workload.opens(),
                work.whole() ? work.reads() : null,
                work.whole() ? work.writes() : null,
                work.recursionDepth() > 1 ? (long) work.recursionDepth() : null,
                work.note().isEmpty() ? null : work.note(),
                null);
    }

    private static RunLog.Counts uncounted(Case of, Workload workload, @Nullable String why) {
        return new RunLog.Counts(of, workload.opens(), null, null, null, why, null);
    }

    private static RunLog.Counts observe(Case of, String name, Workload workload) {
        Cell click = workload.clicks().get(0);
        Counters counters = new Counters(of.size().rows(), of.size().cols());
        RevealStrategy strategy =
                Objects.requireNonNull(JvmStrategies.create(counters).get(name));
        long opened = strategy.reveal(workload.field(), click.row(), click.col());
        if (opened > 0 && counters.writes() == 0) {
            return uncounted(of, workload, "has no counts, since it reports nothing to its observer");
        }
        return new RunLog.Counts(of, opened, counters.reads(), counters.writes(), counters.peakFrontier(), null, null);
    }
}
