package org.sweepbench.internal.bits;

/** Estimates how much of a field is zeros, from cells that are spread evenly over it. */
public final class Sample {
    private Sample() {}

    /** How many of so many cells are hidden zeros. The same field always gives the same answer. */
    public static int zerosAmong(int cells, int[][] field) {
        int zeros = 0;
        for (int sample = 1; sample <= cells; sample++) {
            // Multiples of two irrational numbers, taken as fractions of 2^32, fall in step with no pattern of walls.
            int[] row = field[share(sample * 0xc13f_a9a9, field.length)];
            zeros += Words.zeroBit(row[share(sample * 0x91e1_0da5, row.length)]);
        }
        return zeros;
    }

    private static int share(int fraction, int length) {
        return (int) ((Integer.toUnsignedLong(fraction) * length) >>> 32);
    }
}
