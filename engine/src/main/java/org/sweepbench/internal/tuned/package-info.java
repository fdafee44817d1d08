/**
 * The strategies that are written for speed and start no thread. {@link Scanline} is the span fill alone, and {@link Bitboard}
 * is the tile fill alone. {@link Adaptive} changes its method as the opening grows:
 *
 * <ol>
 *   <li>{@link FirstCells} reveals the first cell by itself, or the first ten on a field too large for the cache.
 *   <li>{@link WindowFill} reads 8×8 cells, a <em>window</em>, into one {@code long}, and spreads through them by shifts.
 *       It allocates nothing, and nearly every click of a real game ends here.
 *   <li>Past 512 cells, {@link SpansOrTiles} takes over, and changes between two fills as the opening does. One reveals
 *       {@linkplain org.sweepbench.internal.spans spans}, which are runs of zeros in a row. The other works on
 *       {@linkplain org.sweepbench.internal.bits tiles}, which are 64×64 cells held as bits.
 * </ol>
 */
@NullMarked
package org.sweepbench.internal.tuned;

import org.jspecify.annotations.NullMarked;
