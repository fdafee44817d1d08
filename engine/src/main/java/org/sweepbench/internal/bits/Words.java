package org.sweepbench.internal.bits;

/** Tricks on one word of 64 cells. In the pictures, bit 0 is on the right. */
public final class Words {
    private Words() {}

    /** How many words hold {@code cells} cells in a line. */
    public static int count(int cells) {
        return (cells + 63) >>> 6;
    }

    /** The lowest {@code count} bits, for a count from 1; all bits from 64 on. */
    public static long lowBits(int count) {
        return count >= 64 ? -1L : (1L << count) - 1;
    }

    /** The bits that cells {@code from} to {@code to}, inclusive, take in the given word of their line. */
    public static long rangeWithin(int word, int from, int to) {
        return (-1L << Math.max(from - 64 * word, 0)) & lowBits(to - 64 * word + 1);
    }

    /**
     * Swaps bit b of word w with bit w of word b, for 64 words. Each round swaps the two off-diagonal quarters of every
     * square, for squares of side 64, 32, ... 2.
     *
     * <pre>
     *   A B        A C
     *   C D   to   B D
     * </pre>
     */
    static void transpose(long[] tile) {
        for (int i = 0; i < 16; i++) {
            swapQuartersTwice(tile, i, 32, 0x0000_0000_ffff_ffffL, 0x0000_ffff_0000_ffffL);
        }
        for (int i = 0; i < 16; i++) {
            swapQuartersTwice(tile, 4 * (i & 12) + (i & 3), 8, 0x00ff_00ff_00ff_00ffL, 0x0f0f_0f0f_0f0f_0f0fL);
        }
        for (int i = 0; i < 16; i++) {
            swapQuartersTwice(tile, 4 * i, 2, 0x3333_3333_3333_3333L, 0x5555_5555_5555_5555L);
        }
    }

    /** Two rounds of {@link #transpose} on the four words that they mix, which meanwhile stay in registers. */
    private static void swapQuartersTwice(long[] tile, int first, int half, long lowHalves, long lowQuarters) {
        int quarter = half / 2;
        long a = tile[first];
        long b = tile[first + quarter];
        long c = tile[first + half];
        long d = tile[first + half + quarter];
        long ac = (a >>> half ^ c) & lowHalves;
        long bd = (b >>> half ^ d) & lowHalves;
        a ^= ac << half;
        b ^= bd << half;
        c ^= ac;
        d ^= bd;
        long ab = (a >>> quarter ^ b) & lowQuarters;
        long cd = (c >>> quarter ^ d) & lowQuarters;
        tile[first] = a ^ ab << quarter;
        tile[first + quarter] = b ^ ab;
        tile[first + half] = c ^ cd << quarter;
        tile[first + half + quarter] = d ^ cd;
    }

    /**
     * Each bit with its two neighbours, which is what it touches in the next word.
     *
     * <pre>
     *   bits    0001000110
     *   result  0011101111
     * </pre>
     */
    public static long widen(long bits) {
        return bits | (bits << 1) | (bits >>> 1);
    }

    /**
     * The lowest bit of each run.
     *
     * <pre>
     *   bits    0111100110
     *   result  0000100010
     * </pre>
     */
    public static long runStarts(long bits) {
        return bits & ~(bits << 1);
    }

    /** 1 for a 0 and 0 for any other value, since only 0 gains the sign bit when 1 is taken from it. */
    public static int zeroBit(int cell) {
        return ((cell - 1) & ~cell) >>> 31;
    }

    /** 1 in each hexadecimal digit that is 0, and 0 in the others: 0x30a00f01 gives 0x01011010. */
    static int zeroDigits(int digits) {
        int pairs = digits | digits >>> 1;
        return ~(pairs | pairs >>> 2) & 0x1111_1111;
    }

    /** Eight hexadecimal digits, each 0 or 1, as eight bits: 0x01011010 gives 0b01011010. */
    static int digitsToBits(int digits) {
        int pairs = digits ^ digits >>> 3;
        int fours = (pairs ^ pairs >>> 6) & 0x000f_000f;
        return (fours ^ fours >>> 12) & 0xff;
    }

    /** 1 if any bit is set, else 0, with no branch to mispredict. */
    static long any(long bits) {
        return (bits | -bits) >>> 63;
    }

    /**
     * The runs of {@code open} that hold a seed. The seeds must be among the open bits.
     *
     * <pre>
     *   open    0111101110
     *   seeds   0001000000
     *   result  0111100000
     * </pre>
     */
    static long seededRuns(long open, long seeds) {
        // A run mostly ends within three bits below its seed. So spread that far, and call runDown only if it goes on.
        long near = seeds | (open & (seeds >>> 1));
        near |= open & (open >>> 1) & (near >>> 2);
        near |= runUp(open, seeds);
        return (open & ~near & (near >>> 1)) == 0 ? near : runDown(open, near);
    }

    /**
     * Adding a seed to its run sends a carry to the run's upper end, flipping every bit on the way.
     *
     * <pre>
     *   open          0111101110
     *   open + seeds  1000101110
     * </pre>
     */
    static long runUp(long open, long seeds) {
        return open & ~(open + seeds);
    }

    /**
     * A quick part of what {@code reach} leads to: each open bit in it with the rest of its run upwards, and one bit more at
     * each end. The next word needs only four steps of this, so a loop of them is fast.
     *
     * <pre>
     *   open    0111101110
     *   reach   0001010000
     *   result  1111100000
     * </pre>
     */
    static long carryAndSpread(long open, long reach) {
        long seeds = open & reach;
        return ((open + seeds) ^ open) | (seeds | seeds >>> 1);
    }

    /**
     * No carry runs downwards, so seeds jump 1, 2, 4, ... bits to wherever the way is clear (a Kogge-Stone fill).
     *
     * <pre>
     *   open     0111111110      clear for a jump of 2   0011111110
     *   jump 1   0110000000      jump 2                  0111100000
     * </pre>
     */
    private static long runDown(long open, long seeds) {
        long clear2 = open & (open >>> 1);
        long clear4 = clear2 & (clear2 >>> 2);
        long clear8 = clear4 & (clear4 >>> 4);
        long clear16 = clear8 & (clear8 >>> 8);
        long clear32 = clear16 & (clear16 >>> 16);
        long reached = seeds | (open & (seeds >>> 1));
        reached |= clear2 & (reached >>> 2);
        reached |= clear4 & (reached >>> 4);
        reached |= clear8 & (reached >>> 8);
        reached |= clear16 & (reached >>> 16);
        return reached | (clear32 & (reached >>> 32));
    }
}
