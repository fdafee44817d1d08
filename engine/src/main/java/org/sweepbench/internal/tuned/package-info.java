/**
 * The strategies that are written for speed and start no thread. {@link Scanline} is the span fill alone, and {@link Bitboard}
 * is the tile fill alone. {@link Adaptive} changes its method as the opening grows:
 *
 * <ol>
 *   <li>{@link FirstCells} reveals the first cell by itself, or the first ten on a field too large for the cache.
 *   <li>{@link WindowFill} reads 8×8 cells, a <em>window</em>, into one {@code long}, and spreads through them by shifts.
 *       It allocates nothing, and nearly every click of a real game ends here.
 *   <li>Past 512 cells, {@link SpansOrTiles} takes over. It starts with <em>spans</em>, which are runs of zeros in a row,
 *       and looks at its progress after every 64 of them. If they are short, and the fill keeps branching or coming back
 *       to the same place, it changes to <em>tiles</em>, which are 64×64 cells held as bits. It changes back when the
 *       tiles hold too few of the opening's cells to be worth reading, as on a lone corridor.
 * </ol>
 *
 * <p>{@link org.sweepbench.internal.spans} and {@link org.sweepbench.internal.bits} explain those two fills.
 */
@NullMarked
package org.sweepbench.internal.tuned;

import org.jspecify.annotations.NullMarked;
