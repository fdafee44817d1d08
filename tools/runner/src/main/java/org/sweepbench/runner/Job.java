package org.sweepbench.runner;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.HugeBoard;
import org.sweepbench.bench.SmallClick;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Task;

/**
 * A case, and what its fork needs.
 *
 * @param entrant the user's solution, if that is the contender
 * @param control whether this is the second JVM for a case, which only shows how far two of the same differ
 */
record Job(Case of, Jvm jvm, @Nullable Entrant entrant, boolean control) {

    private static final int CELLS_IF_OPENINGS_ARE_SMALL = 8 * Workloads.CELLS_PER_CALL;

    static Job of(Case of, Jvm jvm, List<Entrant> entrants) {
        return new Job(
                of,
                jvm,
                entrants.stream()
                        .filter(entrant -> entrant.label().equals(of.contender()))
                        .findAny()
                        .orElse(null),
                false);
    }

    Job asControl() {
        return new Job(of, jvm, entrant, true);
    }

    /**
     * How many boards a timed call takes: enough for reading the clock not to matter, and few enough for a turn to be
     * short. Nothing if the benchmark sets that itself.
     */
    OptionalInt batch() {
        Task task = of.task();
        if (task.benchmark().isOf(SmallClick.class) || task.benchmark().isOf(HugeBoard.class)) {
            return OptionalInt.empty();
        }
        boolean mayOpenLittle = task.is(Benchmark.LARGE_CLICK) && !Workloads.LARGE_SHAPES.contains(task.shape());
        int cells = entrant != null && entrant.slow()
                ? Entrant.CELLS_IF_SLOW
                : mayOpenLittle ? CELLS_IF_OPENINGS_ARE_SMALL : Workloads.CELLS_PER_CALL;
        return OptionalInt.of(task.size().boardsFor(cells));
    }
}
