package org.sweepbench.bench;

import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * Has unrevealed boards ready before each timed call, and checks them after it.
 *
 * <p>A subclass loads the work. It may read the benchmark's parameters but no other field, because JMH gives a state's
 * set-up another instance of the benchmark than the one that it times.
 */
@State(Scope.Thread)
public abstract class FreshBoards {
    @SuppressWarnings("NullAway.Init") // a subclass loads it before the first call
    Work work;

    final void hold(Work loaded) {
        work = loaded;
        Heap.tenure();
    }

    /** The name of the benchmark method that is run. */
    static String methodOf(BenchmarkParams params) {
        return params.getBenchmark().substring(params.getBenchmark().lastIndexOf('.') + 1);
    }

    @Setup(Level.Invocation)
    public void restore() {
        work.restore();
    }

    @TearDown(Level.Invocation)
    public void check() {
        work.check();
    }
}
