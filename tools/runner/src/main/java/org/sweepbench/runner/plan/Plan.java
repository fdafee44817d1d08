package org.sweepbench.runner.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
 * @param otherJvms the names of the JVMs that {@code --jvm} added
 */
public record Plan(
        Scope scope,
        boolean peers,
        List<String> named,
        List<String> shapes,
        List<Size> sizes,
        Map<String, Size> ownSizes,
        List<Entrant> solutions,

        @Nullable String reference,
        List<String> otherJvms) {
    /** How much to measure. */
    public enum Scope {
        QUICK,
        CLASSICS,
        FULL,
        HUGE
    }

    /** A ladder is raced between the two that it leads from and to. */
    public static final List<String> BFS_AND_DEFAULT = List.of(Contenders.REFERENCE, Contenders.DEFAULT);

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
        List<Size> mainSizes = sizesOr(Workloads.USUAL_SIDE);

        List<String> onOtherJvms = scope == Scope.QUICK ? contenders() : named.isEmpty() ? Contenders.CLASSICS : named;
        List<Case> overJvms =
                otherJvms.isEmpty() ? List.of() : onEveryJvm(clicks(onOtherJvms, mainShapes(), mainSizes));
        if (scope == Scope.FULL) {
            // Three small races, since the more forks a round has, the further apart their turns are.
            List<String> labels = solutions.stream().map(Entrant::label).toList();
            races.add(joined(clicks(without(contenders(), labels), mainShapes(), mainSizes), setUps(mainSizes)));
            races.add(overJvms);
            races.add(
                    labels.isEmpty()
                            ? List.of()
                            : clicks(joined(among(List.of(referenceOrBfs())), labels), mainShapes(), mainSizes));
        } else {
            races.add(joined(joined(clicks(contenders(), mainShapes(), mainSizes), setUps(mainSizes)), overJvms));
        }
        races.addAll(atSurvivedSizes(isOnOwnBoards() ? List.copyOf(ownSizes.values()) : mainSizes));
        if (scope != Scope.QUICK) {
            races.addAll(Sweeps.ofTheClassics(this));
        }
        if (scope == Scope.FULL) {
            races.addAll(Sweeps.ofTheTunedFills(this));
        }
        return races.stream().filter(race -> !race.isEmpty()).toList();
    }

    /** The contender that the others are paired with, in every race that has it. */
    public String referenceOrBfs() {
        return Objects.requireNonNullElse(reference, Contenders.REFERENCE);
    }

    /** Whether the user's boards make the main race. In a full run they are one more race. */
    private boolean isOnOwnBoards() {
        return shapes.stream().anyMatch(ownSizes::containsKey);
    }

    private List<Case> onEveryJvm(List<Case> cases) {
        return joined(
                cases,
                otherJvms.stream()
                        .flatMap(jvm ->
                                cases.stream().map(of -> of.task().on(jvm).by(of.contender())))
                        .toList());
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

    /** A longer run leaves {@code expert}, whose openings are too small for {@code LargeClick}, to the small clicks. */
    private List<String> mainShapes() {
        return shapes.isEmpty()
                ? Workloads.LARGE_SHAPES
                : shapes.stream()
                        .filter(shape -> scope == Scope.QUICK || !shape.equals("expert"))
                        .toList();
    }

    /** A solution that cannot take the main size is also raced at one that it can, beside the reference and the default. */
    private List<List<Case>> atSurvivedSizes(List<Size> mainSizes) {
        List<String> generated = isOnOwnBoards() ? List.of("open") : mainShapes();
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
        if (named.isEmpty() && scope == Scope.CLASSICS) {
            contenders.addAll(Contenders.CLASSICS);
        } else if (named.isEmpty()) {
            contenders.addAll(Contenders.own());
            if (peers || scope == Scope.FULL) {
                contenders.add(Contenders.RUN_UNION_FIND);
            }
            contenders.add(Contenders.FLOOR);
        }
        // Its time means something only for large openings.
        if (scope != Scope.QUICK && named.isEmpty() && shapes.isEmpty() && sizes.isEmpty()) {
            contenders.add(contenders.indexOf(Contenders.RECURSION) + 1, Contenders.RECURSION_ALONE);
        }
        if (peers && Collections.disjoint(contenders, Contenders.PEERS)) {
            contenders.addAll(Contenders.PEERS);
        }
        solutions.forEach(solution -> contenders.add(solution.label()));
        return Stream.concat(contenders.stream(), Stream.ofNullable(reference))
                .distinct()
                .toList();
    }

    List<String> among(List<String> wanted) {
        return wanted.stream().filter(contenders()::contains).toList();
    }

    /** Those of our own contenders that the user named, or else the usual ones. */
    List<String> namedOr(List<String> usual) {
        return named.isEmpty() ? usual : among(Contenders.own());
    }

    static List<String> without(List<String> contenders, List<String> others) {
        return contenders.stream().filter(name -> !others.contains(name)).toList();
    }

    List<String> chosen(List<String> wanted) {
        return wanted.stream()
                .filter(shape -> shapes.isEmpty() || shapes.contains(shape))
                .toList();
    }

    List<Size> sizesOr(String... defaults) {
        return sizes.isEmpty() ? Stream.of(defaults).map(Size::parse).toList() : sizes;
    }

    List<Case> clicks(List<String> contenders, List<String> shapes, List<Size> sizes) {
        return race(Benchmark.LARGE_CLICK, contenders, shapes, sizes);
    }

    List<Case> race(Benchmark benchmark, List<String> contenders, List<String> shapes, List<Size> sizes) {
        return sizes.stream()
                .flatMap(size ->
                        shapes.stream().map(shape -> new Task(benchmark, shape, ownSizes.getOrDefault(shape, size))))
                .flatMap(task -> contenders.stream().map(task::by))
                .distinct()
                .toList();
    }

    static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
