package org.sweepbench.playground.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.board.Openings;
import org.sweepbench.board.Shape;
import org.sweepbench.internal.registry.CoreStrategies;
import org.sweepbench.internal.trace.Counters;
import org.sweepbench.playground.view.Preset;
import org.sweepbench.playground.view.View;

class TraceTest {
    private static final int[][] TWO_OPENINGS = {{0, 0, 1, -1, 1, 0}, {0, 0, 1, 1, 1, 0}};

    static Stream<Arguments> races() {
        return Trace.strategies().stream()
                .flatMap(strategy -> Stream.of("scattered", "critical", "snake-columns", "expert")
                        .map(shape -> arguments(strategy, shape)));
    }

    @ParameterizedTest
    @MethodSource("races")
    void theStepsAddUpToTheRealClick(String strategy, String shape) {
        int side = strategy.equals("dfs-recursive") ? 40 : 128;
        View view = View.of(Shape.named(shape).field(side - 5, side, 1), List.of(strategy));
        Trace trace = Trace.of(strategy, view.field(), view.click());

        int[][] field = Fields.copy(view.field());
        Counters counters = new Counters(side - 5, side);
        CoreStrategies.create(counters)
                .get(strategy)
                .reveal(field, view.click().row(), view.click().col());

        assertThat(trace.step(trace.lastStep()).counts())
                .isEqualTo(new Step.Counts(
                        (int) counters.reads(), (int) counters.writes(), (int) counters.frontier(), (int)
                                counters.peakFrontier()));

        int[] revealed = Arrays.stream(field)
                .flatMapToInt(Arrays::stream)
                .map(cell -> cell == -2 ? Trace.REVEALED : 0)
                .toArray();
        // The last step is filled in from the result, and the one before it comes from the reports alone.
        for (int step : List.of(trace.lastStep() - 1, trace.lastStep())) {
            assertThat(Arrays.stream(trace.marks(step))
                            .map(mark -> mark & (Trace.REVEALED | Trace.WAITING))
                            .toArray())
                    .isEqualTo(revealed);
        }
        assertThat(trace.marks(0)).containsOnly(0, Trace.CURRENT);
        for (int step = 0; step <= trace.lastStep() && !strategy.equals("union-find"); step += 37) {
            assertThat(trace.waiting(step, Integer.MAX_VALUE))
                    .hasSize(trace.step(step).counts().frontier());
        }
    }

    @Test
    void aQueueAndAStackListTheirCellsInOppositeOrders() {
        assertThat(trace("bfs-deque").waiting(2, 9)).containsExactly("(0,1)", "(1,0)", "(1,1)");
        assertThat(trace("dfs-stack").waiting(2, 9)).containsExactly("(1,1)", "(1,0)", "(0,1)");
        assertThat(trace("dfs-recursive").waiting(3, 9)).containsExactly("(1,0)", "(0,1)", "(0,0)");
        assertThat(trace("dfs-recursive").calls(3)).containsExactly(6, 1, 0);
        assertThat(trace("dfs-stack").calls(2)).isEmpty();
    }

    @Test
    void unionFindLabelsTheOpeningThatItDoesNotReveal() {
        Trace trace = trace("union-find");
        assertThat(trace.sets(2)).startsWith(0, 0, -1, -1, -1, -1);
        assertThat(trace.sets(12)).containsExactly(0, 0, -1, -1, -1, 1, 0, 0, -1, -1, -1, 1);
        assertThat(trace.marks(trace.lastStep())[5]).isZero();
    }

    @Test
    void eachStepSaysWhatItDoes() {
        assertThat(sentences("scanline"))
                .containsExactly(
                        "Ready to click (0,0).",
                        "Reveal the span of 2 cells through (0,0), and stack any row beside it.",
                        "Search row 1, columns 0–2, and reveal the 2 cells of the spans that meet it.",
                        "Done: 4 cells revealed.");
        assertThat(sentences("bfs-deque"))
                .contains("Take (0,0) from the queue, then reveal and add the 3 hidden zeros around it.");
        assertThat(sentences("adaptive"))
                .contains(
                        "Read rows 0–1, columns 0–4 into one word, and reveal the 4 cells that the fill reaches inside its rim.");
        assertThat(sentences("bitboard")).contains("Fill 2 cells of column 1 at once, in one word.");
    }

    @Test
    void windowsThatGiveUpShowTheirCellsUntilTheyHideThemAgain() {
        Trace trace = Trace.of("adaptive", new int[40][40], new Cell(0, 0));
        int hide = IntStream.rangeClosed(1, trace.lastStep())
                .filter(step -> trace.step(step).kind() == Step.Kind.HIDE_AGAIN)
                .max()
                .orElseThrow();
        assertThat(trace.marks(1)[0] & Trace.REVEALED).isNotZero();
        assertThat(trace.marks(hide)[0] & Trace.REVEALED).isZero();
    }

    @Test
    void anOverflowEndsTheTrace() throws Exception {
        FutureTask<Trace> tracing =
                new FutureTask<>(() -> Trace.of("dfs-recursive", new int[128][128], new Cell(0, 0)));
        trace("dfs-recursive"); // so that no class is first loaded at the bottom of the stack
        new Thread(null, tracing, "small stack", 200_000).start();
        Trace trace = tracing.get();
        assertThat(trace.overflowed()).isTrue();
        assertThat(trace.sentence(trace.lastStep())).contains("overflowed the stack");
    }

    @Test
    void aRecursionHasReadOnlyAsFarAsTheCellThatItRecursesOn() {
        Trace trace = Trace.of("dfs-recursive", new int[9][9], new Cell(4, 4));
        assertThat(IntStream.rangeClosed(1, 3)
                        .map(step -> trace.step(step).counts().reads()))
                .containsExactly(0, 1, 2);
    }

    @ParameterizedTest
    @MethodSource("org.sweepbench.playground.trace.Trace#strategies")
    void thePeakIsTheLargestFrontierThatAnyStepHasShown(String strategy) {
        View view = Preset.opening();
        Trace trace = Trace.of(strategy, view.field(), view.click());
        int largest = 0;
        for (int step = 0; step <= trace.lastStep(); step++) {
            largest = Math.max(largest, trace.step(step).counts().frontier());
            assertThat(trace.step(step).counts().peakFrontier()).isEqualTo(largest);
        }
    }

    @Test
    void separateSetsHaveSeparateNumbers() {
        int[][] field = Shape.named("expert").field(60, 60, 1);
        Trace trace = Trace.of("union-find", field, Openings.of(field).firstCell(0));
        assertThat(IntStream.of(trace.sets(trace.lastStep()))
                        .filter(set -> set >= 0)
                        .distinct()
                        .count())
                .isEqualTo(Openings.of(field).count());
    }

    @Test
    void aSpillIsNamedAndPointsFromTheTileThatWasFilled() {
        Trace trace = Trace.of("bitboard", new int[3][70], new Cell(0, 0));
        assertThat(trace.firstTiledStep()).isZero();
        assertThat(trace.sentence(3)).endsWith("so it spills 3 seeds into tile 0,1.");
        assertThat(trace.arrows(2)).isEmpty();
        assertThat(trace.arrows(3)).containsExactly(70 + 64, 0, 1);
        assertThat(trace.marks(3)[64]).isEqualTo(Trace.PACKED | Trace.WAITING | Trace.SEED);
        assertThat(Trace.of("bitboard", new int[70][1], new Cell(69, 0)).arrows(2))
                .containsExactly(63, -1, 0);
        assertThat(trace("scanline").firstTiledStep()).isEqualTo(-1);
    }

    @Test
    void workThatAStepLeavesToAHelperIsShownAsTheCallOfThatHelper() {
        CallSite search = new CallSite("Own.java", 9, null);
        CallSite taken = new CallSite("Shared.java", 20, search);
        CallSite queued = new CallSite("Shared.java", 80, new CallSite("Shared.java", 25, search));
        CallSite merged =
                new CallSite("Sets.java", 5, new CallSite("Shared.java", 90, new CallSite("Shared.java", 26, search)));
        assertThat(CallSite.linesOf(List.of(taken, queued, queued, merged)))
                .containsExactly("Shared.java:20", "Own.java:9", "Shared.java:25", "Sets.java:5", "Shared.java:26");
    }

    private static Trace trace(String strategy) {
        return Trace.of(strategy, TWO_OPENINGS, new Cell(0, 0));
    }

    private static List<String> sentences(String strategy) {
        Trace trace = trace(strategy);
        return IntStream.rangeClosed(0, trace.lastStep())
                .mapToObj(step -> trace.sentence(step))
                .toList();
    }
}
