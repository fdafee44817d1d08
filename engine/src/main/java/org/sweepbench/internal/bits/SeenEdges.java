package org.sweepbench.internal.bits;

/**
 * For the tiles that were visited lately, the cells on their edges that are known to hide no zero. A spill need not seed
 * those. In a large opening that is nearly all of them, and looking would cost a read of every word of the tile.
 *
 * <pre>
 *   spill      0111111110      the lines that it would seed, on one edge
 *   seen       0011100111      the lines filled there before, with their neighbours
 *   to seed    0100011000
 * </pre>
 *
 * <p>It is a cache: a tile may push another out, whose cells are then looked at again.
 */
final class SeenEdges {
    private static final int BANDS_KEPT = 4;
    private static final int MOST_SLOTS = 4096;
    private static final int LONGS_PER_SLOT = 4; // the tile, its edge in lane 0, its edge in lane 63, and one unused

    private final int enoughSlots;
    private long[] slots = new long[BANDS_KEPT * LONGS_PER_SLOT];
    private int tilesSinceGrowing;

    SeenEdges(int blocks) {
        enoughSlots = Math.min(BANDS_KEPT * blocks, MOST_SLOTS);
    }

    /** Notes the lines in which a visit has filled the tile's first lane, and its last. */
    void add(int band, int block, long lowEdge, long highEdge) {
        int at = slotOf(band, block);
        if (slots[at] != key(band, block)) {
            at = takeSlot(band, block);
        }
        slots[at + 1] |= Words.widen(lowEdge);
        slots[at + 2] |= Words.widen(highEdge);
    }

    /** Those of the lines that may still hide a zero in the lane, which is the tile's first or its last. */
    long unseen(int band, int block, long lines, long lane) {
        int at = slotOf(band, block);
        return slots[at] == key(band, block) ? lines & ~slots[at + 1 + (int) (lane >>> 63)] : lines;
    }

    /** The cache grows with the opening, so that a small one pays little for it. */
    private int takeSlot(int band, int block) {
        int count = slots.length / LONGS_PER_SLOT;
        if (count < enoughSlots && ++tilesSinceGrowing > count) {
            slots = new long[4 * slots.length];
            tilesSinceGrowing = 0;
        }
        int at = slotOf(band, block);
        slots[at] = key(band, block);
        slots[at + 1] = 0;
        slots[at + 2] = 0;
        return at;
    }

    private int slotOf(int band, int block) {
        return (block * BANDS_KEPT + (band & BANDS_KEPT - 1)) * LONGS_PER_SLOT & slots.length - 1;
    }

    private static long key(int band, int block) {
        return (long) band << 32 | block;
    }
}
