package org.sweepbench.runner.probes;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.sweepbench.bench.PeakMemory;
import org.sweepbench.bench.harness.HeapPeak;
import org.sweepbench.bench.harness.RecursionStack;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.platform.call.ChildCall;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.turns.Assignment;

/**
 * Runs the benchmark {@link PeakMemory} on a job's boards, in a JVM of its own.
 *
 * @param depths for each task, how deep its recursion gets
 */
public record PeakProbe(Assignment assignment, List<Long> depths) implements ChildCall.Question<long[]> {
    /**
     * The peak on each of a job's tasks.
     *
     * @param garbageBytes at least what any one of its clicks allocates
     * @throws ChildCall.NoAnswerException with the cause, if there are no true peaks
     */
    public static long[] of(Job job, List<Long> depths, long garbageBytes) throws IOException {
        List<String> flags = new ArrayList<>(HeapPeak.flagsFor(garbageBytes));
        flags.add(RecursionStack.DEEPEST);
        return ChildCall.ask(
                (main, args) -> ChildJvm.command(flags, main, args),
                new PeakProbe(job.assignment(), depths),
                long[].class,
                job.deadline());
    }

    /** Each board gets a new contender, so that a buffer which a solution keeps counts every time. */
    @Override
    public long[] answer() throws IOException {
        long[] peaks = depths.stream().mapToLong(RecursionStack::bytesFor).toArray();
        for (int i = 0; i < peaks.length; i++) {
            Workload board = assignment.boards().load(assignment.tasks().get(i)).get(0);
            if (i == 0) {
                PeakMemory.warmUp(assignment::newContender, board);
            }
            peaks[i] += PeakMemory.heapBytes(assignment::newContender, board);
        }
        return peaks;
    }
}
