package org.sweepbench.runner;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.board.Cell;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.registry.CoreStrategies;
import org.sweepbench.internal.registry.JvmStrategies;
import org.sweepbench.internal.trace.Counters;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Privacy;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Footprint;
import org.sweepbench.runner.forks.Boards;
import org.sweepbench.runner.forks.Effort;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.runner.probes.PeakMemory;
import org.sweepbench.solutions.trace.Traced;
import org.sweepbench.solutions.trace.Tracer;
import org.sweepbench.solutions.trace.Work;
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

    private final Effort effort;

    WorkCounter(Effort effort) {
        this.effort = effort;
    }

    static boolean applies(Case of) {
        return of.task().is(Benchmark.LARGE_CLICK)
                && of.task().isOnOwnJvm()
                && of.size().cells() <= Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_CELL
                && Footprint.appliesTo(of.contender());
    }

    /** A peak needs the recursion's depth, and the board apart from all else. So a layout of a user's own has none. */
    List<RunFacts.Counts> count(Job job, Boards boards) throws IOException {
        Entrant entrant = job.entrant();
        List<RunFacts.Counts> counts = new ArrayList<>();
        Map<Case, Long> depths = new HashMap<>();
        for (Task task : job.tasks()) {
            Case of = task.by(job.contender());
            Workload workload = boards.first(task);
            if (entrant == null) {
                RunFacts.Counts click =
                        OBSERVABLE.contains(of.contender()) ? observe(of, workload) : uncounted(of, workload, null);
                counts.add(click);
                depths.put(
                        of,
                        of.contender().equals(Contenders.RECURSION)
                                ? Objects.requireNonNullElse(click.peakFrontier(), 0L)
                                : 0L);
            } else if (entrant.hasOwnLayout()) {
                counts.add(uncounted(of, workload, null));
            } else {
                Traced traced = new Tracer(entrant.solution())
                        .count(workload.field(), workload.clicks().get(0), effort.deadline(task));
                counts.add(countsOf(of, workload, traced));
                if (traced.result() != null) {
                    depths.put(of, (long) traced.work().recursionDepth() - 1);
                }
            }
        }
        Map<Case, Long> peaks = PeakMemory.of(job, depths, boards, effort.deadline(job.tasks()));
        return counts.stream()
                .map(click -> click.withPeak(peaks.get(click.of())))
                .toList();
    }

    private static RunFacts.Counts uncounted(Case of, Workload workload, @Nullable String why) {
        return new RunFacts.Counts(of, workload.opens(), null, null, null, why, null);
    }

    private static RunFacts.Counts countsOf(Case of, Workload workload, Traced traced) {
        if (traced.result() == null) {
            return uncounted(
                    of,
                    workload,
                    "has no counts: when traced, it " + Privacy.withoutFolders(String.valueOf(traced.fault())));
        }
        Work work = traced.work();
        return new RunFacts.Counts(
                of,
                workload.opens(),
                work.whole() ? work.reads() : null,
                work.whole() ? work.writes() : null,
                work.recursionDepth() > 1 ? (long) work.recursionDepth() : null,
                work.note().isEmpty() ? null : work.note(),
                null);
    }

    private static RunFacts.Counts observe(Case of, Workload workload) {
        Cell click = workload.clicks().get(0);
        Counters counters = new Counters(of.size().rows(), of.size().cols());
        RevealStrategy strategy =
                Objects.requireNonNull(JvmStrategies.create(counters).get(of.contender()));
        long opened = strategy.reveal(workload.field(), click.row(), click.col());
        if (opened > 0 && counters.writes() == 0) {
            return uncounted(of, workload, "has no counts, since it reports nothing to its observer");
        }
        return new RunFacts.Counts(
                of, opened, counters.reads(), counters.writes(), counters.peakFrontier(), null, null);
    }
}
