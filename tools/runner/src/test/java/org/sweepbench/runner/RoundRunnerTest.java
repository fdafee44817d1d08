package org.sweepbench.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.checker.child.ChildJvm;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Task;

class RoundRunnerTest {
    /** A method that is waiting for the JIT when the archive is written stays interpreted in every fork of the run. */
    @Test
    void theForkThatWritesTheClassArchiveCompilesNothingAndTheOthersDo(@TempDir Path scratch) throws IOException {
        Path log = scratch.resolve("jit.log");
        Jvm jvm = Jvm.of(ChildJvm.ownJava(), List.of("-Xlog:jit+compilation=debug:file=" + log), List.of(), scratch);
        try (Interruption interruption = new Interruption()) {
            RoundRunner runner =
                    new RoundRunner(new Effort(1, 1, 1, 1, 1, null), Profilers.NONE, scratch, interruption);
            Files.delete(log);
            Jvm archived = runner.withClassArchive(jvm, 100);
            assertThat(Files.readString(log)).doesNotContain("org.sweepbench");

            Task task = new Task(Benchmark.LARGE_CLICK, "scattered", new Size(1024, 1024));
            runner.run(List.of(Job.of(task.by("adaptive"), archived, List.of())), 1);
            assertThat(Files.readString(log)).contains("org.sweepbench.internal.bits");
        }
    }
}
