package org.sweepbench.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sweepbench.Strategies;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.results.Case;

class PlanTest {
    @Test
    void theQuickRunHasEveryStrategyOnTheLargeShapes() {
        List<Case> cases = new Plan(Plan.Scope.QUICK, false, List.of(), List.of(), List.of(), List.of()).cases();
        for (String strategy : Strategies.names()) {
            assertThat(cases)
                    .containsAll(Workloads.LARGE_SHAPES.stream()
                            .map(shape -> new Case(Case.LARGE_CLICK, strategy, shape, "2048"))
                            .toList());
        }
        assertThat(cases)
                .contains(new Case(Case.SET_UP, "packed", "scattered", "2048"))
                .noneMatch(of -> Contenders.PEERS.contains(of.strategy()));
    }

    @Test
    void theFullRunHonoursTheFilters() {
        List<Case> cases = new Plan(
                        Plan.Scope.FULL,
                        false,
                        List.of("adaptive"),
                        List.of("open", "expert"),
                        List.of(new Size(99, 99)),
                        List.of())
                .cases();
        assertThat(cases).extracting(Case::strategy).containsOnly("adaptive");
        assertThat(cases).extracting(Case::shape).containsOnly("open", "expert");
        assertThat(cases).extracting(Case::size).containsOnly("99", "16x30");
        assertThat(cases).doesNotContain(new Case(Case.LARGE_CLICK, "adaptive", "expert", "99"));
    }

    @Test
    void aSolutionIsAlsoRacedAtASizeThatItSurvives() {
        List<Case> cases = new Plan(
                        Plan.Scope.QUICK,
                        false,
                        List.of(),
                        List.of("open"),
                        List.of(),
                        List.of(new Entrant("Mine", null, 50, false)))
                .cases();
        assertThat(cases)
                .contains(
                        new Case(Case.LARGE_CLICK, "Mine", "open", "2048"),
                        new Case(Case.LARGE_CLICK, "Mine", "open", "50"),
                        new Case(Case.LARGE_CLICK, "bfs-deque", "open", "50"));
    }
}
