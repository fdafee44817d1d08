package org.sweepbench.runner.plan;

import java.util.List;
import java.util.LongSummaryStatistics;
import org.sweepbench.results.Case;
import org.sweepbench.results.Task;

/**
 * The memory that a round has, and a guess at what its forks need. All figures are in bytes.
 *
 * @param forAll what all the forks may take together
 * @param heapAtStart the heap that a fork has from its start
 * @param mostHeap the heap that it can grow to
 */
public record Memory(long forAll, long heapAtStart, long mostHeap) {
    private static final long PER_JVM = 300L << 20;
    // A board is held twice, as the original and the copy that is clicked.
    private static final int HELD_PER_CELL = 8;
    // While one is clicked, there is also a queue or a stack, and garbage.
    private static final int WORKING_PER_CELL = 32;

    /** The heap that each of a round's forks may have: its share of the memory, or ample room for its boards. */
    public long heapOfEach(List<Case> cases, int forks) {
        return Math.max(forAll / forks, largestHeap(cases) * 3 / 2);
    }

    long forksThatFit(List<Case> cases) {
        return forAll / Math.max(heapAtStart, PER_JVM + largestHeap(cases));
    }

    boolean fitsInAHeap(List<Case> cases) {
        return largestHeap(cases) <= mostHeap;
    }

    private static long largestHeap(List<Case> cases) {
        return Group.byFork(cases).stream()
                .mapToLong(own -> {
                    LongSummaryStatistics cells =
                            own.stream().mapToLong(of -> cells(of.task())).summaryStatistics();
                    return HELD_PER_CELL * cells.getSum() + WORKING_PER_CELL * cells.getMax();
                })
                .max()
                .orElse(0);
    }

    private static long cells(Task task) {
        return task.benchmark().descriptor().orElseThrow().cellsHeld(task.size());
    }
}
