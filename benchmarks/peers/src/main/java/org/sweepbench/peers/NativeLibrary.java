package org.sweepbench.peers;

/** A peer's native library may be missing on this machine. That fails the peer's cases, with a cause that says so. */
final class NativeLibrary {
    private NativeLibrary() {}

    static void load(String name, Runnable loader) {
        try {
            loader.run();
        } catch (LinkageError e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new IllegalStateException(name + "'s native library did not load: " + cause.getMessage());
        }
    }
}
