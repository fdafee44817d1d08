package org.sweepbench.checker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.checker.child.TempFolder;

/** Checks the solutions in some files and folders, several at a time. */
public final class Batch {
    private final List<Path> files;
    private final @Nullable String method;

    /** Finds the solutions. Each file in a folder that is taken as a solution's helper is passed to {@code helpers}. */
    public Batch(List<Path> inputs, @Nullable String method, Consumer<Path> helpers) {
        this.method = method;
        files = inputs.stream()
                .flatMap(input -> {
                    List<Path> found = SolutionFiles.in(input, method, helpers);
                    return found.isEmpty() ? Stream.of(input) : found.stream();
                })
                .distinct()
                .toList();
    }

    public int longestName() {
        return files.stream().mapToInt(file -> file.toString().length()).max().orElse(0);
    }

    /** Passes on each file's verdict in order, as soon as it is known. Returns the highest of their statuses. */
    public int check(String classPath, boolean strict, int jobs, Consumer<Verdict> verdicts) throws IOException {
        ExecutorService pool = Executors.newFixedThreadPool(jobs);
        try (TempFolder temp = new TempFolder()) {
            Checker checker = new Checker(method, Checker.entriesOf(classPath), strict, temp.path());
            List<CompletableFuture<Verdict>> pending = files.stream()
                    .map(file -> CompletableFuture.supplyAsync(() -> check(checker, file), pool)
                            .exceptionally(
                                    e -> new Verdict.Refused(file.toString(), "could not be checked: " + e.getCause())))
                    .toList();
            int status = 0;
            for (CompletableFuture<Verdict> verdict : pending) {
                verdicts.accept(verdict.join());
                status = Math.max(status, verdict.join().status());
            }
            return status;
        } finally {
            pool.shutdownNow();
        }
    }

    private static Verdict check(Checker checker, Path file) {
        return Files.isDirectory(file)
                ? new Verdict.Refused(file.toString(), "has no Java file in it")
                : checker.check(file);
    }
}
