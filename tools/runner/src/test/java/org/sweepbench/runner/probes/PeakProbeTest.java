package org.sweepbench.runner.probes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.platform.call.ChildCall;
import org.sweepbench.results.Task;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.forks.RunBoards;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.solutions.SolutionCompiler;

/** Solutions whose true peak is known by construction. */
class PeakProbeTest {
    /** A click's code, and the bytes that it has in use at once. */
    private record Click(String what, String code, long bytes) {}

    private static final List<Click> CLICKS = List.of(
            new Click("an array that dies at once", "kept = new byte[8_000_000]; kept = null;", 8_000_000),
            new Click(
                    "two arrays, one after the other",
                    "kept = new byte[3_000_000]; kept = null; kept = new byte[2_000_000]; kept = null;",
                    3_000_000),
            new Click(
                    "an array that doubles",
                    "for (int n = 1000; n <= 512_000; n *= 2) kept = new byte[n]; kept = null;",
                    768_000),
            new Click(
                    "an array amid garbage",
                    "for (int i = 0; i < 800_000; i++) kept = new int[i == 123_456 ? 500_000 : 2];",
                    2_000_000),
            new Click(
                    "small objects that all live",
                    "for (int i = 0; i < 100_000; i++) kept = new Object[] {kept}; kept = null;",
                    2_400_000),
            new Click("a buffer that is kept", "if (kept == null) kept = new byte[5_000_000];", 5_000_000));

    @TempDir
    Path folder;

    @Test
    void thePeakIsWhatIsInUseAtOnce() throws IOException {
        long[] peaks = peaksOf(CLICKS.stream().map(Click::code).toList(), 30_000_000);

        for (int i = 0; i < CLICKS.size(); i++) {
            assertThat(peaks[i])
                    .as(CLICKS.get(i).what())
                    .isCloseTo(CLICKS.get(i).bytes(), withinPercentage(5));
        }
    }

    @Test
    void aClickThatCannotBeFollowedHasNoPeakButACause() {
        assertThatThrownBy(() -> peaksOf(List.of("for (int i = 0; i < 99; i++) kept = new byte[1_000_000];"), 0))
                .isInstanceOf(ChildCall.NoAnswerException.class)
                .hasMessageContaining("allocates more than");
    }

    /** One solution has all the clicks, so that one JVM measures them. It tells them apart by the width of the board. */
    private long[] peaksOf(List<String> clicks, long garbage) throws IOException {
        RunBoards boards = new RunBoards(folder, 1);
        List<Task> tasks = new ArrayList<>();
        StringBuilder code = new StringBuilder();
        for (int cols = 1; cols <= clicks.size(); cols++) {
            int[] row = new int[cols];
            Arrays.fill(row, 1, cols, 1);
            tasks.add(boards.add(Task.USER_BOARD, new Board("", new int[][] {row}, false, List.of())));
            code.append("if (field[0].length == %d) { %s }".formatted(cols, clicks.get(cols - 1)));
        }
        Path file = Files.writeString(folder.resolve("Mine.java"), """
            class Mine {
                static Object kept;
                static void click(int[][] field, int row, int col) {
                    %s
                    field[0][0] = -2;
                }
            }""".formatted(code));
        Entrant entrant =
                new Entrant("Mine", new SolutionCompiler(null, List.of(), false, folder).compile(file), 1, false);
        Job job = new Job(boards.assign("Mine", tasks, List.of(entrant)), null, null, false);
        return PeakProbe.of(job, Collections.nCopies(tasks.size(), 0L), garbage);
    }
}
