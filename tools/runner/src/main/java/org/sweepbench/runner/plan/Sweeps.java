package org.sweepbench.runner.plan;

import static org.sweepbench.runner.plan.Plan.joined;
import static org.sweepbench.runner.plan.Plan.without;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.bench.Benchmarks;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.harness.BenchmarkDescriptor;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.RaceKind;
import org.sweepbench.runner.plan.Choices.Scope;

/** The races that a longer run adds to its main one. Each has only the contenders that it teaches something about, which leaves time for more rounds. */
final class Sweeps {
    private static final List<String> EXPERT = List.of("expert");
    private static final List<String> THREE =
            List.of(Contenders.REFERENCE, Classic.UNION_FIND.strategy(), Contenders.DEFAULT);
    private static final List<String> PREPARED = joined(THREE, List.of(Contenders.PACKED));
    private static final String LARGE_ODD_SIDE = "3001";

    private Sweeps() {}

    /** Where each classic wins, and the experiments that show why. */
    static void addTheClassics(Plan plan, List<Case> main, Programme programme) {
        List<String> classics = plan.namedOr(joined(Contenders.CLASSICS, Plan.ALGORITHMS));
        // On a small board parallel starts no thread, and is adaptive.
        List<String> distinct = plan.namedOr(
                joined(without(plan.among(Contenders.own()), List.of(Contenders.PARALLEL)), Plan.ALGORITHMS));
        List<Case> games = programme.heat(
                plan.cases(Benchmark.EXPERT_BOARDS, distinct, plan.chosen(EXPERT), List.of(Workloads.EXPERT_GAME)));
        List<String> prepared = plan.is(Scope.FULL) ? plan.namedOr(PREPARED) : List.of();
        programme.ask(
                RaceKind.BENCHMARK,
                joined(
                        games,
                        programme.heat(plan.cases(
                                Benchmark.LARGE_BOARD,
                                prepared,
                                plan.chosen(EXPERT),
                                plan.sizesOr(Workloads.LARGE_SIDE)))));
        List<Case> grid = programme.race(
                RaceKind.GRID,
                plan.clicks(
                        classics,
                        plan.chosen(densities("0", "5", "10", "15", "20")),
                        plan.sizesOr("10", "30", "100", "300")));
        List<Case> corridors = programme.race(
                RaceKind.BOARDS,
                plan.clicks(classics, plan.chosen(List.of("tree", "maze")), plan.sizesOr(LARGE_ODD_SIDE)));
        programme.ask(
                RaceKind.CLASSICS,
                Stream.of(main, games, grid, corridors)
                        .flatMap(List::stream)
                        .filter(of -> Classic.of(of.contender()).isPresent() && !Classic.isSpelling(of.contender()))
                        .toList());
        addBenchmarks(plan, BenchmarkDescriptor.Occasion.CLASSICS, programme);
    }

    /** The user's boards, very large ones, repeated clicks, size, density, and awkward boards. */
    static void addTheTunedFills(Plan plan, List<Case> main, Programme programme) {
        List<String> expert = plan.chosen(EXPERT);
        List<Size> usual = plan.sizesOr(Workloads.USUAL_SIDE);

        List<String> prepared = plan.namedOr(PREPARED);
        List<String> pair = plan.among(Plan.BFS_AND_DEFAULT);
        List<String> fastest = List.of(Contenders.DEFAULT, Contenders.PACKED);
        List<String> onOwnBoards = joined(plan.namedOr(joined(pair, fastest)), plan.among(Contenders.peers()));
        plan.ownBoards().stream()
                .collect(Collectors.groupingBy(
                        OwnBoard::collection, TreeMap::new, Collectors.mapping(OwnBoard::shape, Collectors.toList())))
                .forEach((collection, shapes) ->
                        programme.race(RaceKind.CLICKS, plan.clicks(onOwnBoards, shapes, usual)));
        programme.race(
                RaceKind.CLICKS,
                plan.clicks(
                        plan.namedOr(joined(fastest, List.of(Contenders.PARALLEL, Contenders.FLOOR))),
                        plan.chosen(Workloads.LARGE_SHAPES),
                        plan.choices().sizes().isEmpty() ? List.of(Size.parse(Workloads.LARGE_SIDE)) : List.of()));

        programme.race(
                RaceKind.EVERY_OPENING,
                joined(
                        plan.cases(Benchmark.SET_UP, prepared, expert, usual),
                        plan.cases(Benchmark.EVERY_CLICK, prepared, expert, usual)));
        List<String> swept = plan.namedOr(joined(Contenders.CLASSICS, THREE));
        List<String> sweptShapes =
                plan.shapes().isEmpty() ? List.of("scattered") : plan.chosen(List.of("open", "scattered"));
        List<Case> sizes =
                programme.heat(plan.clicks(swept, sweptShapes, plan.sizesOr("60", "250", Workloads.LARGE_SIDE)));
        programme.askEach(
                RaceKind.SIZES,
                Case::shape,
                joined(sizes, main).stream()
                        .filter(of -> swept.contains(of.contender())
                                && sweptShapes.contains(of.shape())
                                && of.task().isPlainSquare())
                        .toList());
        programme.askEach(
                RaceKind.DENSITIES,
                Case::size,
                programme.heat(plan.clicks(
                        without(plan.namedOr(THREE), List.of(Contenders.PACKED)),
                        plan.chosen(densities("0", "2", "5", "8", "9", "9.6", "10", "11", "14", "20")),
                        usual)));
        List<Case> winding = programme.heat(plan.clicks(
                pair,
                plan.chosen(List.of("spiral", "diagonal", "comb", "zigzag", "maze")),
                plan.sizesOr(LARGE_ODD_SIDE)));
        List<Case> thin = programme.heat(joined(
                plan.clicks(pair, plan.chosen(List.of("diagonal")), plan.sizesOr("200000x7", "7x200000", "1000000x1")),
                plan.clicks(pair, plan.chosen(List.of("zigzag")), plan.sizesOr("100000x24", "24x100000"))));
        programme.ask(RaceKind.BOARDS, joined(winding, thin));
        addBenchmarks(plan, BenchmarkDescriptor.Occasion.FULL, programme);
    }

    private static void addBenchmarks(Plan plan, BenchmarkDescriptor.Occasion occasion, Programme programme) {
        for (BenchmarkDescriptor descriptor : Benchmarks.ALL) {
            List<Case> cases = descriptor.occasion() == occasion ? byItsDefaults(plan, descriptor) : List.of();
            programme.ask(RaceKind.BENCHMARK, cases);
            // A fork that makes a single call can make it on only one task.
            Case.by(of -> descriptor.isSingleShot() ? of.task() : descriptor, cases)
                    .values()
                    .forEach(programme::heat);
        }
    }

    /** Every method of a benchmark. An experiment works only at its own size, so {@code --size} does not change that. */
    static List<Case> byItsDefaults(Plan plan, BenchmarkDescriptor descriptor) {
        List<String> usual = descriptor.defaults("strategy");
        List<String> contenders = descriptor.takes("strategy") ? plan.namedOr(usual) : plan.among(usual);
        List<String> sides = descriptor.defaults("size");
        List<Size> sizes = descriptor.isExperiment()
                ? sides.stream().map(Size::parse).toList()
                : plan.sizesOr(sides.toArray(String[]::new));
        return Benchmark.allOf(descriptor).stream()
                .flatMap(benchmark ->
                        plan.cases(benchmark, contenders, plan.chosen(descriptor.defaults("shape")), sizes).stream())
                .toList();
    }

    private static List<String> densities(String... percents) {
        return Stream.of(percents).map(percent -> "density-" + percent).toList();
    }
}
