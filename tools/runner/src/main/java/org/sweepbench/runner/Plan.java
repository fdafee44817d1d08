package org.sweepbench.runner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
 * @param rungs the solutions that make a ladder
 */
record Plan(
        Scope scope,
        boolean peers,
        List<String> named,
        List<String> shapes,
        List<Size> sizes,
        List<Entrant> solutions,
        List<String> rungs,
        @Nullable String reference) {
    /** How much to measure. */
    enum Scope {
        QUICK,
        FULL,
        HUGE
    }

    /** A ladder is raced between the two that it leads from and to. */
    static final List<String> BFS_AND_DEFAULT = List.of(Contenders.REFERENCE, "adaptive");

    private static final List<String> SWEPT_SHAPES = List.of("open", "scattered");
    private static final List<String> DENSITIES = Stream.of("0", "2", "5", "8", "9", "9.6", "10", "11", "14", "20")
            .map(percent -> "density-" + percent)
            .toList();

    /** The cases, task by task. The main race comes first. */
    List<Case> cases() {
        Set<Case> cases = new LinkedHashSet<>();
        if (scope == Scope.HUGE) {
            for (Benchmark benchmark : List.of(Benchmark.HUGE_GENERATE, Benchmark.HUGE_REVEAL)) {
                add(cases, benchmark, List.of(Contenders.PACKED), List.of("scattered"), sizesOr("4096", "65536"));
            }
            return List.copyOf(cases);
        }
        List<String> mainShapes = mainShapes();
        List<Size> mainSizes = sizesOr(scope == Scope.FULL ? "4096" : "2048");
        // At a full run's main size, a ladder's slow rungs would cost the other cases half of their rounds.
        List<String> apart = scope == Scope.FULL ? among(rungs) : List.of();
        add(cases, Benchmark.LARGE_CLICK, without(contenders(), apart), mainShapes, mainSizes);
        if (!apart.isEmpty()) {
            add(cases, Benchmark.LARGE_CLICK, among(BFS_AND_DEFAULT), mainShapes, sizesOr("1024"));
            add(cases, Benchmark.LARGE_CLICK, apart, mainShapes, sizesOr("1024"));
        }
        addSurvivedSizes(cases, mainShapes, mainSizes);
        // Packing has no branch on the data, so one shape tells its cost.
        add(
                cases,
                Benchmark.SET_UP,
                among(List.of(Contenders.PACKED)),
                mainShapes.contains("scattered")
                        ? List.of("scattered")
                        : mainShapes.stream().limit(1).toList(),
                mainSizes);
        if (contenders().contains(Contenders.RUN_UNION_FIND) || contenders().contains(Contenders.OPENCV_COMPONENTS)) {
            List<String> labellers = named.isEmpty()
                    ? among(List.of(Contenders.RUN_UNION_FIND, Contenders.OPENCV_COMPONENTS))
                    : among(List.of("union-find", Contenders.RUN_UNION_FIND, Contenders.OPENCV_COMPONENTS));
            add(cases, Benchmark.SET_UP, labellers, chosen(Workloads.LARGE_SHAPES), mainSizes);
        }
        if (scope == Scope.FULL) {
            addSweeps(cases);
        }
        return List.copyOf(cases);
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
    private void addSweeps(Set<Case> cases) {
        List<String> expert = chosen(List.of("expert"));
        // On a small board parallel starts no thread, and is adaptive.
        List<String> distinct = namedOr(without(Contenders.own(), List.of("parallel")));
        add(cases, Benchmark.EXPERT_BOARDS, distinct, expert, List.of(Workloads.EXPERT_GAME));

        List<String> prepared = namedOr(List.of(Contenders.REFERENCE, "union-find", "adaptive", Contenders.PACKED));
        add(cases, Benchmark.LARGE_BOARD, prepared, expert, sizesOr("4096"));
        add(cases, Benchmark.SET_UP, prepared, expert, sizesOr("1024"));
        add(cases, Benchmark.EVERY_CLICK, prepared, expert, sizesOr("1024"));

        add(
                cases,
                Benchmark.LARGE_CLICK,
                namedOr(List.of(Contenders.REFERENCE, "dfs-recursive", "dfs-stack", "union-find", "adaptive")),
                shapes.isEmpty() ? List.of("scattered") : chosen(SWEPT_SHAPES),
                sizesOr("64", "256", "1024"));
        List<String> overDensity = namedOr(List.of(Contenders.REFERENCE, "union-find", "adaptive"));
        add(
                cases,
                Benchmark.LARGE_CLICK,
                without(overDensity, List.of(Contenders.PACKED)),
                chosen(DENSITIES),
                sizesOr("1024"));

        List<String> pair = among(BFS_AND_DEFAULT);
        add(cases, Benchmark.LARGE_CLICK, pair, chosen(List.of("spiral", "diagonal", "comb")), sizesOr("3001"));
        add(
                cases,
                Benchmark.LARGE_CLICK,
                pair,
                chosen(List.of("diagonal")),
                sizesOr("200000x7", "7x200000", "1000000x1"));
        add(cases, Benchmark.LARGE_CLICK, pair, chosen(List.of("zigzag")), sizesOr("3001", "100000x24", "24x100000"));
        for (String shape : chosen(SWEPT_SHAPES)) {
            for (Benchmark benchmark : List.of(Benchmark.WITHOUT_HOOKS, Benchmark.WITH_HOOKS)) {
                add(cases, benchmark, among(List.of(Contenders.REFERENCE)), List.of(shape), sizesOr("256"));
            }
        }
    }

    /** A solution that cannot take the main size is also raced at one that it can, beside the reference and the default. */
    private void addSurvivedSizes(Set<Case> cases, List<String> mainShapes, List<Size> mainSizes) {
        List<String> generated = mainShapes.contains(Workloads.USER_BOARD) ? List.of("open") : mainShapes;
        for (Entrant solution : solutions) {
            if (mainSizes.stream().noneMatch(solution::survives)) {
                List<String> contenders = named.isEmpty() ? BFS_AND_DEFAULT : named;
                Size size = new Size(solution.safeSide(), solution.safeSide());
                add(
                        cases,
                        Benchmark.LARGE_CLICK,
                        Stream.of(contenders.stream(), Stream.ofNullable(reference), Stream.of(solution.label()))
                                .flatMap(names -> names)
                                .toList(),
                        generated,
                        List.of(size));
            }
        }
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

    private static void add(
            Set<Case> cases, Benchmark benchmark, List<String> contenders, List<String> shapes, List<Size> sizes) {
        for (Size size : sizes) {
            for (String shape : shapes) {
                contenders.forEach(contender -> cases.add(new Task(benchmark, shape, size).by(contender)));
            }
        }
    }
}
