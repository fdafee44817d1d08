package org.sweepbench.platform.jvm;

/** Runs an action if the JVM is stopped, by Ctrl-C for one, before this is closed. */
public final class ExitHook implements AutoCloseable {
    private final Thread hook;

    /** Throws {@link IllegalStateException} if the JVM is already stopping. */
    public ExitHook(Runnable action) {
        hook = new Thread(action);
        Runtime.getRuntime().addShutdownHook(hook);
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            // The JVM is stopping, so the action is running.
        }
    }
}
