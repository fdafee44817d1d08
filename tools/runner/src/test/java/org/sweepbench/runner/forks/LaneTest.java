package org.sweepbench.runner.forks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Task;
import org.sweepbench.runner.machine.Interruption;
import org.sweepbench.runner.machine.Jvm;
import org.sweepbench.runner.machine.SameCore;
import org.sweepbench.runner.turns.BoardFiles;

/** Real forks. Nothing here depends on how fast they are. */
class LaneTest {
    private static final Task OPEN = new Task(Benchmark.LARGE_CLICK, "open", new Size(50, 50));
    private static final Task SNAKE = new Task(Benchmark.LARGE_CLICK, "snake-rows", new Size(30, 40));
    private static final Task OWN = new Task(Benchmark.LARGE_CLICK, "a folder/my board.txt", new Size(1, 2));

    @TempDir
    Path scratch;

    /** While one fork of a round hangs until its deadline, nobody looks at the others. */
    @Test
    void oneForkTakesTurnsOnAnyOfItsBoardsAndWaitingDoesNotCountTowardsItsDeadline() throws Exception {
        Duration deadline = Duration.ofSeconds(5);
        try (Interruption interruption = new Interruption();
                Lane lane = new Lane(job("scanline", OPEN, SNAKE), boards(), new Effort(deadline))) {
            lane.getReady(interruption);
            Thread.sleep(deadline.toMillis());

            assertThat(Math.round(lane.turn(SNAKE, SameCore.NONE).cells()))
                    .isEqualTo(Workloads.largestOpenings("snake-rows", SNAKE.size(), 1)
                            .get(0)
                            .opens());
            assertThat(Math.round(lane.turn(OPEN, SameCore.NONE).cells())).isEqualTo(2500);
            assertThat(ProcessHandle.current().children()).hasSize(1);
        }
    }

    /** The packed board refuses numbers that disagree with the mines. */
    @Test
    void aCaseThatFailsLeavesTheOthersOfItsForkToBeMeasured() throws IOException {
        try (Interruption interruption = new Interruption()) {
            List<Outcome> outcomes = new RoundRunner(boards(), new Effort(null), interruption)
                    .run(List.of(job("packed", OPEN, OWN, SNAKE)), 1);

            assertThat(outcomes)
                    .extracting(outcome -> outcome.of().task(), Object::getClass)
                    .containsExactly(
                            Assertions.tuple(OPEN, Outcome.Measured.class),
                            Assertions.tuple(SNAKE, Outcome.Measured.class),
                            Assertions.tuple(OWN, Outcome.Failed.class));
            assertThat(ProcessHandle.current().children()).isEmpty();
        }
    }

    @Test
    void aBoardWithSmallOpeningsGetsMoreClicksToACall() throws IOException {
        RunBoards boards = boards();
        List<Task> tasks = Stream.of("spiral", "expert")
                .map(shape -> new Task(Benchmark.LARGE_CLICK, shape, new Size(500, 500)))
                .toList();
        for (Task task : tasks) {
            boards.save(task);
        }

        assertThat(tasks).map(task -> boards.batch(task, null)).containsExactly(4, 32);
    }

    private RunBoards boards() throws IOException {
        RunBoards boards = new RunBoards(new BoardFiles(scratch, 1));
        boards.add(OWN.shape(), new Board("", new int[][] {{0, 5}}, false, List.of()));
        return boards;
    }

    private Job job(String contender, Task... tasks) throws IOException {
        return Job.of(
                contender,
                List.of(tasks),
                Jvm.of(ChildJvm.ownJava(), List.of("-XX:TieredStopAtLevel=1", "-Xms32m"), List.of()),
                List.of());
    }
}
