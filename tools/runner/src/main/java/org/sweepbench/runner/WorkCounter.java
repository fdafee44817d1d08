package org.sweepbench.runner;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.board.Shape;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.registry.CoreStrategies;
import org.sweepbench.internal.registry.JvmStrategies;
import org.sweepbench.internal.trace.Counters;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Privacy;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.Task;
import org.sweepbench.runner.forks.Effort;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.solutions.trace.Traced;
import org.sweepbench.solutions.trace.Tracer;
import org.sweepbench.solutions.trace.Work;
import org.sweepbench.strategy.RevealStrategy;

/**
 * Counts a click's exact work, between timings. A strategy reports to an observer in the tool's own JVM, and a user's
 * solution is traced in a child JVM. So the JVMs that are timed load neither an observer nor a rewritten class.
 */
final class WorkCounter {
    private static final Set<String> OBSERVABLE =
            CoreStrategies.create(DetailObserver.IDLE).keySet();
    // The board and a copy, with room for union-find's arrays.
    private static final int HEAP_BYTES_PER_CELL = 32;

    private final Effort effort;
    private final long seed;
    private final List<Entrant> solutions;
    private final int @Nullable [][] userBoard;
    private @Nullable Task cachedTask;
    private @Nullable Workload cached;

    WorkCounter(Effort effort, long seed, List<Entrant> solutions, int @Nullable [][] userBoard) {
        this.effort = effort;
        this.seed = seed;
        this.solutions = solutions;
        this.userBoard = userBoard;
    }

    Optional<RunFacts.Counts> count(Case of) {
        if (!of.task().is(Benchmark.LARGE_CLICK)
                || of.size().cells() > Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_CELL) {
            return Optional.empty();
        }
        return OBSERVABLE.contains(of.contender())
                ? Optional.of(observe(of))
                : solutions.stream()
                        .filter(entrant -> entrant.label().equals(of.contender()))
                        .findAny()
                        .map(entrant -> trace(of, entrant));
    }

    private RunFacts.Counts trace(Case of, Entrant entrant) {
        Workload workload = workload(of);
        Traced traced = new Tracer(entrant.solution())
                .count(workload.field(), workload.clicks().get(0), effort.deadline(of.task()));
        if (traced.result() == null) {
            return new RunFacts.Counts(
                    of,
                    workload.opens(),
                    null,
                    null,
                    null,
                    "has no counts: when traced, it " + Privacy.withoutFolders(String.valueOf(traced.fault())));
        }
        Work work = traced.work();
        return new RunFacts.Counts(
                of,
                workload.opens(),
                work.whole() ? work.reads() : null,
                work.whole() ? work.writes() : null,
                work.recursionDepth() > 1 ? (long) work.recursionDepth() : null,
                work.note().isEmpty() ? null : work.note());
    }

    private RunFacts.Counts observe(Case of) {
        Workload workload = workload(of);
        Cell click = workload.clicks().get(0);
        Counters counters = new Counters(of.size().rows(), of.size().cols());
        RevealStrategy strategy =
                Objects.requireNonNull(JvmStrategies.create(counters).get(of.contender()));
        long opened = strategy.reveal(Fields.copy(workload.field()), click.row(), click.col());
        if (opened > 0 && counters.writes() == 0) {
            return new RunFacts.Counts(
                    of, opened, null, null, null, "has no counts, since it reports nothing to its observer");
        }
        return new RunFacts.Counts(of, opened, counters.reads(), counters.writes(), counters.peakFrontier(), null);
    }

    private Workload workload(Case of) {
        if (cached == null || !of.task().equals(cachedTask)) {
            cachedTask = of.task();
            cached = Workloads.largestOpening(
                    userBoard != null && of.shape().equals(Task.USER_BOARD)
                            ? userBoard
                            : Shape.named(of.shape())
                                    .field(of.size().rows(), of.size().cols(), seed));
        }
        return cached;
    }
}
