package org.sweepbench.runner.machine;

import com.sun.jna.Function;
import com.sun.jna.NativeLong;
import com.sun.jna.Platform;
import java.io.File;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;

/**
 * Starts every turn of a round on one core.
 *
 * <p>Each core of a shared machine has its own neighbours, and so its own slow spells. Linux wakes a thread on the core that
 * it last used. Two forks that take turns would therefore often keep to different cores, and meet different machines after
 * all. So a fork is confined to the round's core just while it wakes, and is then free to use them all. Other systems have
 * no such call, and there this does nothing.
 */
public final class SameCore {
    /** Leaves it to the system where a fork wakes. */
    public static final SameCore NONE = new SameCore();

    // Long enough for JMH to wake the benchmark's thread, which then restores its boards outside the timing.
    private static final Duration TIME_TO_WAKE = Duration.ofMillis(2);
    private static final int MASK_WORDS = 16; // a bit for each of 1,024 cores
    private static final NativeLong MASK_BYTES = new NativeLong((long) MASK_WORDS * Long.BYTES);

    private final long[] allCores = new long[MASK_WORDS];
    private final long[] oneCore = new long[MASK_WORDS];
    private final boolean possible;

    private SameCore() {
        possible = false;
    }

    /** The rounds take the cores that this JVM may use, one after another. */
    public SameCore(int round) {
        possible = readOwnCores(allCores);
        if (possible) {
            int[] cores = BitSet.valueOf(allCores).stream().toArray();
            int core = cores[round % cores.length];
            oneCore[core / 64] = 1L << core;
        }
    }

    /** Runs an action that wakes the processes. */
    public void wake(List<ProcessHandle> processes, Runnable action) {
        if (!possible) {
            action.run();
            return;
        }
        confine(processes, oneCore);
        action.run();
        LockSupport.parkNanos(TIME_TO_WAKE.toNanos());
        confine(processes, allCores);
    }

    private static void confine(List<ProcessHandle> processes, long[] cores) {
        for (ProcessHandle process : processes) {
            String[] threads = new File("/proc/" + process.pid() + "/task").list();
            for (String thread : Objects.requireNonNullElse(threads, new String[0])) {
                call("sched_setaffinity", Integer.parseInt(thread), cores); // fails only if the thread has ended
            }
        }
    }

    private static boolean readOwnCores(long[] cores) {
        try {
            return Platform.isLinux() && call("sched_getaffinity", 0, cores);
        } catch (LinkageError e) {
            return false; // JNA could not unpack its native library here
        }
    }

    private static boolean call(String name, int thread, long[] mask) {
        return Function.getFunction(Platform.C_LIBRARY_NAME, name).invokeInt(new Object[] {thread, MASK_BYTES, mask})
                == 0;
    }
}
