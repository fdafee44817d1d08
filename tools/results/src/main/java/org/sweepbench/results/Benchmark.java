package org.sweepbench.results;

import java.util.Map;
import org.sweepbench.bench.HugeBoard;
import org.sweepbench.bench.ObserverCost;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.platform.message.Text;

/**
 * One of the JMH benchmarks. This is no enum, because a user may add a benchmark of their own and report on it.
 *
 * @param name its class and method, such as {@code LargeClick.click}
 */
public record Benchmark(String name) {
    public static final Benchmark LARGE_CLICK = new Benchmark("LargeClick.click");
    public static final Benchmark EXPERT_BOARDS = new Benchmark("SmallClick.expertBoards");
    public static final Benchmark LARGE_BOARD = new Benchmark("SmallClick.largeBoard");
    public static final Benchmark SET_UP = new Benchmark("EveryOpening.setUp");
    public static final Benchmark EVERY_CLICK = new Benchmark("EveryOpening.clicks");
    public static final Benchmark HUGE_GENERATE = new Benchmark("HugeBoard.generate");
    public static final Benchmark HUGE_REVEAL = new Benchmark("HugeBoard.reveal");
    public static final Benchmark WITH_HOOKS = new Benchmark("ObserverCost.withHooks");
    public static final Benchmark WITHOUT_HOOKS = new Benchmark("ObserverCost.withoutHooks");

    private static final String PACKAGE = "org.sweepbench.bench.";

    static Benchmark ofJmhName(String jmhName) {
        if (!jmhName.startsWith(PACKAGE)) {
            throw new IllegalArgumentException(
                    "holds " + Text.quote(jmhName) + ", which is not a Sweepbench benchmark");
        }
        return new Benchmark(jmhName.substring(PACKAGE.length()));
    }

    /** The name of its class. The methods of one class are measured in the same rounds. */
    public String className() {
        return name.replaceFirst("\\.[^.]*$", "");
    }

    public boolean isOf(Class<?> type) {
        return className().equals(type.getSimpleName());
    }

    public String jmhName() {
        return PACKAGE + name;
    }

    /** The case that JMH's parameters stand for. What this benchmark fixes, and takes as no parameter, is filled in. */
    Case caseOf(Map<String, String> params) {
        boolean huge = isOf(HugeBoard.class);
        boolean hooks = isOf(ObserverCost.class);
        String shape = params.getOrDefault("shape", huge ? "scattered" : "expert");
        Size size = params.containsKey("size") ? Size.parse(params.get("size")) : Workloads.EXPERT_GAME;
        return new Task(this, shape, size)
                .by(params.getOrDefault(
                        "strategy", huge ? Contenders.PACKED : hooks ? Contenders.REFERENCE : "unnamed"));
    }
}
