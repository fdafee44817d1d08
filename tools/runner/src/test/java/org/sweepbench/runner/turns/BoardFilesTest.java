package org.sweepbench.runner.turns;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Task;

class BoardFilesTest {
    private static final Size SIZE = new Size(700, 500);

    @Test
    void savedBoardsComeBackWholeAndStandInForNoOthers(@TempDir Path folder) throws IOException {
        Task critical = new Task(Benchmark.LARGE_CLICK, "critical", SIZE);
        List<Workload> ofAnotherSeed = Workloads.largestOpenings("critical", SIZE, 8);
        BoardFiles files = new BoardFiles(folder.toFile(), 7);
        files.save(critical, ofAnotherSeed);

        assertSame(files.load(critical), ofAnotherSeed);
        assertSame(
                files.load(new Task(Benchmark.LARGE_CLICK, "sparse", SIZE)),
                Workloads.largestOpenings("sparse", SIZE, 7));
    }

    private static void assertSame(List<Workload> loaded, List<Workload> expected) {
        assertThat(loaded).hasSize(3).zipSatisfy(expected, (one, other) -> {
            assertThat(Arrays.deepEquals(one.field(), other.field())).isTrue();
            assertThat(one.clicks()).isEqualTo(other.clicks());
            assertThat(one.opens()).isEqualTo(other.opens());
        });
    }
}
