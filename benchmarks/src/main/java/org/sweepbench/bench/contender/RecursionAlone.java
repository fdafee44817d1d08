package org.sweepbench.bench.contender;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.sweepbench.internal.fill.FloodFill;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.internal.textbook.DfsRecursive;
import org.sweepbench.internal.threaded.DeepStack;

/**
 * The recursion of {@code dfs-recursive}, on a stack that is already there, as in a program that was started with a large
 * {@code -Xss}. It neither counts the opening first, nor starts a thread, nor touches new pages of stack. Handing the click
 * to the stack's thread takes some tens of microseconds, so it says nothing about small openings.
 */
final class RecursionAlone extends FloodFill {
    private final FloodFill recursion = new DfsRecursive(Observer.IDLE);
    private final ExecutorService deepStack = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(null, work, "recursion-alone", DeepStack.stackBytes(DeepStack.MAX_OPENING));
        thread.setDaemon(true);
        return thread;
    });

    @Override
    public long fill(int[][] field, int row, int col) {
        try {
            return CompletableFuture.supplyAsync(() -> recursion.fill(field, row, col), deepStack)
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof StackOverflowError ? new IllegalStateException("overflowed the stack", e) : e;
        }
    }
}
