package org.sweepbench.runner.probes;

import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.sweepbench.bench.PeakMemory;
import org.sweepbench.bench.harness.HeapPeak;
import org.sweepbench.bench.harness.RecursionStack;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.platform.call.ChildCall;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.forks.RunBoards;
import org.sweepbench.runner.turns.Order;

/**
 * Runs the benchmark {@link PeakMemory} on a job's boards, in a JVM of its own.
 *
 * @param depths for each of the subject's turns, how deep its recursion gets
 */
public record PeakProbe(Subject subject, List<Long> depths) implements ChildCall.Question<PeakProbe.Peaks> {
    /** @param bytes for each turn */
    record Peaks(List<Long> bytes) implements Serializable {}

    /**
     * The peak on each of a job's tasks.
     *
     * @param garbageBytes at least what any one of its clicks allocates
     * @throws ChildCall.NoAnswerException with the cause, if there are no true peaks
     */
    public static List<Long> of(Job job, List<Long> depths, long garbageBytes, RunBoards boards, Duration limit)
            throws IOException {
        List<String> flags = new ArrayList<>(HeapPeak.flagsFor(garbageBytes));
        flags.add(RecursionStack.DEEPEST);
        return ChildCall.ask(
                        (main, args) -> ChildJvm.command(flags, main, args),
                        new PeakProbe(Subject.of(job, boards), depths),
                        Peaks.class,
                        limit)
                .bytes();
    }

    /** Each board gets a new contender, so that a buffer which a solution keeps counts every time. */
    @Override
    public Peaks answer() throws IOException {
        List<Long> stacks = depths.stream().map(RecursionStack::bytesFor).toList();
        List<Long> peaks = new ArrayList<>();
        for (Order turn : subject.turns()) {
            Workload board = subject.boards().load(turn.task()).get(0);
            if (peaks.isEmpty()) {
                PeakMemory.warmUp(subject::newContender, board);
            }
            peaks.add(PeakMemory.heapBytes(subject::newContender, board) + stacks.get(peaks.size()));
        }
        return new Peaks(peaks);
    }
}
