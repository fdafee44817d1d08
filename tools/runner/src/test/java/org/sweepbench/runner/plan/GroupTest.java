package org.sweepbench.runner.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepbench.runner.plan.PlanTest.withNothingNamed;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.Strategies;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.runner.plan.Choices.Scope;

class GroupTest {
    private static final long MIB = 1L << 20;
    private static final long GIB = 1L << 30;
    private static final Memory PLENTY = new Memory(64 * GIB, 0, 16 * GIB);

    private final Plan quick = withNothingNamed(Scope.QUICK, false);

    @Test
    void theWholeQuickRunSharesItsRoundsWithTheReferenceFirstAndAControl() {
        assertThat(Group.of(quick.heats(), "adaptive", PLENTY)).singleElement().satisfies(group -> {
            assertThat(group.controlled()).isTrue();
            assertThat(group.cases()).containsExactlyInAnyOrderElementsOf(quick.cases());
            assertThat(Group.byFork(group.cases()))
                    .hasSize(Strategies.names().size() + 3); // and recursion-alone, packed and floor
            assertThat(group.cases().get(0).contender()).isEqualTo("adaptive");
        });
    }

    @ParameterizedTest
    @CsvSource({"8, 8", "4, 4", "1, 2"})
    void aRoundThatWouldNotFitIsSplitWithTheReferenceInEachPart(int memory, int mostForks) {
        List<Group> parts = Group.of(quick.heats(), "bfs-deque", new Memory(memory * GIB, GIB, 4 * GIB));

        assertThat(parts)
                .allMatch(part -> part.forks() <= mostForks)
                .allMatch(part -> part.cases().get(0).contender().equals("bfs-deque"))
                .anyMatch(Group::controlled);
        assertThat(parts.stream().flatMap(part -> part.cases().stream()).filter(GroupTest::isNoReference))
                .containsExactlyInAnyOrderElementsOf(
                        quick.cases().stream().filter(GroupTest::isNoReference).toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {900, 1900})
    void aSmallMachineStillGivesAForkAllItsBoards(int mebibytes) {
        assertThat(Group.of(quick.heats(), "bfs-deque", new Memory(mebibytes * MIB, 64 * MIB, GIB)))
                .allMatch(part ->
                        part.cases().stream().map(Case::shape).distinct().count() == 6);
    }

    @Test
    void boardsThatWouldNotFitInOneHeapAreSharedOutAmongRounds() {
        assertThat(Group.of(quick.heats(), "bfs-deque", new Memory(64 * GIB, 0, 64 * MIB)))
                .map(part -> part.cases().stream().map(Case::shape).distinct().count())
                .containsExactly(3L, 3L);
    }

    @Test
    void theHeapsOfAFullRunsRoundsFitTogether() {
        Memory half = new Memory(12 * GIB, 384 * MIB, 6 * GIB);

        assertThat(Group.of(withNothingNamed(Scope.FULL, true).heats(), "bfs-deque", half))
                .allMatch(group -> group.forks() * half.heapOfEach(group.cases(), group.forks()) < 16 * GIB);
    }

    @Test
    void aSplitKeepsTheTunedFillsWithThePeers() {
        assertThat(Group.of(
                                withNothingNamed(Scope.QUICK, true).heats(),
                                "bfs-deque",
                                new Memory(11 * GIB, GIB, 4 * GIB))
                        .get(0)
                        .cases())
                .map(Case::contender)
                .contains("adaptive", "parallel", "packed", "floor", "opencv-floodfill", "leptonica-seedfill");
    }

    @Test
    void theHooksAndTheirCopyWithoutThemTakeTurns() {
        assertThat(Group.of(withNothingNamed(Scope.FULL, false).heats(), "bfs-deque", PLENTY))
                .anySatisfy(group -> assertThat(group.cases())
                        .map(of -> of.task().benchmark())
                        .containsOnly(
                                new Benchmark("ObserverCost.withoutHooks"), new Benchmark("ObserverCost.withHooks")));
    }

    @Test
    void aHugeBoardTakesTurnsWithTheSmallerOne() {
        assertThat(Group.of(withNothingNamed(Scope.HUGE, false).heats(), "bfs-deque", new Memory(8 * GIB, 0, 2 * GIB)))
                .map(group -> group.cases().size())
                .containsExactly(2, 2);
    }

    private static boolean isNoReference(Case of) {
        return !of.contender().equals("bfs-deque");
    }
}
