package org.sweepbench.runner.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.HugeBoard;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Task;

/**
 * Which cases a comparison measures. An empty list means that the user did not choose.
 *
 * @param named the contenders that the user named
 * @param ownSizes the size of each shape that is a user's board, and so has no other
 * @param rungs the solutions that make a ladder
 */
public record Plan(
        Scope scope,
        boolean peers,
        List<String> named,
        List<String> shapes,
        List<Size> sizes,
        Map<String, Size> ownSizes,
        List<Entrant> solutions,
        List<String> rungs,
        @Nullable String reference) {
    /** How much to measure. */
    public enum Scope {
        QUICK,
        FULL,
        HUGE
    }

    /** A ladder is raced between the two that it leads from and to. */
    public static final List<String> BFS_AND_DEFAULT = List.of(Contenders.REFERENCE, Contenders.DEFAULT);

    private static final List<String> SWEPT_SHAPES = List.of("open", "scattered");
    private static final List<String> DENSITIES = Stream.of("0", "2", "5", "8", "9", "9.6", "10", "11", "14", "20")
            .map(percent -> "density-" + percent)
            .toList();

    /** Every case, once. */
    public List<Case> cases() {
        return races().stream().flatMap(List::stream).distinct().toList();
    }

    /** The cases that are compared with each other, and so share their forks. The main race comes first. */
    public List<List<Case>> races() {
        List<List<Case>> races = new ArrayList<>();
        if (scope == Scope.HUGE) {
            for (Benchmark benchmark : List.of(Benchmark.HUGE_GENERATE, Benchmark.HUGE_REVEAL)) {
                races.add(race(
                        benchmark,
                        List.of(Contenders.PACKED),
                        List.of("scattered"),
                        sizesOr(Workloads.LARGE_SIDE, HugeBoard.SIDE)));
            }
            return races;
        }
        List<Size> mainSizes = sizesOr(scope == Scope.FULL ? Workloads.LARGE_SIDE : Workloads.USUAL_SIDE);
        // At a full run's main size, a ladder's slow rungs would cost the other cases half of their rounds.
        List<String> apart = scope == Scope.FULL ? among(rungs) : List.of();
        races.add(joined(clicks(without(contenders(), apart), mainShapes(), mainSizes), setUps(mainSizes)));
        if (!apart.isEmpty()) {
            races.add(clicks(joined(among(BFS_AND_DEFAULT), apart), mainShapes(), sizesOr(Workloads.USUAL_SIDE)));
        }
        races.addAll(atSurvivedSizes(ownSizes.isEmpty() ? mainSizes : List.copyOf(ownSizes.values())));
        if (scope == Scope.FULL) {
            races.addAll(sweeps());
        }
        return races.stream().filter(race -> !race.isEmpty()).toList();
    }

    private List<Case> setUps(List<Size> mainSizes) {
        // Packing has no branch on the data, so one shape tells its cost.
        List<String> oneShape = mainShapes().contains("scattered")
                ? List.of("scattered")
                : mainShapes().stream().limit(1).toList();
        List<String> labellers = among(List.of(Contenders.RUN_UNION_FIND, Contenders.OPENCV_COMPONENTS));
        if (!labellers.isEmpty() && !named.isEmpty()) {
            labellers = joined(among(List.of("union-find")), labellers);
        }
        return joined(
                race(Benchmark.SET_UP, among(List.of(Contenders.PACKED)), oneShape, mainSizes),
                race(Benchmark.SET_UP, labellers, chosen(Workloads.LARGE_SHAPES), mainSizes));
    }

    /** A full run leaves {@code expert}, whose openings are too small for {@code LargeClick}, to the small clicks. */
    private List<String> mainShapes() {
        return shapes.isEmpty()
                ? Workloads.LARGE_SHAPES
                : shapes.stream()
                        .filter(shape -> scope != Scope.FULL || !shape.equals("expert"))
                        .toList();
    }

    /** Each sweep has only the contenders that it teaches something about, which leaves time for more rounds. */
    private List<List<Case>> sweeps() {
        List<String> expert = chosen(List.of("expert"));
        List<Size> usual = sizesOr(Workloads.USUAL_SIDE);
        // On a small board parallel starts no thread, and is adaptive.
        List<String> distinct = namedOr(without(Contenders.own(), List.of(Contenders.PARALLEL)));
        List<String> prepared =
                namedOr(List.of(Contenders.REFERENCE, "union-find", Contenders.DEFAULT, Contenders.PACKED));
        List<String> overSize =
                namedOr(List.of(Contenders.REFERENCE, "dfs-recursive", "dfs-stack", "union-find", Contenders.DEFAULT));
        List<String> overDensity = namedOr(List.of(Contenders.REFERENCE, "union-find", Contenders.DEFAULT));
        List<String> pair = among(BFS_AND_DEFAULT);
        List<String> bfs = among(List.of(Contenders.REFERENCE));
        return List.of(
                race(Benchmark.EXPERT_BOARDS, distinct, expert, List.of(Workloads.EXPERT_GAME)),
                race(Benchmark.LARGE_BOARD, prepared, expert, sizesOr(Workloads.LARGE_SIDE)),
                joined(
                        race(Benchmark.SET_UP, prepared, expert, usual),
                        race(Benchmark.EVERY_CLICK, prepared, expert, usual)),
                clicks(
                        overSize,
                        shapes.isEmpty() ? List.of("scattered") : chosen(SWEPT_SHAPES),
                        sizesOr("60", "250", Workloads.USUAL_SIDE)),
                clicks(without(overDensity, List.of(Contenders.PACKED)), chosen(DENSITIES), usual),
                clicks(pair, chosen(List.of("spiral", "diagonal", "comb", "zigzag")), sizesOr("3001")),
                joined(
                        clicks(pair, chosen(List.of("diagonal")), sizesOr("200000x7", "7x200000", "1000000x1")),
                        clicks(pair, chosen(List.of("zigzag")), sizesOr("100000x24", "24x100000"))),
                joined(
                        race(Benchmark.WITHOUT_HOOKS, bfs, chosen(SWEPT_SHAPES), sizesOr("250")),
                        race(Benchmark.WITH_HOOKS, bfs, chosen(SWEPT_SHAPES), sizesOr("250"))));
    }

    /** A solution that cannot take the main size is also raced at one that it can, beside the reference and the default. */
    private List<List<Case>> atSurvivedSizes(List<Size> mainSizes) {
        List<String> generated = ownSizes.isEmpty() ? mainShapes() : List.of("open");
        List<String> rivals = joined(
                named.isEmpty() ? BFS_AND_DEFAULT : named,
                Stream.ofNullable(reference).toList());
        Map<Integer, List<String>> bySide = new TreeMap<>();
        for (Entrant solution : solutions) {
            if (mainSizes.stream().noneMatch(solution::survives)) {
                bySide.computeIfAbsent(solution.safeSide(), side -> new ArrayList<>(rivals))
                        .add(solution.label());
            }
        }
        List<List<Case>> races = new ArrayList<>();
        bySide.forEach((side, names) -> races.add(clicks(names, generated, List.of(new Size(side, side)))));
        return races;
    }

    private List<String> contenders() {
        List<String> contenders = new ArrayList<>(named);
        if (named.isEmpty()) {
            contenders.addAll(Contenders.own());
            if (peers || scope == Scope.FULL) {
                contenders.add(Contenders.RUN_UNION_FIND);
            }
            contenders.add(Contenders.FLOOR);
        }
        if (peers && Collections.disjoint(contenders, Contenders.PEERS)) {
            contenders.addAll(Contenders.PEERS);
        }
        solutions.forEach(solution -> contenders.add(solution.label()));
        return Stream.concat(contenders.stream(), Stream.ofNullable(reference))
                .distinct()
                .toList();
    }

    private List<String> among(List<String> wanted) {
        return wanted.stream().filter(contenders()::contains).toList();
    }

    /** Those of our own contenders that the user named, or else the usual ones. */
    private List<String> namedOr(List<String> usual) {
        return among(named.isEmpty() ? usual : Contenders.own());
    }

    private static List<String> without(List<String> contenders, List<String> others) {
        return contenders.stream().filter(name -> !others.contains(name)).toList();
    }

    private List<String> chosen(List<String> wanted) {
        return wanted.stream()
                .filter(shape -> shapes.isEmpty() || shapes.contains(shape))
                .toList();
    }

    private List<Size> sizesOr(String... defaults) {
        return sizes.isEmpty() ? Stream.of(defaults).map(Size::parse).toList() : sizes;
    }

    private List<Case> clicks(List<String> contenders, List<String> shapes, List<Size> sizes) {
        return race(Benchmark.LARGE_CLICK, contenders, shapes, sizes);
    }

    private List<Case> race(Benchmark benchmark, List<String> contenders, List<String> shapes, List<Size> sizes) {
        return sizes.stream()
                .flatMap(size ->
                        shapes.stream().map(shape -> new Task(benchmark, shape, ownSizes.getOrDefault(shape, size))))
                .flatMap(task -> contenders.stream().map(task::by))
                .distinct()
                .toList();
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
