package org.sweepbench.runner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sweepbench.Strategies;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.results.Case;

/**
 * Which cases a comparison measures. An empty list means that the user did not choose.
 */
record Plan(
        Scope scope,
        boolean peers,
        List<String> strategies,
        List<String> shapes,
        List<Size> sizes,
        List<Entrant> solutions) {
    /** How much to measure. */
    enum Scope {
        QUICK,
        FULL,
        HUGE
    }

    private static final List<String> LABELLED_SHAPES = List.of("sparse", "scattered", "critical");
    private static final List<String> SWEPT_SHAPES = List.of("open", "scattered");
    private static final List<String> DENSITIES = Stream.of("0", "2", "5", "8", "9", "9.6", "10", "11", "14", "20")
            .map(percent -> "density-" + percent)
            .toList();

    /** The cases in running order: board by board, so that what is compared is measured close together. */
    List<Case> cases() {
        Set<Case> cases = new LinkedHashSet<>();
        if (scope == Scope.HUGE) {
            for (String benchmark : List.of(Case.HUGE_GENERATE, Case.HUGE_REVEAL)) {
                add(cases, benchmark, List.of(Contenders.PACKED), List.of("scattered"), sizesOr("4096", "65536"));
            }
            return List.copyOf(cases);
        }
        List<String> mainShapes = mainShapes();
        List<Size> mainSizes = sizesOr(scope == Scope.FULL ? "4096" : "2048");
        add(cases, Case.LARGE_CLICK, rows(), mainShapes, mainSizes);
        addSurvivedSizes(cases, mainShapes, mainSizes);
        // Packing has no branch on the data, so one shape tells its cost.
        add(
                cases,
                Case.SET_UP,
                among(List.of(Contenders.PACKED)),
                mainShapes.contains("scattered")
                        ? List.of("scattered")
                        : mainShapes.stream().limit(1).toList(),
                mainSizes);
        if (rows().contains(Contenders.RUN_UNION_FIND) || rows().contains(Contenders.OPENCV_COMPONENTS)) {
            List<String> labellers =
                    among(List.of("union-find", Contenders.RUN_UNION_FIND, Contenders.OPENCV_COMPONENTS));
            add(cases, Case.SET_UP, labellers, chosen(LABELLED_SHAPES), mainSizes);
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

    private void addSweeps(Set<Case> cases) {
        List<String> own = among(Contenders.own());
        List<String> expert = chosen(List.of("expert"));
        add(cases, Case.EXPERT_BOARDS, own, expert, List.of(Workloads.EXPERT_GAME));
        add(cases, Case.LARGE_BOARD, own, expert, sizesOr("4096"));
        add(cases, Case.SET_UP, own, expert, sizesOr("1024"));
        add(cases, Case.EVERY_CLICK, own, expert, sizesOr("1024"));
        add(cases, Case.LARGE_CLICK, own, chosen(SWEPT_SHAPES), sizesOr("64", "256", "1024"));
        add(cases, Case.LARGE_CLICK, among(Strategies.names()), chosen(DENSITIES), sizesOr("1024"));
        List<String> pair = among(List.of(Contenders.BASELINE, "adaptive"));
        add(cases, Case.LARGE_CLICK, pair, chosen(List.of("spiral", "diagonal", "comb")), sizesOr("3001"));
        add(cases, Case.LARGE_CLICK, pair, chosen(List.of("diagonal")), sizesOr("200000x7", "7x200000", "1000000x1"));
        for (String shape : chosen(SWEPT_SHAPES)) {
            for (String benchmark : List.of(Case.WITHOUT_HOOKS, Case.WITH_HOOKS)) {
                add(cases, benchmark, among(List.of(Contenders.BASELINE)), List.of(shape), sizesOr("256"));
            }
        }
    }

    /** A solution that cannot take the main size is also raced at one that it can, beside the baseline and the default. */
    private void addSurvivedSizes(Set<Case> cases, List<String> mainShapes, List<Size> mainSizes) {
        List<String> generated = mainShapes.contains(Workloads.USER_BOARD) ? List.of("open") : mainShapes;
        for (Entrant solution : solutions) {
            if (mainSizes.stream().noneMatch(solution::survives)) {
                List<String> rows = strategies.isEmpty() ? List.of(Contenders.BASELINE, "adaptive") : strategies;
                Size size = new Size(solution.safeSide(), solution.safeSide());
                add(
                        cases,
                        Case.LARGE_CLICK,
                        Stream.concat(rows.stream(), Stream.of(solution.label()))
                                .toList(),
                        generated,
                        List.of(size));
            }
        }
    }

    private List<String> rows() {
        List<String> rows = new ArrayList<>(strategies);
        if (strategies.isEmpty()) {
            rows.addAll(Contenders.own());
            if (peers || scope == Scope.FULL) {
                rows.add(Contenders.RUN_UNION_FIND);
            }
            rows.add(Contenders.FLOOR);
        }
        if (peers && Collections.disjoint(rows, Contenders.PEERS)) {
            rows.addAll(Contenders.PEERS);
        }
        solutions.forEach(solution -> rows.add(solution.label()));
        return rows;
    }

    private List<String> among(List<String> wanted) {
        return wanted.stream().filter(rows()::contains).toList();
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
            Set<Case> cases, String benchmark, List<String> rows, List<String> shapes, List<Size> sizes) {
        for (Size size : sizes) {
            for (String shape : shapes) {
                rows.forEach(row -> cases.add(new Case(benchmark, row, shape, size.toString())));
            }
        }
    }
}
