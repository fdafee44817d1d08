package org.sweepbench.runner.machine;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IOSupplier;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.platform.jvm.ExitHook;

/** Turns Ctrl-C into a flag. It kills every child, and then keeps this JVM alive until it is closed, to save the work. */
public final class Interruption implements AutoCloseable {
    private static final int SIGNAL_DELAY_MILLIS = 300;

    private final CompletableFuture<Boolean> signal = new CompletableFuture<>();
    private final CompletableFuture<Boolean> saved = new CompletableFuture<>();
    private final ExitHook hook = new ExitHook(() -> {
        signal.complete(true);
        // A child may have been on its way when the signal came.
        do {
            ProcessHandle.current().children().forEach(ChildJvm::kill);
        } while (!within(saved, SIGNAL_DELAY_MILLIS));
    });

    public boolean happened() {
        return signal.isDone();
    }

    /** For when a child has died. Ctrl-C reaches the children too, and may end one before it reaches this JVM. */
    public boolean isComing() {
        return within(signal, SIGNAL_DELAY_MILLIS);
    }

    /** Does some work in child JVMs. Ctrl-C kills them and deletes their folders, so then it has no result, however it ended. */
    public <T> Optional<T> unlessItComes(IOSupplier<T> work) throws IOException {
        try {
            return happened() ? Optional.empty() : Optional.of(work.get()).filter(result -> !happened());
        } catch (IOException | RuntimeException e) {
            if (isComing()) {
                return Optional.empty();
            }
            throw e;
        }
    }

    @Override
    public void close() {
        saved.complete(true);
        hook.close();
    }

    private static boolean within(CompletableFuture<Boolean> event, int millis) {
        return event.copy()
                .completeOnTimeout(false, millis, TimeUnit.MILLISECONDS)
                .join();
    }
}
