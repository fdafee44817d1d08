package org.sweepbench.runner.forks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.RunLog;
import org.sweepbench.results.Task;
import org.sweepbench.runner.machine.Interruption;
import org.sweepbench.runner.machine.Jvm;
import org.sweepbench.runner.machine.SameCore;

/** Real forks. Nothing here depends on how fast they are. */
class LaneTest {
    private static final Task OPEN = new Task(Benchmark.LARGE_CLICK, "open", new Size(50, 50));
    private static final Task SNAKE = new Task(Benchmark.LARGE_CLICK, "snake-rows", new Size(30, 40));
    private static final Task OWN = new Task(Benchmark.LARGE_CLICK, "a folder/my board.txt", new Size(1, 2));

    private static Jvm jvm;

    @TempDir
    Path scratch;

    @BeforeAll
    static void tryTheJvm() throws IOException {
        jvm = Jvm.of(ChildJvm.ownJava(), List.of("-XX:TieredStopAtLevel=1", "-Xms32m"), List.of());
    }

    /** While one fork of a round hangs until its deadline, nobody looks at the others. */
    @Test
    void oneForkTakesTurnsOnAnyOfItsBoardsAndWaitingDoesNotCountTowardsItsDeadline() throws Exception {
        Duration deadline = Duration.ofSeconds(3);
        try (Interruption interruption = new Interruption();
                Lane lane = new Lane(job("scanline", deadline, OPEN, SNAKE))) {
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
            Outcome outcome = new RoundRunner(interruption)
                    .run(List.of(job("packed", null, OPEN, OWN, SNAKE)), 1)
                    .get(0);

            assertThat(outcome.measured().keySet()).map(Case::task).containsExactly(OPEN, SNAKE);
            assertThat(outcome.failures()).map(failure -> failure.of().task()).containsExactly(OWN);
            assertThat(ProcessHandle.current().children()).isEmpty();
        }
    }

    /** No turn is as short as a millisecond. */
    @Test
    void aCaseThatPassesItsDeadlineIsKilled() throws IOException {
        try (Interruption interruption = new Interruption();
                Lane lane = new Lane(job("bfs-deque", Duration.ofMillis(1), OWN))) {
            lane.getReady(interruption);

            assertThat(lane.outcome().failures())
                    .map(RunLog.Failure::cause)
                    .containsExactly("did not finish within 0 s");
            assertThat(ProcessHandle.current().descendants()).isEmpty();
        }
    }

    @Test
    void aBoardWithSmallOpeningsGetsMoreClicksToACall() throws IOException {
        List<Task> tasks = Stream.of("spiral", "expert")
                .map(shape -> new Task(Benchmark.LARGE_CLICK, shape, new Size(500, 500)))
                .toList();

        assertThat(boards().assign("adaptive", tasks, List.of()).batches().values())
                .containsExactly(4, 32);
    }

    private RunBoards boards() throws IOException {
        RunBoards boards = new RunBoards(scratch, 1);
        boards.add(OWN.shape(), new Board("", new int[][] {{0, 5}}, false, List.of()));
        return boards;
    }

    private Job job(String contender, Duration timeout, Task... tasks) throws IOException {
        return Job.of(boards().assign(contender, List.of(tasks), List.of()), jvm, timeout);
    }
}
