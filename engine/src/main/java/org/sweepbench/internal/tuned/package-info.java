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
 * <p><b>The rule.</b> Each method counts its own cost, and the count only rises. Its budget is what the next method would cost.
 *
 * <ul>
 *   <li>The windows' budget is the cost of starting the tile fill. They leave a corridor or open ground sooner, to the spans.
 *   <li>The spans' budget is that cost too, plus one tile's cost for each further tile that they enter.
 *   <li>The tiles' budget is twice what spans would have cost, plus an <em>allowance</em> of four times what the spans have cost
 *       so far and what the tiles cost to start. They exceed it where a ragged patch leads into long, lone corridors. The spans
 *       then go on, and may cost as much as those tiles did before tiles get another turn.
 * </ul>
 *
 * <p>Windows and spans each take one {@link Glance} at two nearby rows: the windows after an eighth of their budget, and
 * the spans at the opening's first fork. If it suggests a large opening, they hand over sooner.
 *
 * <p><b>The bound</b> is in these counts, and not in time. The tile fill alone must pack each tile that the spans entered.
 * So a click that ends in its first turn of tiles costs at most twice what the tile fill alone would, plus a constant.
 * The spans' cost grows at least fourfold from one hand-back to the next. So any click costs at most seven times what the
 * spans alone would, plus a constant.
 *
 * <p>That constant is the first allowance, which can pay for packing a hundred tiles. A thin opening that needs far fewer
 * can take over ten times as long as in spans alone.
 */
@NullMarked
package org.sweepbench.internal.tuned;

import org.jspecify.annotations.NullMarked;
