package org.sweepbench.runner.turns;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.harness.JmhDefaults;
import org.sweepbench.bench.harness.Revealed;
import org.sweepbench.bench.harness.Work;
import org.sweepbench.platform.call.ObjectFiles;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.solutions.confine.Guard;

/**
 * The JMH benchmark of every fork. It holds one contender's boards for all the tasks of a round, and each iteration does
 * the {@link Work} of whichever task it was told to.
 */
public class TurnBenchmark extends JmhDefaults {
    /** The {@link #contender} that stands for the solution in the file {@link #solution}. */
    public static final String SOLUTION = "solution";

    /** Names the folder of that file and of the {@link BoardFiles}. As a parameter, it would show in profiles' names. */
    public static final String FOLDER_PROPERTY = "sweepbench.inputs";

    /** The turn that is due. JMH gives a profiler no other way to reach a benchmark. */
    static volatile Order order = Order.to(Order.Kind.REST);

    /** What restoring the boards has allocated in this turn. JMH counts that too, but it is no garbage of a click. */
    static final AtomicLong RESTORING_BYTES = new AtomicLong();

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Param("")
    public String contender;

    @Param("")
    public String solution;

    private final Map<String, Work> loaded = new HashMap<>();
    private Supplier<Contender> raced;
    private Work work;

    @Setup(Level.Trial)
    public void findContender() throws IOException {
        Entrant entrant =
                contender.equals(SOLUTION) ? ObjectFiles.read(folder().resolve(solution), Entrant.class) : null;
        raced = Loading.once(() -> Loading.contender(contender, entrant));
    }

    @Setup(Level.Iteration)
    public void chooseWork() {
        Work held = loaded.get(order.subject());
        work = held == null ? Loading.work(raced, order, new BoardFiles(folder(), seed)) : held;
        loaded.put(order.subject(), work);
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

    private static Path folder() {
        return Path.of(System.getProperty(FOLDER_PROPERTY));
    }
}
