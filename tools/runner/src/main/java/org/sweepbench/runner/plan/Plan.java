package org.sweepbench.runner.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.HugeBoard;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Lineup;
import org.sweepbench.results.RaceKind;
import org.sweepbench.results.Task;

/**
 * Which cases a comparison measures. An empty list means that the user did not choose.
 *
 * @param named the contenders that the user named
 *
 * @param ladder the labels of the solutions that are rungs, from the lowest
 * @param otherJvms the names of the JVMs that {@code --jvm} added
 */
public record Plan(
        Scope scope,
        boolean peers,
        List<String> named,
        List<String> shapes,
        List<Size> sizes,
        List<OwnBoard> ownBoards,
        List<Entrant> solutions,
        List<String> ladder,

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
    static final List<String> BFS_AND_DEFAULT = List.of(Contenders.REFERENCE, Contenders.DEFAULT);

    /** The classics, with recursion apart from its guard. */
    static final List<String> ALGORITHMS =
            Stream.of(Classic.values()).map(Classic::algorithm).toList();

    /** Every case, once. */
    public List<Case> cases() {
        return heats().stream().flatMap(List::stream).distinct().toList();
    }

    /** The cases that share their forks. Those of the main race come first. */
    public List<List<Case>> heats() {
        return programme().heats;
    }

    public List<Lineup> races() {
        return Lineup.keeping(of -> true, programme().races);
    }

    private Programme programme() {
        Programme programme = new Programme();
        if (scope == Scope.HUGE) {
            List<Case> huge = Sweeps.byItsDefaults(this, HugeBoard.DESCRIPTOR);
            Case.by(of -> of.task().benchmark(), huge).values().forEach(programme::heat);
            programme.ask(RaceKind.BENCHMARK, huge);
            return programme;
        }
        List<Case> main = addMainRaces(programme);
        addSurvivedSizes(programme);
        if (scope != Scope.QUICK) {
            Sweeps.addTheClassics(this, main, programme);
        }
        if (scope == Scope.FULL) {
            Sweeps.addTheTunedFills(this, main, programme);
        }
        return programme;
    }

    /** All that is asked of the main boards. Returns the main race's cases at all its sizes. */
    private List<Case> addMainRaces(Programme programme) {
        List<String> labels = solutions.stream().map(Entrant::label).toList();
        List<String> spellings = labels.stream().filter(Classic::isSpelling).toList();
        List<String> spelled = spellings.isEmpty() ? List.of() : joined(among(ALGORITHMS), spellings);
        List<String> usualOnOtherJvms = joined(among(joined(Contenders.CLASSICS, BFS_AND_DEFAULT)), spelled);
        List<Case> overJvms = otherJvms.isEmpty()
                ? List.of()
                : onEveryJvm(mainClicks(
                        scope == Scope.QUICK
                                ? contenders()
                                : joined(named.isEmpty() ? usualOnOtherJvms : named, spelled)));
        List<Case> main = mainClicks(scope == Scope.FULL ? without(contenders(), labels) : contenders());
        if (scope == Scope.FULL) {
            // Several small heats, since the more forks a round has, the further apart their turns are.
            programme.heat(joined(main, setUps()));
            programme.heat(otherJvms.isEmpty() ? mainClicks(spelled) : overJvms);
            List<String> own = without(without(labels, spellings), ladder);
            programme.heat(besideTheRivals(joined(ladder, own)));
            programme.ask(RaceKind.CLICKS, besideTheRivals(own));
        } else {
            programme.heat(joined(joined(main, setUps()), overJvms));
        }
        Size largest = Collections.max(mainSizes(), Comparator.comparingLong(Size::cells));
        Predicate<Case> isOnTheMainBoards = of -> isOnOwnBoards() || of.size().equals(largest);
        BiConsumer<RaceKind, List<Case>> askOfTheMainBoards = (kind, cases) ->
                programme.ask(kind, cases.stream().filter(isOnTheMainBoards).toList());
        askOfTheMainBoards.accept(RaceKind.MAIN, main);
        askOfTheMainBoards.accept(RaceKind.SPELLINGS, onEveryJvm(mainClicks(spelled)));
        askOfTheMainBoards.accept(
                RaceKind.JVMS,
                overJvms.stream()
                        .filter(of -> !spellings.contains(of.contender()))
                        .toList());
        askOfTheMainBoards.accept(RaceKind.LADDER, besideTheRivals(ladder));
        programme.askEach(
                RaceKind.CLICKS,
                Case::size,
                main.stream().filter(isOnTheMainBoards.negate()).toList());
        programme.askEach(
                RaceKind.DENSITIES,
                Case::size,
                main.stream().filter(of -> of.task().density().isPresent()).toList());
        if (scope != Scope.FULL) {
            programme.askEach(
                    RaceKind.SIZES,
                    Case::shape,
                    main.stream().filter(of -> of.task().isPlainSquare()).toList());
        }
        programme.ask(RaceKind.BENCHMARK, setUps());
        if (!ladder.isEmpty() && shapes.isEmpty()) {
            // The upper rungs read the whole board, which only a small opening shows.
            programme.race(
                    RaceKind.BOARDS, clicks(joined(among(rivals()), ladder), List.of("expert"), List.of(largest)));
        }
        return main;
    }

    private List<Case> besideTheRivals(List<String> labels) {
        return labels.isEmpty() ? List.of() : mainClicks(joined(among(rivals()), labels));
    }

    /** Whom a solution meets in a race of its own. */
    private List<String> rivals() {
        return joined(
                named.isEmpty() ? BFS_AND_DEFAULT : named,
                Stream.ofNullable(reference).toList());
    }

    private List<Case> mainClicks(List<String> contenders) {
        return clicks(contenders, mainShapes(), mainSizes());
    }

    private List<Size> mainSizes() {
        return sizesOr(Workloads.USUAL_SIDE);
    }

    /** The contender that the others are paired with, in every heat that has it. */
    public String referenceOrBfs() {
        return Objects.requireNonNullElse(reference, Contenders.REFERENCE);
    }

    /** Whether the user's boards make the main race. In a full run they are one more race. */
    private boolean isOnOwnBoards() {
        return ownBoards.stream().anyMatch(own -> shapes.contains(own.shape()));
    }

    private List<Case> onEveryJvm(List<Case> cases) {
        return joined(
                cases,
                otherJvms.stream()
                        .flatMap(jvm ->
                                cases.stream().map(of -> of.task().on(jvm).by(of.contender())))
                        .toList());
    }

    private List<Case> setUps() {
        // Packing has no branch on the data, so one shape tells its cost.
        List<String> oneShape = mainShapes().contains("scattered")
                ? List.of("scattered")
                : mainShapes().stream().limit(1).toList();
        List<String> labellers = among(List.of(Contenders.RUN_UNION_FIND, Contenders.OPENCV_COMPONENTS));
        if (!labellers.isEmpty() && !named.isEmpty()) {
            labellers = joined(among(List.of(Classic.UNION_FIND.strategy())), labellers);
        }
        return joined(
                cases(Benchmark.SET_UP, among(List.of(Contenders.PACKED)), oneShape, mainSizes()),
                cases(Benchmark.SET_UP, labellers, chosen(Workloads.LARGE_SHAPES), mainSizes()));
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
    private void addSurvivedSizes(Programme programme) {
        List<Size> mainSizes =
                isOnOwnBoards() ? ownBoards.stream().map(OwnBoard::size).toList() : mainSizes();
        List<String> generated = isOnOwnBoards() ? List.of("open") : mainShapes();
        Map<Integer, List<String>> bySide = new TreeMap<>();
        for (Entrant solution : solutions) {
            if (mainSizes.stream().noneMatch(solution::survives)) {
                bySide.computeIfAbsent(solution.safeSide(), side -> new ArrayList<>(rivals()))
                        .add(solution.label());
            }
        }
        bySide.forEach((side, names) ->
                programme.race(RaceKind.CLICKS, clicks(names, generated, List.of(new Size(side, side)))));
    }

    private List<String> contenders() {
        List<String> contenders = new ArrayList<>(named);
        boolean spelled = solutions.stream().map(Entrant::label).anyMatch(Classic::isSpelling);
        if (named.isEmpty() && scope == Scope.CLASSICS) {
            contenders.addAll(joined(Contenders.CLASSICS, ALGORITHMS));
        } else if (named.isEmpty() && scope == Scope.QUICK && (spelled || !ladder.isEmpty())) {
            contenders.addAll(joined(spelled ? ALGORITHMS : List.of(), ladder.isEmpty() ? List.of() : BFS_AND_DEFAULT));
        } else if (named.isEmpty()) {
            contenders.addAll(joined(joined(Contenders.CLASSICS, ALGORITHMS), Contenders.own()));
            if (peers || scope == Scope.FULL) {
                contenders.add(Contenders.RUN_UNION_FIND);
            }
            contenders.add(Contenders.FLOOR);
        }

        if (peers && Collections.disjoint(contenders, Contenders.peers())) {
            contenders.addAll(Contenders.peers());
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
        return cases(Benchmark.LARGE_CLICK, contenders, shapes, sizes);
    }

    List<Case> cases(Benchmark benchmark, List<String> contenders, List<String> shapes, List<Size> sizes) {
        return sizes.stream()
                .flatMap(size -> shapes.stream().map(shape -> new Task(benchmark, shape, sizeOf(shape, size))))
                .flatMap(task -> contenders.stream().map(task::timing))
                .distinct()
                .toList();
    }

    private Size sizeOf(String shape, Size ifGenerated) {
        return ownBoards.stream()
                .filter(own -> own.shape().equals(shape))
                .map(OwnBoard::size)
                .findAny()
                .orElse(ifGenerated);
    }

    static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
