package org.sweepbench.runner.probes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Task;
import org.sweepbench.runner.forks.Boards;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.runner.turns.BoardFiles;
import org.sweepbench.solutions.SolutionCompiler;

/** Solutions whose true peak is known by construction. */
class PeakMemoryTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a large array that dies at once | kept = new byte[8_000_000]; kept = null; | 0 | 8000000 | 8300000",
                "garbage, of which little lives at once | for (int i = 0; i < 3_000_000; i++) kept = new int[2]; | 0 | 0 | 300000",
                "small objects that all live | for (int i = 0; i < 1_000_000; i++) kept = new Object[] {kept}; Thread.sleep(100); kept = null; | 0 | 23000000 | 25000000",
                "a stack | | 1000000 | 30000000 | 250000000"
            })
    void thePeakIsWhatIsInUseAtOnce(String what, String code, long depth, long least, long most) throws IOException {
        Path file = Files.writeString(folder.resolve("Mine.java"), """
class Mine {
    static Object kept;
    static void click(int[][] field, int row, int col) throws Exception {
        %s
        field[0][0] = -2;
    }
}""".formatted(Objects.toString(code, "")));
        Entrant entrant =
                new Entrant("Mine", new SolutionCompiler(null, List.of(), false, folder).compile(file), 1, false);
        Task task = new Task(Benchmark.LARGE_CLICK, "open", new Size(1, 1));

        assertThat(PeakMemory.of(
                        new Job("Mine", List.of(task), null, entrant, false),
                        Map.of(task.by("Mine"), depth),
                        new Boards(new BoardFiles(folder, 1)),
                        Duration.ofMinutes(2)))
                .hasEntrySatisfying(
                        task.by("Mine"), peak -> assertThat(peak).as(what).isBetween(least, most));
    }
}
