package org.sweepbench.runner.turns;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.sweepbench.bench.Revealed;
import org.sweepbench.bench.Settings;
import org.sweepbench.bench.Work;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.platform.jvm.ObjectFiles;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.solutions.confine.Guard;

/**
 * The JMH benchmark of every fork. It holds one contender's boards for all the tasks of a round, and each iteration does
 * the {@link Work} of whichever task it was told to.
 */
public class TurnBenchmark extends Settings {
    /** The {@link #contender} that stands for the solution in the file {@link #solution}. */
    public static final String SOLUTION = "solution";

    /** Names the folder of that file and of the {@link BoardFiles}. As a parameter, it would show in profiles' names. */
    public static final String FOLDER_PROPERTY = "sweepbench.inputs";

    /** The turn that is due. JMH gives a profiler no other way to reach a benchmark. */
    static volatile Order order = Order.to(Order.Kind.REST);

    @Param("")
    public String contender;

    @Param("")
    public String solution;

    private final Map<String, Work> loaded = new HashMap<>();
    private Contender raced;
    private Work work;

    @Setup(Level.Trial)
    public void findContender() throws IOException {
        raced = Loading.contender(
                contender,
                contender.equals(SOLUTION) ? ObjectFiles.read(folder().resolve(solution), Entrant.class) : null);
    }

    @Setup(Level.Iteration)
    public void chooseWork() throws IOException {
        Work held = loaded.get(order.subject());
        work = held == null ? Loading.work(raced, order, new BoardFiles(folder(), seed)) : held;
        loaded.put(order.subject(), work);
    }

    @Setup(Level.Invocation)
    public void restore() {
        work.restore();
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
