package org.sweepbench.runner.probes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.platform.call.ChildCall;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Task;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.forks.RunBoards;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.runner.turns.BoardFiles;
import org.sweepbench.solutions.SolutionCompiler;

/** Solutions whose true peak is known by construction. */
class PeakProbeTest {
    private static final Task TASK = new Task(Benchmark.LARGE_CLICK, "open", new Size(1, 1));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        an array that dies at once | kept = new byte[8_000_000]; kept = null; | 8000000
        two arrays, one after the other | kept = new byte[3_000_000]; kept = null; kept = new byte[2_000_000]; kept = null; | 3000000
        an array that doubles | for (int n = 1000; n <= 512_000; n *= 2) kept = new byte[n]; kept = null; | 768000
        an array amid garbage | for (int i = 0; i < 800_000; i++) kept = new int[i == 123_456 ? 500_000 : 2]; | 2000000
        small objects that all live | for (int i = 0; i < 100_000; i++) kept = new Object[] {kept}; kept = null; | 2400000
        a buffer that is kept | if (kept == null) kept = new byte[5_000_000]; | 5000000
        """)
    void thePeakIsWhatIsInUseAtOnce(String what, String code, long bytes) throws IOException {
        assertThat(peakOf(code, 30_000_000)).as(what).isCloseTo(bytes, withinPercentage(5));
    }

    @Test
    void aClickThatCannotBeFollowedHasNoPeakButACause() {
        assertThatThrownBy(() -> peakOf("for (int i = 0; i < 99; i++) kept = new byte[1_000_000];", 0))
                .isInstanceOf(ChildCall.NoAnswerException.class)
                .hasMessageContaining("allocates more than");
    }

    private long peakOf(String code, long garbage) throws IOException {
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
        Job job = new Job("Mine", List.of(TASK), null, entrant, false);
        return PeakProbe.of(job, List.of(0L), garbage, new RunBoards(new BoardFiles(folder, 1)), Duration.ofMinutes(2))
                .get(0);
    }
}
