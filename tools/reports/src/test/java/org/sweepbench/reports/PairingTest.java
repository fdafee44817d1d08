package org.sweepbench.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sweepbench.results.Benchmark;

/** Ratios from rounds. In all of these, the machine slows down from one round to the next. */
class PairingTest extends MadeUpResults {
    private static final String BFS = "bfs-deque";
    private static final String STACK = "dfs-stack";

    private final Object[] close = {result(BFS, "open", 64, 100, 150, 200), result(STACK, "open", 64, 110, 166, 219)};

    @Test
    void roundsTellApartWhatTheSameTimesUnpairedCannot() {
        assertThat(report(run("v1", "1", null, close))).contains("**Unpaired.**", "unclear: 0.909× (rough)");
        assertThat(column("paired")).containsOnly("false");

        assertThat(report(withControl(101, 149, 200)))
                .contains("0.909× (0.897–0.921)", "| control: the same code twice | level: 1.00×")
                .doesNotContain("npaired", "not level");
        assertThat(column("mean_speedup_low").get(1)).startsWith("0.89");
        assertThat(column("mean_speedup_high").get(1)).startsWith("0.92");
    }

    @Test
    void aControlThatIsNotLevelIsSaidFirst() {
        Path run = withControl(120, 181, 239);
        assertThat(report(run)).containsSubsequence("**The control is not level.**", "1.20×", "## ");
        assertThat(terminalText(run)).startsWith("The control is not level.");
    }

    @Test
    void thePartsOfASplitRoundAreComparedThroughTheReference() {
        Path run = paired(
                "split",
                List.of(
                        round("1", null, BFS, STACK),
                        round("2", null, BFS, "adaptive"),
                        round("3", null, BFS, STACK),
                        round("4", null, BFS, "adaptive")),
                result(BFS, "open", 64, 100, 200, 300, 400),
                result(STACK, "open", 64, 50, 150),
                result("adaptive", "open", 64, 20, 40));
        draft(STACK, null, run);
        assertThat(markdown())
                .contains("speed against dfs-stack", "5.00× (5.00–5.00)")
                .doesNotContain("npaired");
        assertThat(column("speedup_vs_reference")).containsExactly("0.5", "1", "5");
        assertThat(column("speedup_vs_bfs_deque")).containsExactly("1", "2", "10");
        assertRefused(() -> draft("scanline", null, run), "'scanline'", "bfs-deque, dfs-stack, adaptive");
    }

    @Test
    void runsThatMergeArePairedOnlyWithinEach() {
        Path other = paired(
                "other",
                List.of(round("8", null, "adaptive"), round("9", null, "adaptive")),
                result("adaptive", "open", 64, 5, 6));
        assertThat(report(withControl(101, 149, 200), other)).contains("Partly unpaired", "0.909× (0.897–0.921)");
    }

    @Test
    void theFastestPeerIsChosenForEachShape() {
        Path results = file(
                "peers.json",
                result(BFS, "open", 64, 100, 100),
                result(BFS, "sparse", 64, 100, 100),
                result("adaptive", "open", 64, 1, 1),
                result("adaptive", "sparse", 64, 1, 1),
                result("opencv-floodfill", "open", 64, 2, 2),
                result("opencv-floodfill", "sparse", 64, 50, 50),
                result("leptonica-seedfill", "open", 64, 50, 50),
                result("leptonica-seedfill", "sparse", 64, 8, 8));
        assertThat(report(results))
                .contains(
                        "On average, adaptive is 4.0 times faster than each board's fastest peer. It is ahead on all of them.",
                        "opencv-floodfill on open; leptonica-seedfill on sparse");
    }

    @Test
    void aLossToAPeerIsNotCalledATie() {
        Path results = file(
                "peers.json",
                result("adaptive", "open", 64, 4, 4),
                result("adaptive", "sparse", 64, 1, 1),
                result("adaptive", "critical", 64, 1, 3),
                result("opencv-floodfill", "open", 64, 2, 2),
                result("opencv-floodfill", "sparse", 64, 2, 2),
                result("opencv-floodfill", "critical", 64, 2, 2));
        assertThat(report(results))
                .contains("It is behind on open; is ahead on sparse; is not shown to differ on critical.");
    }

    @Test
    void aTableOfSmallClicksHasNoRowForAContenderThatRanOnlyOnAnotherBoard() {
        Path results = file(
                "small.json",
                as(Benchmark.EXPERT_BOARDS, result(BFS, "expert", 64, 4, 4)),
                as(Benchmark.EXPERT_BOARDS, result(STACK, "expert", 64, 2, 2)),
                as(Benchmark.LARGE_BOARD, result(BFS, "expert", 64, 4, 4)));
        assertThat(report(results))
                .contains("| dfs-stack | expert 64×64 | 2.00 ms", "large prepared board")
                .doesNotContain("| dfs-stack | expert 64×64 |  |");
    }

    @Test
    void eachRungOfALadderIsComparedWithTheOneBelow() {
        Path run = paired(
                "ladder",
                List.of(round("1", null, BFS, "Low", "High"), round("2", null, BFS, "Low", "High")),
                result(BFS, "open", 64, 120, 240),
                result("Low", "open", 64, 60, 120),
                result("High", "open", 64, 20, 40));
        assertThat(report(withLadder(run)))
                .contains(
                        "| Low | 90.0 ms | 2.00× (2.00–2.00) | 2.00× (2.00–2.00) |",
                        "| High | 30.0 ms | 3.00× (3.00–3.00) | 6.00× (6.00–6.00) |");
        assertThat(chart("ladder")).contains("High", "6.00×");
    }

    /** As in a full run, a sweep of size has one more contender on one of the ladder's boards. */
    @Test
    void aLadderOnSmallerBoardsKeepsAllItsShapesAndStaysOutOfTheSweeps() {
        List<Object> results = new ArrayList<>(List.of(result(STACK, "open", 8, 1, 1)));
        for (String shape : List.of("open", "sparse")) {
            Stream.of(BFS, STACK, "scanline", "bitboard").forEach(name -> results.add(result(name, shape, 64, 90, 90)));
            results.add(result(BFS, shape, 8, 16, 16));
            results.add(result("Low", shape, 8, 8, 8));
        }
        results.addAll(List.of(result("High", "open", 8, 4, 4), result("High", "sparse", 8, 1, 1)));
        assertThat(report(withLadder(paired("full", List.of(), results.toArray()))))
                .contains("| High | 2.00 ms | 4.00×", "over 2 shapes at 8×8", "| open | exponent |")
                .containsPattern("\\| High \\| \\**4.00×[^|]*\\| \\**16.0×")
                .doesNotContain("Other boards");
    }

    private static Path withLadder(Path run) {
        return with("ladder", List.of("Low", "High"), run);
    }

    private Path withControl(double... millis) {
        return paired(
                "paired",
                IntStream.range(0, 3)
                        .mapToObj(n -> round("" + n, millis[n], BFS, STACK))
                        .toList(),
                close);
    }
}
