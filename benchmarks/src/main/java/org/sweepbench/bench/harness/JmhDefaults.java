package org.sweepbench.bench.harness;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * What the benchmarks share. Each contender runs in a JVM of its own, because strategies that share one pollute each other's
 * JIT profiles. Each gets three, because one JVM's luck in compilation can be a fifth of its time.
 *
 * <p>The system maps a page of the heap when it is first written, which can halve the speed of a contender that allocates.
 * A program pays that once, but a short benchmark would pay it throughout. So the heap is touched at the start.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(value = 3, jvmArgsPrepend = "-XX:+AlwaysPreTouch")
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public abstract class JmhDefaults {
    @Param("1")
    public long seed;
}
