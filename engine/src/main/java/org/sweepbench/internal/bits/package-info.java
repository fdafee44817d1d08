/**
 * The <em>tile fill</em>, which holds a field's hidden zeros as bits and fills 64 cells at once.
 *
 * <p>A <em>word</em> is one {@code long} that holds 64 rows of a column, and a <em>tile</em> is 64 words side by side. A
 * <em>band</em> is a row of tiles. A <em>seed</em> is a cell from which the fill goes on. {@link Tiles} draws all this.
 * The fill has three steps:
 *
 * <ol>
 *   <li><b>Pack.</b> When the fill reaches a tile, the tile's zeros are read into bits. That pass also <em>claims</em>
 *       them: it reveals them all, guessing that they belong to the opening. Once the opening has proved large, a whole
 *       run of tiles in a band is packed at once. See {@link FieldTiles} and {@link Chunk}.
 *   <li><b>Fill.</b> The fill spreads along a word, and the filled bits seed the next word. Those on a tile's edge seed
 *       the next tile, which is called a <em>spill</em>. {@link TileFill} visits the tiles in breadth-first order.
 *   <li><b>Give back.</b> The claimed zeros that the fill never reached are hidden again.
 *       This happens even if the click throws. A {@code PackedBoard} is kept as bits, so it needs only step 2.
 * </ol>
 *
 * <p>Seven tricks make step 2 fast:
 *
 * <ul>
 *   <li><b>The carry</b> ({@link Words}). Adding a seed's bit to a run of set bits sends a carry to the end of the run, so
 *       one addition fills many cells.
 *   <li><b>Strokes</b> ({@link TileSweep}). A stroke fills word after word in one direction. It notes where it passed a
 *       zero, and strokes in the other direction start only there.
 *   <li><b>There and back</b> ({@link TileSweep}). In a tile that is mostly zeros, the fill crosses all 64 words and
 *       then crosses them in reverse. That needs no branch, so the processor mispredicts none.
 *   <li><b>Alike words</b> ({@link TileSweep}). If all of a tile's words are equal, one is filled and the rest are copied.
 *   <li><b>Straight through</b> ({@link TileFill}). A straight corridor down a column is one word in each band, so the
 *       fill clears that word and skips the rest of the tile.
 *   <li><b>Seen edges</b> ({@link SeenEdges}). The fill remembers what it has filled on a tile's edges, and does not seed
 *       those cells again.
 *   <li><b>Never spill back</b> ({@link TileFill}). A tile does not seed the cells from which the fill has just entered it.
 * </ul>
 */
@NullMarked
package org.sweepbench.internal.bits;

import org.jspecify.annotations.NullMarked;
