package org.sweepbench.internal.tuned;

import org.sweepbench.internal.bits.FieldTiles;
import org.sweepbench.internal.bits.Sample;
import org.sweepbench.internal.bits.TileFill;
import org.sweepbench.internal.bits.TileSet;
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
    // Costs, in steps along a corridor. At a fork, the processor mispredicts several branches.
    private static final int FORK = 5;
    private static final int TILE = 128;
    private static final int FEW_FORKS = 4;

    private SpansThenTiles() {}

    static long fill(int[][] field, int row, int col, DetailObserver observer) {
        SpanFill spans = new SpanFill(field, row, col, observer);
        TileSet touched = new TileSet(row, field[0].length);
        long forksToSample = FEW_FORKS;
        long steps = 0;
        long stepsDown = 0; // those that tiles would save: a step aside costs them a word, as it costs spans a range
        for (int lastCol = col; spans.advance(TILE / 4); lastCol = spans.nextCol()) {
            stepsDown += Math.max(0, spans.steps() - steps - Math.abs(spans.nextCol() - lastCol));
            steps = spans.steps();
            spans.addGroundTo(touched);
            boolean tilesPay = stepsDown + FORK * spans.forks() > TILE * touched.size();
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
}
