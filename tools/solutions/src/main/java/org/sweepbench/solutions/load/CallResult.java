package org.sweepbench.solutions.load;

import java.io.Serializable;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.sweepbench.solutions.confine.Guard;

/**
 * How one call of a solution ended.
 *
 * @param board what it returned, even if a thread of its own threw, if that was a rectangle of the right size; a letter is its character's code
 * @param count what a strategy returned; the other forms have none
 * @param detail what it threw and where, or what was wrong with what it returned
 * @param nanos the CPU time of its thread, which a busy machine does not stretch
 * @param wallNanos its time by the clock
 * @param bytes what it allocated, or {@link #UNKNOWN} once the solution has started a thread
 */
@SuppressWarnings("ArrayRecordComponent") // a field is an int[][] throughout, and outcomes are never compared
public record CallResult(
        Kind kind, int[][] board, @Nullable Long count, String detail, long nanos, long wallNanos, long bytes)
        implements Serializable {
    public static final long UNKNOWN = -1;

    public enum Kind {
        RETURNED,
        MALFORMED,
        THREW,
        OVERFLOWED,
        OUT_OF_MEMORY,
        /** The system would not start a thread, which need not be the solution's fault. */
        NO_THREAD,
        TIMED_OUT,
        EXITED,
        FORBIDDEN,
        UNCALLABLE
    }

    public static CallResult without(Kind kind, String detail) {
        return new CallResult(kind, new int[0][], null, detail, 0, 0, 0);
    }

    /** The stack tells where it was, and may be empty. */
    public static CallResult timedOut(Duration limit, StackTraceElement... stack) {
        return without(Kind.TIMED_OUT, "was still running after " + limit.toSeconds() + " s" + Thrown.placeIn(stack));
    }

    /** This, unless the solution has tried a call that it may not make. That counts, however the solution went on. */
    public CallResult orRefusal() {
        return Guard.takeRefusal()
                .map(refusal -> without(refusal.isExit() ? Kind.EXITED : Kind.FORBIDDEN, refusal.detail()))
                .orElse(this);
    }

    /** Whether it ran until a limit stopped it, which takes seconds each time. */
    public boolean ranAway() {
        return kind == Kind.TIMED_OUT || kind == Kind.OUT_OF_MEMORY;
    }

    /** Whether its thread may still be running, or its class be unfit for another call. */
    public boolean spoilsItsJvm() {
        return ranAway() || kind == Kind.EXITED || kind == Kind.FORBIDDEN;
    }
}
