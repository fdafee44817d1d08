package org.sweepbench.runner.turns;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.sweepbench.bench.harness.JmhDefaults;
import org.sweepbench.bench.harness.Revealed;
import org.sweepbench.bench.harness.Work;
import org.sweepbench.platform.call.ObjectFiles;
import org.sweepbench.solutions.confine.Guard;

/**
 * The JMH benchmark of every fork. It holds one contender's boards for all the tasks of a round, and each iteration does
 * the {@link Work} of whichever task it was told to.
 */
public class TurnBenchmark extends JmhDefaults {
    /** Names the file that holds the fork's {@link Assignment}. As a parameter, it would show in profiles' names. */
    public static final String ASSIGNMENT_PROPERTY = "sweepbench.assignment";

    /** The turn that is due. JMH gives a profiler no other way to reach a benchmark. */
    static volatile Order order = Order.to(Order.Kind.REST);

    /** What restoring the boards has allocated in this turn. JMH counts that too, but it is no garbage of a click. */
    static final AtomicLong RESTORING_BYTES = new AtomicLong();

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private IntFunction<Work> works;
    private Work work;

    @Setup(Level.Trial)
    public void readAssignment() throws IOException {
        works = ObjectFiles.read(Path.of(System.getProperty(ASSIGNMENT_PROPERTY)), Assignment.class)
                .works();
    }

    @Setup(Level.Iteration)
    public void chooseWork() {
        work = works.apply(order.task());
    }

    @Setup(Level.Invocation)
    public void restore() {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        work.restore();
        RESTORING_BYTES.addAndGet(THREADS.getCurrentThreadAllocatedBytes() - before);
    }

    @org.openjdk.jmh.annotations.Benchmark
    public void turn(Revealed revealed) {
        revealed.perCell += work.run();
    }

    @TearDown(Level.Invocation)
    public void check() {
        // A solution may have caught what a forbidden call threw.
        Guard.takeRefusal().ifPresent(refusal -> {
            throw new IllegalStateException(refusal.detail() + ", which is forbidden");
        });
        work.check();
    }
}
