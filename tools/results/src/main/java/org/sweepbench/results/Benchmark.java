package org.sweepbench.results;

import java.util.List;
import java.util.Map;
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

    public static final Benchmark NEW_CELLS = new Benchmark("AllocationCost.newCells");
    public static final Benchmark REUSED_CELLS = new Benchmark("AllocationCost.reusedCells");
    public static final Benchmark MANY_BOARDS = new Benchmark("Causes.manyBoards");
    public static final Benchmark ONE_BOARD = new Benchmark("Causes.oneBoard");
    public static final Benchmark EVICTED_BOARDS = new Benchmark("Causes.evictedBoards");
    public static final Benchmark WALLS_BY_UNION_FIND = new Benchmark("FallingWalls.unionFind");
    public static final Benchmark WALLS_BY_SEARCH = new Benchmark("FallingWalls.search");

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

    public String method() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    public boolean isOf(Class<?> type) {
        return className().equals(type.getSimpleName());
    }

    public String jmhName() {
        return PACKAGE + name;
    }

    /** The case that JMH's parameters stand for. What this benchmark fixes, and takes as no parameter, is filled in. */
    Case caseOf(Map<String, String> params) {
        List<String> fixed = switch (className()) {
            case "HugeBoard" -> List.of("scattered", Contenders.PACKED);
            case "ObserverCost", "AllocationCost" -> List.of("open", Contenders.REFERENCE);
            case "FallingWalls" -> List.of("open", Contenders.UNION_FIND);
            default -> List.of("expert", "unnamed");
        };
        Size size = params.containsKey("size") ? Size.parse(params.get("size")) : Workloads.EXPERT_GAME;
        return new Task(
                        this,
                        params.getOrDefault("shape", fixed.get(0)),
                        size,
                        params.getOrDefault("jvm", Task.OWN_JVM))
                .by(params.getOrDefault("strategy", fixed.get(1)));
    }
}
