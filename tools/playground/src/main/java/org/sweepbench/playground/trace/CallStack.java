package org.sweepbench.playground.trace;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The engine's open calls, in the page. {@code CallTracking} makes the engine report them there; on a JVM there are none. */
public final class CallStack {
    private static @Nullable CallSite innermost;

    private CallStack() {}

    public static void enter(String file, int line) {
        innermost = new CallSite(file, line, innermost);
    }

    public static void leave() {
        innermost = Objects.requireNonNull(innermost).outer;
    }

    static @Nullable CallSite innermost() {
        return innermost;
    }

    /** Forgets the calls that an exception has left open. */
    static void clear() {
        innermost = null;
    }
}
