package org.sweepbench.marking;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.sweepbench.checker.Checker;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.marking.intake.Submission;
import org.sweepbench.marking.marks.Mark;

/** Checks submissions, several at a time. */
public final class Batch {
    private static final int SECONDS_TO_STOP = 10;

    private Batch() {}

    /** Passes on each mark in order, as soon as it is known. If {@code marks} throws, no further check is started. */
    public static void check(List<Submission> submissions, Checker checker, int jobs, Consumer<Mark> marks)
            throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(jobs);
        try {
            // A failure can hold large boards, so none is kept once it has been passed on.
            Deque<CompletableFuture<List<CheckVerdict>>> pending = submissions.stream()
                    .map(submission -> CompletableFuture.supplyAsync(() -> submission.verdicts(checker), pool))
                    .collect(Collectors.toCollection(ArrayDeque::new));
            for (Submission submission : submissions) {
                pending.remove().join().forEach(verdict -> marks.accept(new Mark(submission, verdict)));
            }
        } finally {
            pool.shutdownNow();
            pool.awaitTermination(SECONDS_TO_STOP, TimeUnit.SECONDS); // the caller is about to delete their classes
        }
    }
}
