package org.sweepbench.runner;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.board.Shape;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.internal.registry.CoreStrategies;
import org.sweepbench.internal.registry.JvmStrategies;
import org.sweepbench.internal.trace.Counters;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.Task;
import org.sweepbench.strategy.RevealStrategy;

/** Counts a click's exact work. It runs in the tool's own JVM, between timings, because a timed JVM loads no observer. */
final class WorkCounter {
    private static final Set<String> OBSERVABLE =
            CoreStrategies.create(Observer.IDLE).keySet();
    // The board and a copy, with room for union-find's arrays.
    private static final int HEAP_BYTES_PER_CELL = 32;

    private final long seed;
    private final int @Nullable [][] userBoard;
    private @Nullable Task cachedTask;
    private @Nullable Workload cached;

    WorkCounter(long seed, int @Nullable [][] userBoard) {
        this.seed = seed;
        this.userBoard = userBoard;
    }

    Optional<RunFacts.Counts> count(Case of) {
        if (!of.task().is(Benchmark.LARGE_CLICK)
                || !OBSERVABLE.contains(of.contender())
                || of.size().cells() > Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_CELL) {
            return Optional.empty();
        }
        Workload workload = workload(of);
        Cell click = workload.clicks().get(0);
        Counters counters = new Counters(of.size().rows(), of.size().cols());
        RevealStrategy strategy =
                Objects.requireNonNull(JvmStrategies.create(counters).get(of.contender()));
        long opened = strategy.reveal(Fields.copy(workload.field()), click.row(), click.col());
        return Optional.of(
                new RunFacts.Counts(of, opened, counters.reads(), counters.writes(), counters.peakFrontier()));
    }

    private Workload workload(Case of) {
        if (cached == null || !of.task().equals(cachedTask)) {
            cachedTask = of.task();
            cached = Workloads.largestOpening(
                    userBoard != null && of.shape().equals(Workloads.USER_BOARD)
                            ? userBoard
                            : Shape.named(of.shape())
                                    .field(of.size().rows(), of.size().cols(), seed));
        }
        return cached;
    }
}
