package org.sweepbench.marking;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepbench.checker.Checker;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.marking.intake.Intake;
import org.sweepbench.marking.intake.Submission;
import org.sweepbench.marking.marks.Mark;
import org.sweepbench.platform.files.TempFolder;
import org.sweepbench.solutions.SolutionCompiler;
import org.sweepbench.solutions.SolutionNames;

/** Checks the solutions in some files, folders and zips, several at a time. */
public final class Batch {
    private final List<Submission> submissions;
    private final @Nullable String method;

    /**
     * Finds the solutions. Each file that gets no result of its own is passed to {@code notes}, with the reason.
     *
     * @param student whose all the inputs are, or null to tell that from their names
     */
    public Batch(List<Path> inputs, @Nullable String student, @Nullable String method, Consumer<String> notes) {
        SolutionCompiler.requireJdk();
        this.method = method;
        List<Path> distinct = inputs.stream().distinct().toList();
        List<String> names =
                student == null ? SolutionNames.of(distinct, List.of()) : Collections.nCopies(distinct.size(), student);
        submissions = Intake.of(distinct, names, student != null, method, notes);
    }

    public List<Submission> submissions() {
        return submissions;
    }

    /** Passes on each mark in order, as soon as it is known. */
    public void check(String classPath, boolean trusted, boolean strict, int jobs, Consumer<Mark> marks)
            throws IOException {
        ExecutorService pool = Executors.newFixedThreadPool(jobs);
        try (TempFolder temp = new TempFolder()) {
            Checker checker = new Checker(
                    new SolutionCompiler(method, SolutionCompiler.entriesOf(classPath), trusted, temp.path()), strict);
            // A failure can hold large boards, so none is kept once it has been passed on.
            Deque<CompletableFuture<List<CheckVerdict>>> pending = submissions.stream()
                    .map(submission -> CompletableFuture.supplyAsync(() -> submission.verdicts(checker), pool))
                    .collect(Collectors.toCollection(ArrayDeque::new));
            for (Submission submission : submissions) {
                pending.remove().join().forEach(verdict -> marks.accept(new Mark(submission, verdict)));
            }
        } finally {
            pool.shutdownNow();
        }
    }
}
