package org.sweepbench.runner.plan;

import static org.sweepbench.runner.plan.Plan.joined;
import static org.sweepbench.runner.plan.Plan.without;

import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.bench.Causes;
import org.sweepbench.bench.FallingWalls;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;

/** The races that a longer run adds to its main one. Each has only the contenders that it teaches something about, which leaves time for more rounds. */
final class Sweeps {
    private static final List<String> OPEN_AND_SCATTERED = List.of("open", "scattered");
    private static final List<String> SCATTERED = List.of("scattered");
    private static final List<String> EXPERT = List.of("expert");
    private static final String LARGE_ODD_SIDE = "3001";

    private Sweeps() {}

    /** Where each classic wins, and the experiments that show why. */
    static List<List<Case>> ofTheClassics(Plan plan) {
        List<String> classics = plan.namedOr(Contenders.CLASSICS);
        // On a small board parallel starts no thread, and is adaptive.
        List<String> distinct = plan.namedOr(without(plan.among(Contenders.own()), List.of(Contenders.PARALLEL)));
        List<String> bfs = plan.among(List.of(Contenders.REFERENCE));
        List<String> searchAndFills = plan.namedOr(List.of(Contenders.REFERENCE, "scanline", "bitboard"));
        return List.of(
                plan.race(Benchmark.EXPERT_BOARDS, distinct, plan.chosen(EXPERT), List.of(Workloads.EXPERT_GAME)),
                plan.clicks(
                        classics,
                        plan.chosen(densities("0", "5", "10", "15", "20")),
                        plan.sizesOr("10", "30", "100", "300")),
                plan.clicks(classics, plan.chosen(List.of("tree")), plan.sizesOr(LARGE_ODD_SIDE)),
                experiment(
                        plan,
                        searchAndFills,
                        SCATTERED,
                        Causes.SIDE,
                        Benchmark.MANY_BOARDS,
                        Benchmark.ONE_BOARD,
                        Benchmark.EVICTED_BOARDS),
                experiment(plan, bfs, OPEN_AND_SCATTERED, "250", Benchmark.NEW_CELLS, Benchmark.REUSED_CELLS),
                experiment(
                        plan,
                        plan.among(List.of(Contenders.UNION_FIND)),
                        List.of("open"),
                        FallingWalls.SIDE,
                        Benchmark.WALLS_BY_UNION_FIND,
                        Benchmark.WALLS_BY_SEARCH));
    }

    /** The user's boards, very large ones, small and repeated clicks, size, density, awkward boards, and the observer's cost. */
    static List<List<Case>> ofTheTunedFills(Plan plan) {
        List<String> expert = plan.chosen(EXPERT);
        List<Size> usual = plan.sizesOr(Workloads.USUAL_SIDE);
        List<String> three = List.of(Contenders.REFERENCE, Contenders.UNION_FIND, Contenders.DEFAULT);
        List<String> prepared = plan.namedOr(joined(three, List.of(Contenders.PACKED)));
        List<String> pair = plan.among(Plan.BFS_AND_DEFAULT);
        List<String> fastest = List.of(Contenders.DEFAULT, Contenders.PACKED);
        return List.of(
                plan.clicks(
                        joined(plan.namedOr(joined(pair, fastest)), plan.among(Contenders.PEERS)),
                        plan.ownSizes().keySet().stream().sorted().toList(),
                        usual),
                plan.clicks(
                        plan.namedOr(joined(fastest, List.of(Contenders.PARALLEL, Contenders.FLOOR))),
                        plan.chosen(Workloads.LARGE_SHAPES),
                        plan.sizes().isEmpty() ? List.of(Size.parse(Workloads.LARGE_SIDE)) : List.of()),
                plan.race(Benchmark.LARGE_BOARD, prepared, expert, plan.sizesOr(Workloads.LARGE_SIDE)),
                joined(
                        plan.race(Benchmark.SET_UP, prepared, expert, usual),
                        plan.race(Benchmark.EVERY_CLICK, prepared, expert, usual)),
                plan.clicks(
                        plan.namedOr(joined(Contenders.CLASSICS, three)),
                        plan.shapes().isEmpty() ? SCATTERED : plan.chosen(OPEN_AND_SCATTERED),
                        plan.sizesOr("60", "250", Workloads.LARGE_SIDE)),
                plan.clicks(
                        without(plan.namedOr(three), List.of(Contenders.PACKED)),
                        plan.chosen(densities("0", "2", "5", "8", "9", "9.6", "10", "11", "14", "20")),
                        usual),
                plan.clicks(
                        pair,
                        plan.chosen(List.of("spiral", "diagonal", "comb", "zigzag")),
                        plan.sizesOr(LARGE_ODD_SIDE)),
                joined(
                        plan.clicks(
                                pair,
                                plan.chosen(List.of("diagonal")),
                                plan.sizesOr("200000x7", "7x200000", "1000000x1")),
                        plan.clicks(pair, plan.chosen(List.of("zigzag")), plan.sizesOr("100000x24", "24x100000"))),
                experiment(
                        plan,
                        plan.among(List.of(Contenders.REFERENCE)),
                        OPEN_AND_SCATTERED,
                        "250",
                        Benchmark.WITHOUT_HOOKS,
                        Benchmark.WITH_HOOKS));
    }

    /** An experiment works only at its own size, so {@code --size} does not change that. */
    private static List<Case> experiment(
            Plan plan, List<String> contenders, List<String> shapes, String side, Benchmark... variants) {
        return Stream.of(variants)
                .flatMap(benchmark ->
                        plan.race(benchmark, contenders, plan.chosen(shapes), List.of(Size.parse(side))).stream())
                .toList();
    }

    private static List<String> densities(String... percents) {
        return Stream.of(percents).map(percent -> "density-" + percent).toList();
    }
}
