package org.sweepbench.runner.forks;

import java.time.Duration;

/**
 * Decides when a fork is steady. It works in <em>stints</em> of whole passes over its boards, through the very code that
 * makes a measured turn. After each it rests until its JIT has caught up, which gives the JIT the core, and which matters
 * because the JIT's time grows only when a method is finished. It is steady after a stint that gave the JIT next to
 * nothing to do.
 */
final class WarmUp {
    private static final Duration STINT = Duration.ofMillis(100);
    // JMH's own code goes on being compiled, a little at a time, for as long as a fork lives.
    private static final double MOST_SHARE_COMPILING = 0.1;
    // Low, because on a loaded machine a busy JIT gets only a small part of a core.
    private static final double MOST_SHARE_BUSY = 0.1;
    private static final int MOST_STINTS = 25;
    private static final int MOST_RESTS = 250;

    /** A fork, as its warm-up sees it. */
    interface Subject {
        /** Makes a turn on each board, and returns how long that took. */
        Duration pass() throws ForkEndedException;

        /** The JIT's time so far. It grows only when a method is finished. */
        long compileMillis();

        /** Sleeps for a moment, and returns the share of a core that its other threads used meanwhile. */
        double rest() throws ForkEndedException;
    }

    private WarmUp() {}

    /** Returns false if the fork never became steady. */
    static boolean untilSteady(Subject fork) throws ForkEndedException {
        int restsLeft = MOST_RESTS;
        for (int stint = 0; stint < MOST_STINTS; stint++) {
            long compiledBefore = fork.compileMillis();
            Duration worked = Duration.ZERO;
            while (worked.compareTo(STINT) < 0) {
                worked = worked.plus(fork.pass());
            }
            while (fork.rest() > MOST_SHARE_BUSY) {
                if (--restsLeft == 0) {
                    return false;
                }
            }
            if (fork.compileMillis() - compiledBefore <= MOST_SHARE_COMPILING * worked.toMillis()) {
                return true;
            }
        }
        return false;
    }
}
