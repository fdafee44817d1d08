package org.sweepbench.internal.bits;

/**
 * A board's hidden zeros as bits, in the words, tiles and bands that the package's comment defines. A <em>lane</em> is a
 * bit's position in its word, a <em>line</em> is a word's position in its band, and a <em>block</em> is a tile's.
 *
 * <pre>
 *                block 0         block 1
 *              line 0 .. 63    line 64 .. 127
 *   band 0   [ | | | | | | ] [ | | | | | | ]      Each | is a word, and each [ ] a tile.
 *   band 1   [ | | | | | | ] [ | | | | | | ]      Bits past the board's edge are 0.
 * </pre>
 *
 * <p>The fill works the same whether words run down the columns or along the rows, so it speaks of lanes and lines.
 */
public interface Tiles {
    int bands();

    /** The number of words in a band. */
    int lines();

    /** Whether a tile's words are there already, so that asking for them costs nothing. */
    boolean isPacked(int band, int block);

    /** The array that holds a tile's words, side by side. */
    long[] words(int band, int block);

    /** Where the tile starts in that array. */
    int offset(int band, int block);
}
