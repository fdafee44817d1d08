package org.sweepbench.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.experiment.BfsReusingCells;
import org.sweepbench.bench.harness.BenchmarkDescriptor;
import org.sweepbench.bench.harness.BenchmarkDescriptor.Occasion;
import org.sweepbench.bench.harness.BenchmarkDescriptor.Variant;
import org.sweepbench.bench.harness.JmhDefaults;
import org.sweepbench.bench.harness.Revealed;
import org.sweepbench.bench.harness.Trial;

/**
 * Does it cost a BFS anything to make an object for every cell?
 *
 * <p>It races a copy of itself that uses its objects again. A queue of {@code int}s would not tell, since that changes the
 * container too.
 */
public class AllocationCost extends JmhDefaults {
    @Param({"open", "scattered"})
    public String shape;

    @Param("250")
    public String size;

    @Benchmark
    public void newCells(FreshBoards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    @Benchmark
    public void reusedCells(FreshBoards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    static final BenchmarkDescriptor DESCRIPTOR = new BenchmarkDescriptor.Experiment(
            AllocationCost.class,
            "The cost of an object for each cell",
            Occasion.CLASSICS,
            new Variant("newCells", "BFS makes a new object for each cell", Trial::clicks),
            new Variant(
                    "reusedCells",
                    "cells' objects used again, in place of new ones",
                    trial -> trial.clicksBy(Contenders.of(new BfsReusingCells()))));
}
