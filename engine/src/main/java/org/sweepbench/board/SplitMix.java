package org.sweepbench.board;

/**
 * SplitMix64 (Steele, Lea and Flood). A seed must give the same board on every JDK, in the browser and in every release,
 * which the JDK's bounded draws do not promise. Any draw can be had directly, so a board can be made in any order.
 */
final class SplitMix {
    private static final long GAMMA = 0x9e3779b97f4a7c15L;

    private final long origin;
    private long drawn;

    SplitMix(long seed) {
        origin = mix(seed);
    }

    /** The draw with this index, as 63 bits. */
    long at(long index) {
        return mix(origin + GAMMA * (index + 1)) >>> 1;
    }

    /** The next draw, uniform in {@code [0, bound)}. */
    long nextBelow(long bound) {
        long fairLimit = Long.MAX_VALUE - Long.MAX_VALUE % bound;
        long draw;
        do {
            draw = at(drawn++);
        } while (draw >= fairLimit);
        return draw % bound;
    }

    private static long mix(long state) {
        long z = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
