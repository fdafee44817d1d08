package org.sweepbench.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.sweepbench.bench.harness.BenchmarkDescriptor;
import org.sweepbench.bench.harness.BenchmarkDescriptor.Occasion;
import org.sweepbench.bench.harness.BenchmarkDescriptor.Variant;
import org.sweepbench.bench.harness.JmhDefaults;
import org.sweepbench.bench.harness.Revealed;
import org.sweepbench.bench.harness.Trial;
import org.sweepbench.bench.workload.Workloads;

/**
 * How long does one click on a large opening take?
 *
 * <p>A click changes its board, so every timed call gets unrevealed boards, restored outside the timing with no
 * allocation, and every count is checked. JMH reads the clock around each call, which takes some tens of nanoseconds. So
 * on small boards a call makes many clicks: as many as JMH's operations for an invocation, which {@link Main} sets.
 */
public class LargeClick extends JmhDefaults {
    @Param({"bfs-deque", "adaptive"})
    public String strategy;

    @Param({"open", "sparse", "scattered", "critical", "snake-rows", "snake-columns"})
    public String shape;

    /** A side, or {@code ROWSxCOLS}. */
    @Param(Workloads.USUAL_SIDE)
    public String size;

    @Benchmark
    public void click(FreshBoards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    static final BenchmarkDescriptor DESCRIPTOR = new BenchmarkDescriptor(
            LargeClick.class,
            "One click",
            Occasion.NONE,
            new Variant("click", "one click on a board's largest opening", Trial::clicks));
}
