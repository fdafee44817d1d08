package org.sweepbench.results;

import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;

/**
 * One thing to measure.
 *
 * @param benchmark a benchmark's class and method, such as {@code LargeClick.click}
 * @param size a side, or {@code ROWSxCOLS}
 */
public record Case(String benchmark, String strategy, String shape, String size) {
    public static final String LARGE_CLICK = "LargeClick.click";
    public static final String EXPERT_BOARDS = "SmallClick.expertBoards";
    public static final String LARGE_BOARD = "SmallClick.largeBoard";
    public static final String SET_UP = "EveryOpening.setUp";
    public static final String EVERY_CLICK = "EveryOpening.clicks";
    public static final String HUGE_GENERATE = "HugeBoard.generate";
    public static final String HUGE_REVEAL = "HugeBoard.reveal";

    public static final String WITH_HOOKS = "ObserverCost.withHooks";
    public static final String WITHOUT_HOOKS = "ObserverCost.withoutHooks";
    public static final String BENCHMARK_PACKAGE = "org.sweepbench.bench.";

    private static final Pattern DENSITY = Pattern.compile("density-(\\d+(\\.\\d+)?)");

    public Case {
        Stream.of(benchmark, strategy, shape).forEach(Objects::requireNonNull);
        size = Size.parse(size).toString();
    }

    /** Fills in what a benchmark fixes instead of taking it as a parameter. */
    static Case of(String benchmark, Map<String, String> params) {
        boolean huge = benchmark.equals(HUGE_GENERATE) || benchmark.equals(HUGE_REVEAL);
        boolean control = benchmark.equals(WITH_HOOKS) || benchmark.equals(WITHOUT_HOOKS);
        return new Case(
                benchmark,
                params.getOrDefault("strategy", huge ? Contenders.PACKED : control ? Contenders.BASELINE : "unnamed"),
                params.getOrDefault("shape", huge ? "scattered" : "expert"),
                params.getOrDefault("size", Workloads.EXPERT_GAME.toString()));
    }

    public Case withStrategy(String other) {
        return new Case(benchmark, other, shape, size);
    }

    public Case withBenchmark(String other) {
        return new Case(other, strategy, shape, size);
    }

    public Size dimensions() {
        return Size.parse(size);
    }

    /** The percent of mines, if the shape is one of the {@code density-P} family. */
    public OptionalDouble density() {
        Matcher match = DENSITY.matcher(shape);
        return match.matches() ? OptionalDouble.of(Double.parseDouble(match.group(1))) : OptionalDouble.empty();
    }

    /** Its board in words, such as "open 2048x2048". */
    public String board() {
        return shape + " " + dimensions().rows() + "x" + dimensions().cols();
    }

    @Override
    public String toString() {
        return strategy + " on " + board() + (benchmark.equals(LARGE_CLICK) ? "" : " (" + benchmark + ")");
    }
}
