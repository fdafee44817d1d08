package org.sweepbench.runner.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sweepbench.Strategies;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Lineup;
import org.sweepbench.results.RaceKind;
import org.sweepbench.results.Task;
import org.sweepbench.runner.plan.Choices.Scope;

class PlanTest {
    @Test
    void theQuickRunHasEveryStrategyOnTheLargeShapes() {
        List<Case> cases = withNothingNamed(Scope.QUICK, false).cases();
        for (String strategy : Strategies.names()) {
            assertThat(cases)
                    .containsAll(Workloads.LARGE_SHAPES.stream()
                            .map(shape -> new Task(Benchmark.LARGE_CLICK, shape, Size.parse("1000")).by(strategy))
                            .toList());
        }
        assertThat(cases)
                .contains(new Task(Benchmark.SET_UP, "scattered", Size.parse("1000")).by("packed"))
                .noneMatch(of -> Contenders.peers().contains(of.contender()));
    }

    @Test
    void labellingIsRacedOnEveryLargeShape() {
        assertThat(withNothingNamed(Scope.QUICK, true).cases())
                .filteredOn(
                        of -> of.task().is(Benchmark.SET_UP) && of.contender().equals(Contenders.OPENCV_COMPONENTS))
                .extracting(Case::shape)
                .isEqualTo(Workloads.LARGE_SHAPES);
    }

    @Test
    void theFullRunHonoursTheFilters() {
        List<Case> cases = new Plan(
                        new Choices(
                                Scope.FULL,
                                false,
                                List.of("adaptive"),
                                List.of("open", "expert"),
                                List.of(new Size(99, 99)),
                                null),
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of())
                .cases();
        assertThat(cases).extracting(Case::contender).containsOnly("adaptive");
        assertThat(cases).extracting(Case::shape).containsOnly("open", "expert");
        assertThat(cases).extracting(Case::size).containsOnly(new Size(99, 99), new Size(16, 30));
        assertThat(cases).doesNotContain(new Task(Benchmark.LARGE_CLICK, "expert", Size.parse("99")).by("adaptive"));
    }

    @Test
    void aFullRunRacesAUsersBoardsBesideTheShapesAndWithoutTheSolutions() {
        Entrant rung = new Entrant("Rung", null, Integer.MAX_VALUE, false);
        List<OwnBoard> own = List.of(
                new OwnBoard("a.png", "a.png", new Size(5, 7), "one", List.of()),
                new OwnBoard("b.png", "b.png", new Size(5, 7), "other", List.of()));
        Plan plan = new Plan(
                new Choices(Scope.FULL, true, List.of(), List.of(), List.of(), null),
                own,
                List.of(rung),
                List.of(),
                List.of());

        assertThat(plan.cases())
                .filteredOn(of -> of.contender().equals("Rung"))
                .extracting(Case::shape)
                .isEqualTo(Workloads.LARGE_SHAPES);
        assertThat(plan.cases())
                .filteredOn(of -> of.shape().equals("a.png"))
                .allMatch(of -> of.size().equals(new Size(5, 7)))
                .extracting(Case::contender)
                .isEqualTo(Plan.joined(List.of("bfs-deque", "adaptive", "packed"), Contenders.peers()));
        assertThat(plan.races())
                .filteredOn(race -> race.cases().get(0).task().isOnUserBoard())
                .as("a race for each folder")
                .hasSize(2);
    }

    @Test
    void aUsersBoardsAreOneRaceWithEachAtItsOwnSize() {
        List<OwnBoard> own = List.of(
                new OwnBoard("a.png", "a.png", new Size(5, 7), "one", List.of()),
                new OwnBoard("b.map", "b.map", new Size(9, 9), "other", List.of()));
        Plan plan = new Plan(
                new Choices(Scope.QUICK, false, List.of("adaptive"), List.of(), List.of(), null),
                own,
                List.of(),
                List.of(),
                List.of());
        assertThat(plan.heats()).singleElement().hasToString("[adaptive on a.png 5x7, adaptive on b.map 9x9]");
    }

    @Test
    void aSweepLeavesOutParallelUnlessItIsNamed() {
        Case onExpert = new Task(Benchmark.EXPERT_BOARDS, "expert", Workloads.EXPERT_GAME).by("parallel");
        assertThat(fullRunOf(List.of()))
                .doesNotContain(onExpert)
                .contains(onExpert.task().by("adaptive"));
        assertThat(fullRunOf(List.of("parallel"))).contains(onExpert);
    }

    @ParameterizedTest
    @EnumSource(Scope.class)
    void noUsualSideIsAPowerOfTwo(Scope scope) {
        assertThat(withNothingNamed(scope, true).cases())
                .map(Case::size)
                .noneMatch(size -> size.rows() == size.cols() && Integer.bitCount(size.rows()) == 1);
    }

    @Test
    void anotherJvmGetsEveryContenderInTheMainRacesRounds() {
        Plan plan = new Plan(
                new Choices(Scope.QUICK, false, List.of("bfs-deque", "scanline"), List.of("open"), List.of(), null),
                List.of(),
                List.of(),
                List.of(),
                List.of("JDK 99"));

        assertThat(plan.heats())
                .singleElement()
                .hasToString(
                        "[bfs-deque on open 1000x1000, scanline on open 1000x1000, bfs-deque on open 1000x1000 under JDK 99, scanline on open 1000x1000 under JDK 99]");
        assertThat(Group.byFork(plan.cases())).hasSize(4);
    }

    @Test
    void aFullRunHasEveryExperimentOfARunOfTheClassics() {
        List<Case> classics = withNothingNamed(Scope.CLASSICS, false).cases();

        assertThat(classics)
                .extracting(of -> of.task().benchmark())
                .contains(
                        Benchmark.EXPERT_BOARDS,
                        new Benchmark("Causes.oneBoard"),
                        new Benchmark("AllocationCost.reusedCells"),
                        new Benchmark("FallingWalls.search"));
        assertThat(classics)
                .filteredOn(of -> !Workloads.LARGE_SHAPES.contains(of.shape())
                        || !of.task().is(Benchmark.LARGE_CLICK))
                .isSubsetOf(fullRunOf(List.of()));
    }

    @ParameterizedTest
    @EnumSource(Scope.class)
    void everyCaseIsInARaceAndEveryRaceIsMeasured(Scope scope) {
        List<Entrant> solutions = Stream.of("Low", "High", "Mine", "BfsByTable", "RecursionByTable")
                .map(label -> new Entrant(label, null, 50, false))
                .toList();
        Plan plan = new Plan(
                new Choices(scope, true, List.of(), List.of(), List.of(), null),
                List.of(),
                solutions,
                List.of("Low", "High"),
                List.of("JDK 99"));
        assertThat(plan.races().stream().flatMap(race -> race.cases().stream()).collect(Collectors.toSet()))
                .isEqualTo(Set.copyOf(plan.cases()));
    }

    @Test
    void spellingsAreRacedBesideTheEnginesAlgorithmsOnEveryJvm() {
        Plan plan = new Plan(
                new Choices(Scope.QUICK, false, List.of(), List.of("open"), List.of(), null),
                List.of(),
                List.of(new Entrant("RecursionByTable", null, 50, false)),
                List.of(),
                List.of("JDK 99"));
        assertThat(plan.races())
                .extracting(Lineup::kind)
                .containsExactly(RaceKind.MAIN, RaceKind.SPELLINGS, RaceKind.JVMS);
        assertThat(plan.races().get(1).cases())
                .hasSize(10)
                .extracting(Case::contender)
                .containsOnly("bfs-deque", "recursion-alone", "dfs-stack", "union-find", "RecursionByTable");
    }

    @Test
    void theFallingWallsSearchIsNotCreditedToUnionFind() {
        assertThat(fullRunOf(List.of()))
                .filteredOn(of -> of.task().benchmark().name().equals("FallingWalls.search"))
                .extracting(Case::contender)
                .containsExactly("search");
    }

    private static List<Case> fullRunOf(List<String> named) {
        return new Plan(
                        new Choices(Scope.FULL, true, named, List.of(), List.of(), null),
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of())
                .cases();
    }

    @Test
    void aSolutionIsAlsoRacedAtASizeThatItSurvives() {
        List<Case> cases = new Plan(
                        new Choices(Scope.QUICK, false, List.of(), List.of("open"), List.of(), null),
                        List.of(),
                        List.of(new Entrant("Mine", null, 50, false)),
                        List.of(),
                        List.of())
                .cases();
        assertThat(cases)
                .contains(
                        new Task(Benchmark.LARGE_CLICK, "open", Size.parse("1000")).by("Mine"),
                        new Task(Benchmark.LARGE_CLICK, "open", Size.parse("50")).by("Mine"),
                        new Task(Benchmark.LARGE_CLICK, "open", Size.parse("50")).by("bfs-deque"));
    }

    static Plan withNothingNamed(Scope scope, boolean peers) {
        return new Plan(
                new Choices(scope, peers, List.of(), List.of(), List.of(), null),
                List.of(),
                List.of(),
                List.of(),
                List.of());
    }
}
