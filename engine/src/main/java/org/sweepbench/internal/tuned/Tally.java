package org.sweepbench.internal.tuned;

/**
 * How far a recursive search has got. It is one {@code long}, so that a call can return it without allocating.
 *
 * <pre>
 *   bit 63    bit 62      bits 32 to 61    bits 0 to 31
 *   gave up   for tiles   leads found      cells revealed
 * </pre>
 *
 * <p>A <em>lead</em> is a zero from which the search must go on. When a search gives up, each call that is still open hides
 * its own cells again. Those cells join the click to every lead that is left, since a call that has ended has none. So the
 * next method starts once, from the click, and reaches all the rest.
 */
final class Tally {
    static final long LEAD = 1L << 32;
    static final long GAVE_UP = 1L << 63;
    static final long GAVE_UP_FOR_TILES = GAVE_UP | 1L << 62;

    private Tally() {}

    static boolean asksForTiles(long tally) {
        return (tally & GAVE_UP_FOR_TILES) == GAVE_UP_FOR_TILES;
    }

    static boolean gaveUp(long tally) {
        return tally < 0;
    }

    static int leads(long tally) {
        return (int) ((tally & ~GAVE_UP_FOR_TILES) >>> 32);
    }

    static int cells(long tally) {
        return (int) tally;
    }
}
