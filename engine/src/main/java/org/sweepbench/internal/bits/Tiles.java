package org.sweepbench.internal.bits;

/**
 * A board's hidden zeros as bits, in tiles of 64 words.
 *
 * <pre>
 *                block 0         block 1
 *              line 0 .. 63    line 64 .. 127     A line is one word of a band,
 *   band 0   [ | | | | | | ] [ | | | | | | ]      and a lane is one bit of a word.
 *   band 1   [ | | | | | | ] [ | | | | | | ]      Bits past the board's edge are 0.
 * </pre>
 *
 * <p>The fill is the same whether lanes are rows and lines are columns, or the other way round.
 */
public interface Tiles {
    int bands();

    /** The number of words in a band. */
    int lines();

    /** The array that holds a tile's words, side by side. */
    long[] words(int band, int block);

    /** Where the tile starts in that array. */
    int offset(int band, int block);
}
