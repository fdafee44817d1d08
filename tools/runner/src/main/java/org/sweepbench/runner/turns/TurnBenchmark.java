package org.sweepbench.runner.turns;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.sweepbench.bench.EveryOpening;
import org.sweepbench.bench.HugeBoard;
import org.sweepbench.bench.LargeClick;
import org.sweepbench.bench.ObserverCost;
import org.sweepbench.bench.Revealed;
import org.sweepbench.bench.Settings;
import org.sweepbench.bench.SmallClick;
import org.sweepbench.bench.Work;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Task;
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
    public void findContender() throws IOException, ClassNotFoundException {
        if (contender.equals(SOLUTION)) {
            try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(folder().resolve(solution)))) {
                raced = new SolutionContender((Entrant) in.readObject());
            }
        } else {
            raced = Contenders.named(contender);
        }
    }

    @Setup(Level.Iteration)
    public void chooseWork() throws IOException {
        Work held = loaded.get(order.subject());
        work = held == null ? load(order.task(), order.batch()) : held;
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

    private Work load(Task task, int batch) throws IOException {
        if (task.is(Benchmark.EXPERT_BOARDS)) {
            return SmallClick.onExpertBoards(raced, seed, batch);
        }
        if (task.is(Benchmark.LARGE_BOARD)) {
            return SmallClick.onLargeBoard(raced, task.size(), seed, batch);
        }
        if (task.is(Benchmark.HUGE_GENERATE)) {
            return HugeBoard.generating(task.size(), seed);
        }
        if (task.is(Benchmark.HUGE_REVEAL)) {
            return new HugeBoard.Revealing(task.size(), seed);
        }
        if (task.is(Benchmark.EVERY_CLICK)) {
            return EveryOpening.clicking(raced, Workloads.everyOpening(task.shape(), task.size(), seed), batch);
        }
        List<Workload> workloads = new BoardFiles(folder(), seed).load(task);
        if (task.is(Benchmark.SET_UP)) {
            return EveryOpening.preparing(raced, workloads, batch);
        }
        return LargeClick.work(task.is(Benchmark.WITHOUT_HOOKS) ? ObserverCost.bfs(false) : raced, workloads, batch);
    }
}
