/**
 * The strategies that are written for speed and start no thread. {@link Scanline} is the span fill alone, and {@link Bitboard}
 * is the tile fill alone. {@link Adaptive} changes its method as the opening grows, and never changes back:
 *
 * <ol>
 *   <li>{@link FirstCells} reveals the first cell by itself, or the first ten on a field too large for the cache.
 *   <li>{@link WindowFill} reads 8×8 cells, a <em>window</em>, into one {@code long}, and spreads through them by shifts.
 *       It allocates nothing, and nearly every click of a real game ends here.
 *   <li>After five windows in a row without a dead end, or past 512 cells, {@link SpansThenTiles} takes over. It reveals
 *       {@linkplain org.sweepbench.internal.spans spans}, which are runs of zeros in a row.
 *   <li>If the opening keeps forking, it finishes in {@linkplain org.sweepbench.internal.bits tiles}, which are 64×64 cells
 *       held as bits.
 * </ol>
 */
@NullMarked
package org.sweepbench.internal.tuned;

import org.jspecify.annotations.NullMarked;
