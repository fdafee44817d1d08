package org.sweepbench.internal.tuned;

import java.util.BitSet;
import org.sweepbench.internal.bits.FieldTiles;
import org.sweepbench.internal.bits.Sample;
import org.sweepbench.internal.bits.TileFill;
import org.sweepbench.internal.bits.Words;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.spans.SpanFill;

/**
 * Fills a large opening in spans until they have cost what packing the tiles that they came to would have. Then it hands
 * every waiting range to the tiles, for good.
 *
 * <p>A <em>span</em> is a run of zeros in one row, and needs no set-up. A 64×64 <em>tile</em> must first be packed into
 * bits, and is then filled a column at a time. A lone corridor takes at most 64 spans to cross a tile, so it stays in spans.
 *
 * <p>On a scanned page the spans would visit every tile before they had cost that much. So each time that the forks have
 * doubled, a {@link Sample} is taken around the fill, and open ground goes to the tiles at once.
 */
final class SpansThenTiles {
    // Costs, in the units of SpanFill.cost(). At a fork, the processor mispredicts several branches.
    private static final int FORK = 4;
    private static final int TILE = 160;
    private static final int FEW_FORKS = 4;

    private SpansThenTiles() {}

    static long fill(int[][] field, int row, int col, DetailObserver observer) {
        SpanFill spans = new SpanFill(field, row, col, observer);
        BitSet touched = new BitSet();
        long costOfTiles = TILE / 2; // for their set-up
        long forksToSample = FEW_FORKS;
        while (spans.advance(TILE / 5)) {
            int tile = outwards(spans.nextRow() / 64 - row / 64) * Words.count(field[0].length) + spans.nextCol() / 64;
            costOfTiles += touched.get(tile) ? 0 : TILE;
            touched.set(tile);
            boolean tilesPay = spans.cost() + FORK * spans.forks() > costOfTiles;
            if (!tilesPay && spans.forks() >= forksToSample) {
                forksToSample = 2 * spans.forks();
                tilesPay = Sample.isOpenAround(field, spans.nextRow(), spans.nextCol(), observer);
            }
            if (tilesPay) {
                try (FieldTiles tiles = new FieldTiles(field, observer)) {
                    TileFill fill = new TileFill(tiles, observer);
                    spans.handOver(fill);
                    return spans.revealed() + fill.finish();
                }
            }
        }
        return spans.revealed();
    }

    /** Numbers the bands 0, -1, 1, -2 from the click's as 0, 1, 2, 3, so that a set of tiles grows only with the opening. */
    private static int outwards(int bandsAway) {
        return bandsAway < 0 ? -2 * bandsAway - 1 : 2 * bandsAway;
    }
}
