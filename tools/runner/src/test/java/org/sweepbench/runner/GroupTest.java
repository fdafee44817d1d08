package org.sweepbench.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;

class GroupTest {
    private static final long GIB = 1L << 30;

    private final List<Case> quick = new Plan(
                    Plan.Scope.QUICK, false, List.of(), List.of("open"), List.of(), List.of(), List.of(), null)
            .cases();

    @Test
    void theContendersOfATaskShareTheirRoundsWithTheReferenceFirstAndAControl() {
        List<Group> groups = Group.of(quick, "adaptive", 64 * GIB, 0);
        assertThat(groups).extracting(Group::controlled).containsExactly(true, false);
        assertThat(groups.get(0).cases())
                .hasSize(10)
                .first()
                .extracting(Case::contender)
                .isEqualTo("adaptive");
    }

    @ParameterizedTest
    @CsvSource({"4, 4", "1, 2"})
    void aRoundThatWouldNotFitIsSplitWithTheReferenceInEachPart(int memory, int mostForks) {
        List<Group> parts = Group.of(quick.subList(0, 10), "bfs-deque", memory * GIB, GIB);
        assertThat(parts)
                .allMatch(part -> part.cases().size() + (part.controlled() ? 1 : 0) <= mostForks)
                .allMatch(part -> part.cases().get(0).equals(quick.get(0)));
        assertThat(parts).filteredOn(Group::controlled).hasSize(1);
        assertThat(parts.stream().flatMap(part -> part.cases().stream().skip(1)))
                .containsExactlyElementsOf(quick.subList(1, 10));
    }

    @Test
    void aSplitKeepsTheTunedFillsWithThePeers() {
        List<Case> open = new Plan(
                        Plan.Scope.QUICK, true, List.of(), List.of("open"), List.of(), List.of(), List.of(), null)
                .cases();
        assertThat(Group.of(open, "bfs-deque", 11 * GIB, GIB).get(1).cases())
                .map(Case::contender)
                .contains("adaptive", "parallel", "packed", "floor", "opencv-floodfill", "leptonica-seedfill");
    }

    @Test
    void theHooksAndTheirCopyWithoutThemTakeTurns() {
        List<Case> full =
                new Plan(Plan.Scope.FULL, false, List.of(), List.of(), List.of(), List.of(), List.of(), null).cases();
        assertThat(Group.of(full, "bfs-deque", 64 * GIB, 0))
                .anySatisfy(group -> assertThat(group.cases())
                        .map(of -> of.task().benchmark())
                        .containsExactly(Benchmark.WITHOUT_HOOKS, Benchmark.WITH_HOOKS));
    }
}
