package org.sweepbench.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.sweepbench.checker.judging.CheckStage;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.checker.worker.Budget;
import org.sweepbench.checker.worker.CallMode;

/** Making a solution slower, or making it hang, never raises its score. */
class SlownessProperties {
    private static final Map<Planted, Double> SCORES = new HashMap<>();

    @Provide
    Arbitrary<Planted> planted() {
        return Arbitraries.of(Stream.of(Planted.onSmallBoards(), Planted.onLargeBoards(), Stream.of(rareFault()))
                .flatMap(all -> all)
                .filter(planted -> !planted.needsItsOwnJvm())
                .toList());
    }

    /** The three numbers are powers of two: of nanoseconds for a call, of nanoseconds for a cell, and of the cells past which it hangs. */
    @Property(tries = 25, seed = "26")
    void aSlowerSolutionNeverScoresMore(
            @ForAll("planted") Planted planted,
            @ForAll @IntRange(min = 16, max = 30) int perCall,
            @ForAll @IntRange(max = 20) int perCell,
            @ForAll @IntRange(min = 2, max = 22) int hangsPast) {
        double quick = SCORES.computeIfAbsent(
                planted, key -> judge(key, cells -> 0).stages().score());
        CheckVerdict slowed = judge(
                planted, cells -> cells > 1L << hangsPast ? Long.MAX_VALUE : (1L << perCall) + (cells << perCell));
        assertThat(slowed.stages().score()).as(slowed.explanation()).isLessThanOrEqualTo(quick);
    }

    @Example
    void aFaultThatSlownessHidesEarnsNoLaterStage() {
        assertThat(judge(rareFault(), cells -> 0).score()).hasValue(0.4);
        CheckVerdict slowed = judge(rareFault(), cells -> cells < 30 ? 10_000_000 : 0);
        assertThat(slowed.kind()).isEqualTo(CheckVerdict.Kind.UNFINISHED);
        assertThat(slowed.score()).hasValue(0.4);
        assertThat(slowed.stages().stagesThat(CheckStage.Result.UNFINISHED))
                .containsExactly(CheckStage.SMALL_BOARDS, CheckStage.LARGE_BOARDS, CheckStage.SCALES);
    }

    @Example
    void rightButSlowCodeIsUnfinishedWithTheStagesThatItFinished() {
        Planted right = new Planted("", "", Planted.RING);
        assertThat(Stream.<LongUnaryOperator>of(
                                cells -> 5_000_000 * cells, cells -> 10 * cells * cells, cells -> 2_000 * cells)
                        .map(nanos -> judge(right, nanos))
                        .map(verdict ->
                                verdict.kind().word + " " + verdict.stages().score()))
                .containsExactly("unfinished 0.4", "unfinished 0.6", "unfinished 0.6");
    }

    @Example
    void aHangOnALargeBoardIsNoPass() {
        CheckVerdict verdict = judge(new Planted("", "", Planted.RING), cells -> cells > 12_000 ? Long.MAX_VALUE : 0);
        assertThat(verdict.kind().status).isEqualTo(4);
        assertThat(verdict.explanation())
                .startsWith("UNFINISHED")
                .contains("100x100")
                .doesNotContain("largest tried");
        assertThat(((CheckVerdict.NeverWrong) verdict).safeSide()).isEqualTo(100);
    }

    /** Wrong on one size of board, which only the end of the small stage has. */
    private static Planted rareFault() {
        return Planted.plant(Planted.RING, "difference", "", "!= 0) return", "!= 0 || rows == 11 && cols == 2) return");
    }

    /** Only the explaining of a fault makes fresh calls on boards larger than the examples. That is slow and cannot change a score, so it gets no time. */
    private static CheckVerdict judge(Planted planted, LongUnaryOperator nanosForCells) {
        return Judging.inThisJvm(planted.source(), Budget.FULL, request -> {
            long cells = Judging.cellsOf(request);
            boolean explains = request.mode() == CallMode.FRESH && cells > 16;
            return Duration.ofNanos(explains ? Long.MAX_VALUE : nanosForCells.applyAsLong(cells));
        });
    }
}
