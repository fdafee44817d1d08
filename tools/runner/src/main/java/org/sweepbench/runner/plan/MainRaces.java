package org.sweepbench.runner.plan;

import static org.sweepbench.runner.plan.Plan.joined;
import static org.sweepbench.runner.plan.Plan.without;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.RaceKind;
import org.sweepbench.runner.plan.Choices.Scope;

/** The races that every run has, on its main boards: the ranking, and those of its JVMs, spellings, ladder and solutions. */
record MainRaces(Plan plan, Programme programme) {
    /** Returns the ranking's cases, at all its sizes. */
    List<Case> add() {
        boolean full = plan.is(Scope.FULL);
        List<String> labels = plan.solutions().stream().map(Entrant::label).toList();
        List<String> spellings = labels.stream().filter(Classic::isSpelling).toList();
        List<String> spelled = spellings.isEmpty() ? List.of() : joined(plan.among(Plan.ALGORITHMS), spellings);
        List<Case> overJvms =
                plan.otherJvms().isEmpty() ? List.of() : onEveryJvm(mainClicks(joined(onOtherJvms(), spelled)));
        List<Case> main = mainClicks(full ? without(plan.contenders(), labels) : plan.contenders());
        if (full) {
            // Several small heats, since the more forks a round has, the further apart their turns are.
            List<String> own = without(without(labels, spellings), plan.ladder());
            programme.heat(joined(main, setUps()));
            programme.heat(overJvms.isEmpty() ? mainClicks(spelled) : overJvms);
            programme.heat(besideTheRivals(joined(plan.ladder(), own)));
            programme.ask(RaceKind.CLICKS, besideTheRivals(own));
        } else {
            programme.heat(joined(joined(main, setUps()), overJvms));
            programme.askEach(
                    RaceKind.SIZES, Case::shape, where(main, of -> of.task().isPlainSquare()));
        }
        programme.ask(RaceKind.MAIN, where(main, this::isOfTheMainSize));
        programme.ask(RaceKind.SPELLINGS, where(onEveryJvm(mainClicks(spelled)), this::isOfTheMainSize));
        programme.ask(RaceKind.JVMS, where(overJvms, of -> isOfTheMainSize(of) && !spellings.contains(of.contender())));
        programme.ask(RaceKind.LADDER, where(besideTheRivals(plan.ladder()), this::isOfTheMainSize));
        programme.askEach(RaceKind.CLICKS, Case::size, where(main, of -> !isOfTheMainSize(of)));
        programme.askEach(
                RaceKind.DENSITIES,
                Case::size,
                where(main, of -> of.task().density().isPresent()));
        programme.ask(RaceKind.BENCHMARK, setUps());
        addTheLaddersSmallClick();
        addSurvivedSizes();
        return main;
    }

    /** A longer run has too many contenders to race them all on every JVM. */
    private List<String> onOtherJvms() {
        if (plan.is(Scope.QUICK)) {
            return plan.contenders();
        }
        return plan.choices().named().isEmpty()
                ? plan.among(joined(Contenders.CLASSICS, Plan.BFS_AND_DEFAULT))
                : plan.choices().named();
    }

    /** The upper rungs read the whole board, which only a small opening shows. */
    private void addTheLaddersSmallClick() {
        if (!plan.ladder().isEmpty() && plan.shapes().isEmpty()) {
            programme.race(
                    RaceKind.BOARDS,
                    plan.clicks(
                            joined(plan.among(rivals()), plan.ladder()), List.of("expert"), List.of(largestSize())));
        }
    }

    private boolean isOfTheMainSize(Case of) {
        return plan.isOnOwnBoards() || of.size().equals(largestSize());
    }

    private Size largestSize() {
        return Collections.max(mainSizes(), Comparator.comparingLong(Size::cells));
    }

    private List<Case> besideTheRivals(List<String> labels) {
        return labels.isEmpty() ? List.of() : mainClicks(joined(plan.among(rivals()), labels));
    }

    /** Whom a solution meets in a race of its own. */
    private List<String> rivals() {
        return joined(
                plan.choices().named().isEmpty()
                        ? Plan.BFS_AND_DEFAULT
                        : plan.choices().named(),
                Stream.ofNullable(plan.choices().reference()).toList());
    }

    private List<Case> mainClicks(List<String> contenders) {
        return plan.clicks(contenders, mainShapes(), mainSizes());
    }

    private List<Size> mainSizes() {
        return plan.sizesOr(Workloads.USUAL_SIDE);
    }

    private List<Case> onEveryJvm(List<Case> cases) {
        return joined(
                cases,
                plan.otherJvms().stream()
                        .flatMap(jvm ->
                                cases.stream().map(of -> of.task().on(jvm).by(of.contender())))
                        .toList());
    }

    private List<Case> setUps() {
        // Packing has no branch on the data, so one shape tells its cost.
        List<String> oneShape = mainShapes().contains("scattered")
                ? List.of("scattered")
                : mainShapes().stream().limit(1).toList();
        List<String> labellers = plan.among(List.of(Contenders.RUN_UNION_FIND, Contenders.OPENCV_COMPONENTS));
        if (!labellers.isEmpty() && !plan.choices().named().isEmpty()) {
            labellers = joined(plan.among(List.of(Classic.UNION_FIND.strategy())), labellers);
        }
        return joined(
                plan.cases(Benchmark.SET_UP, plan.among(List.of(Contenders.PACKED)), oneShape, mainSizes()),
                plan.cases(Benchmark.SET_UP, labellers, plan.chosen(Workloads.LARGE_SHAPES), mainSizes()));
    }

    /** A longer run leaves {@code expert}, whose openings are too small for {@code LargeClick}, to the small clicks. */
    private List<String> mainShapes() {
        return plan.shapes().isEmpty()
                ? Workloads.LARGE_SHAPES
                : plan.shapes().stream()
                        .filter(shape -> plan.is(Scope.QUICK) || !shape.equals("expert"))
                        .toList();
    }

    /** A solution that cannot take the main size is also raced at one that it can, beside the reference and the default. */
    private void addSurvivedSizes() {
        List<Size> mainSizes = plan.isOnOwnBoards()
                ? plan.ownBoards().stream().map(OwnBoard::size).toList()
                : mainSizes();
        List<String> generated = plan.isOnOwnBoards() ? List.of("open") : mainShapes();
        Map<Integer, List<String>> bySide = new TreeMap<>();
        for (Entrant solution : plan.solutions()) {
            if (mainSizes.stream().noneMatch(solution::survives)) {
                bySide.computeIfAbsent(solution.safeSide(), side -> new ArrayList<>(rivals()))
                        .add(solution.label());
            }
        }
        bySide.forEach((side, names) ->
                programme.race(RaceKind.CLICKS, plan.clicks(names, generated, List.of(new Size(side, side)))));
    }

    private static List<Case> where(List<Case> cases, Predicate<Case> wanted) {
        return cases.stream().filter(wanted).toList();
    }
}
