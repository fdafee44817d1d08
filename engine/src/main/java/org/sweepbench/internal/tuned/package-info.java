/**
 * The strategies that are written for speed and start no thread. {@link Scanline} is the span fill alone, and {@link Bitboard}
 * is the tile fill alone. {@link Adaptive} changes its method as the opening grows, and never changes back:
 *
 * <ol>
 *   <li>On a field too large for the cache, {@link FirstCells} tries the first cells one by one.
 *   <li>{@link WindowFill} reads 8×8 cells, a <em>window</em>, into one {@code long}, and spreads through them by shifts.
 *       It allocates nothing, and nearly every click of a real game ends here. It gives up after a fixed amount of work.
 *   <li>{@link SpansThenTiles} reveals {@linkplain org.sweepbench.internal.spans spans}, which are runs of zeros in a row.
 *   <li>It finishes in {@linkplain org.sweepbench.internal.bits tiles}, which are 64×64 cells held as bits.
 * </ol>
 *
 * <p>Each method starts at most once in a click. {@link Tally} says how the first two leave all the rest to the next.
 *
 * <p><b>The rule.</b> Spans go on until they have cost what packing the tiles that they came to would have, by a count that
 * only rises. Ground that is mostly open ends them sooner: once the opening has forked there, or at once on a small field.
 *
 * <p><b>The bound.</b> The tile fill alone must pack each of those tiles. So, by that count, a click costs at most twice what
 * the tile fill alone would, plus a constant for the windows. There is no such bound against spans alone, since tiles never
 * hand back: a ragged patch at the start of long, lone corridors has every tile along them packed.
 */
@NullMarked
package org.sweepbench.internal.tuned;

import org.jspecify.annotations.NullMarked;
