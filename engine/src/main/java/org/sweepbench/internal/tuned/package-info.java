/**
 * The strategies that are written for speed and start no thread. {@link Scanline} is the span fill alone, and {@link Bitboard}
 * is the tile fill alone. {@link Adaptive} changes its method as the opening grows:
 *
 * <ol>
 *   <li>On a field too large for the cache, {@link FirstCells} tries the first cells one by one.
 *   <li>{@link WindowFill} reads 8×8 cells, a <em>window</em>, into one {@code long}, and spreads through them by shifts.
 *       It allocates nothing, and nearly every click of a real game ends here. {@link Tally} says how these first two
 *       methods leave all the rest to the next.
 *   <li>{@link SpansAndTiles} finishes in {@linkplain org.sweepbench.internal.spans spans}, which are runs of zeros in a row,
 *       or in {@linkplain org.sweepbench.internal.bits tiles}, which are 64×64 cells held as bits.
 * </ol>
 *
 * <p><b>The rule.</b> A method goes on until it has cost what the next would have, by a count that only rises. A
 * {@link Glance} at the ground nearby may bring that change forward, but never puts it off.
 *
 * <ul>
 *   <li>Windows go on until they have cost what starting the tiles would, and then the tiles start. They stop sooner unless the
 *       ground is sparse: for the tiles if it is ragged, and for the spans if it is open or a corridor.
 *   <li>Spans go on until they have cost what starting the tiles would, and packing each further tile that they came to. They
 *       stop sooner if the opening branches on ragged ground, or among many corridors.
 *   <li>Tiles go on until they have cost twice what spans would have, beyond an allowance. That happens where a ragged patch
 *       leads into long, lone corridors. The spans then go on, and must cost as much as those tiles before tiles get another turn.
 * </ul>
 *
 * <p><b>The bound.</b> The tile fill alone must pack each tile that the spans came to. So, by that count, a click that ends in its
 * first turn of tiles costs at most twice what the tile fill alone would, plus a constant for the start. The allowance is a
 * few times what the spans have cost so far. So turns grow geometrically, and tiles that a wrong glance has started soon stop.
 * On any board, a click therefore costs at most a constant factor times the better of the two fills, plus a constant.
 *
 * <p>That constant is what a few dozen tiles cost. An opening that needs less can take several times as long as in the better fill.
 */
@NullMarked
package org.sweepbench.internal.tuned;

import org.jspecify.annotations.NullMarked;
