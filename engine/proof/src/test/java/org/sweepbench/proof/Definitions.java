package org.sweepbench.proof;

/**
 * What each function of {@code Words} must compute, said one bit at a time. A definition has its function's name and
 * parameters. If the function is only for some inputs, a method whose name ends in {@code Needs} says which.
 * That method takes the parameters that are not arrays.
 */
final class Definitions {
    private Definitions() {}

    static boolean countNeeds(int cells) {
        return cells >= 0;
    }

    static int count(int cells) {
        return cells / 64 + (cells % 64 == 0 ? 0 : 1);
    }

    static boolean lowBitsNeeds(int count) {
        return count >= 1;
    }

    static long lowBits(int count) {
        long result = 0;
        for (int i = 0; i < 64; i++) {
            result |= isBetween(i, 0, count - 1) << i;
        }
        return result;
    }

    static boolean rangeWithinNeeds(int word, int from, int to) {
        return 0 <= from && from <= to && from >> 6 <= word && word <= to >> 6 && to < Integer.MAX_VALUE;
    }

    static long rangeWithin(int word, int from, int to) {
        long result = 0;
        for (int i = 0; i < 64; i++) {
            result |= isBetween(word << 6 | i, from, to) << i;
        }
        return result;
    }

    static void transpose(long[] tile) {
        long[] before = tile.clone();
        for (int word = 0; word < 64; word++) {
            tile[word] = 0;
            for (int i = 0; i < 64; i++) {
                tile[word] |= bit(before[i], word) << i;
            }
        }
    }

    static boolean swapQuartersTwiceNeeds(int first, int half, long lowHalves, long lowQuarters) {
        return (half == 2 || half == 8 || half == 32)
                && (first & ~63) == 0
                && (first & (half | half >> 1)) == 0
                && lowHalves == positionsWithout(half)
                && lowQuarters == positionsWithout(half >> 1);
    }

    /** Part of a transposition: a bit's position and its word's number swap just two of their six binary digits. */
    static void swapQuartersTwice(long[] tile, int first, int half, long lowHalves, long lowQuarters) {
        long[] before = tile.clone();
        int swapped = half | half >> 1;
        for (int word = 0; word < 64; word++) {
            if ((word & ~swapped) == first) {
                tile[word] = 0;
                for (int i = 0; i < 64; i++) {
                    tile[word] |= bit(before[first | (i & swapped)], (i & ~swapped) | (word & swapped)) << i;
                }
            }
        }
    }

    static long runStarts(long bits) {
        long result = 0;
        for (int i = 0; i < 64; i++) {
            result |= (bit(bits, i) & (bit(bits, i - 1) ^ 1)) << i;
        }
        return result;
    }

    static long widen(long bits) {
        long result = 0;
        for (int i = 0; i < 64; i++) {
            result |= (bit(bits, i - 1) | bit(bits, i) | bit(bits, i + 1)) << i;
        }
        return result;
    }

    static int zeroBit(int cell) {
        return cell == 0 ? 1 : 0;
    }

    static int zeroDigits(int digits) {
        int result = 0;
        for (int i = 0; i < 32; i += 4) {
            result |= zeroBit(digits >>> i & 0xf) << i;
        }
        return result;
    }

    static boolean digitsToBitsNeeds(int digits) {
        return areAmong(digits, 0x1111_1111);
    }

    static int digitsToBits(int digits) {
        int result = 0;
        for (int i = 0; i < 8; i++) {
            result |= ((digits >>> (4 * i)) & 1) << i;
        }
        return result;
    }

    static long any(long bits) {
        long result = 0;
        for (int i = 0; i < 64; i++) {
            result |= bit(bits, i);
        }
        return result;
    }

    static boolean seededRunsNeeds(long open, long seeds) {
        return areAmong(seeds, open);
    }

    /** A bit is set if open bits lead to it from a seed, from above or from below. */
    static long seededRuns(long open, long seeds) {
        long result = runDown(open, seeds);
        for (int i = 0; i < 64; i++) {
            result |= (bit(open, i) & bit(result, i - 1)) << i;
        }
        return result;
    }

    static boolean runUpNeeds(long open, long seeds) {
        return areAmong(seeds, open);
    }

    /** Each run from its lowest seed upwards, but without its other seeds. */
    static long runUp(long open, long seeds) {
        long result = 0;
        long seedBelow = 0; // in the same run
        for (int i = 0; i < 64; i++) {
            result |= (bit(open, i) & (bit(seeds, i) ^ seedBelow)) << i;
            seedBelow = bit(open, i) & (bit(seeds, i) | seedBelow);
        }
        return result;
    }

    /** The seeds, the bit below each, and the bit above every bit that open bits lead up to from a seed. */
    static long carryAndSpread(long open, long reach) {
        long seeds = open & reach;
        long result = 0;
        long reachedBelow = 0;
        for (int i = 0; i < 64; i++) {
            result |= (bit(seeds, i) | bit(seeds, i + 1) | reachedBelow) << i;
            reachedBelow = bit(open, i) & (bit(seeds, i) | reachedBelow);
        }
        return result;
    }

    /** The seeds, and every bit that open bits lead down to from one. */
    static long runDown(long open, long seeds) {
        long result = 0;
        for (int i = 63; i >= 0; i--) {
            result |= (bit(seeds, i) | (bit(open, i) & bit(result, i + 1))) << i;
        }
        return result;
    }

    /** Bit i of a word, or 0 past its ends. */
    private static long bit(long word, int i) {
        return i < 0 || i > 63 ? 0 : (word >>> i) & 1;
    }

    /** The bits whose position lacks one binary digit. */
    private static long positionsWithout(int digit) {
        long result = 0;
        for (int i = 0; i < 64; i++) {
            result |= (long) zeroBit(i & digit) << i;
        }
        return result;
    }

    private static long isBetween(int value, int least, int most) {
        return least <= value && value <= most ? 1 : 0;
    }

    private static boolean areAmong(long some, long all) {
        return (some & all) == some;
    }
}
