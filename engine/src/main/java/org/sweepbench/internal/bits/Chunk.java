package org.sweepbench.internal.bits;

import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.fill.DetailObserver;

/**
 * A <em>chunk</em> is up to 64 {@linkplain Tiles tiles} of an {@code int[][]}, side by side, so on most fields it is a
 * whole band. One {@code long} names a set of its tiles.
 *
 * <p>Packing a tile and then writing it back would pass over its cells twice. But most zeros of a tile that the fill comes
 * to belong to the opening. So the pass that packs a tile also <em>claims</em> it, by revealing all of its zeros. Those that
 * the fill never reaches are <em>given back</em> afterwards.
 */
final class Chunk {
    static final int TILES = 64;

    // Writing one chosen cell costs about as much as rewriting this many in a vector loop.
    private static final int SPARSE_WRITE_COST = 10;

    private final int[][] field;
    private final DetailObserver observer;
    final int band;
    final int index; // among the chunks of its band
    private final int top;
    private final int left;
    private final int height;
    private final int width;

    long visited; // the tiles that the fill has asked for
    long unpacked; // the tiles that have no bits yet
    private final long[][] hidden; // for each packed tile, the zeros that the fill has not reached

    Chunk(int[][] field, int band, int index, DetailObserver observer) {
        this.field = field;
        this.observer = observer;
        this.band = band;
        this.index = index;
        top = 64 * band;
        left = 64 * TILES * index;
        height = Math.min(64, field.length - top);
        width = Math.min(64 * TILES, field[0].length - left);
        hidden = new long[Words.count(width)][];
        unpacked = Words.lowBits(hidden.length);
    }

    long[] hidden(int tile) {
        return hidden[tile];
    }

    /** Packs a run of tiles and, if it is to {@code claim} them, reveals their zeros. */
    void pack(long run, BandPacker packer, boolean claim) {
        int from = Long.numberOfTrailingZeros(run);
        int end = from + Long.bitCount(run);
        // Allocate before writing: if memory ran out after the claim, nothing would record which zeros to hide again.
        for (int tile = from; tile < end; tile++) {
            hidden[tile] = new long[width(tile)];
        }
        if (claim) {
            packer.claim(top, height, firstCol(from), firstCol(end));
        } else {
            packer.read(CellKind.HIDDEN_ZERO, top, height, firstCol(from), firstCol(end));
        }
        for (int tile = from; tile < end; tile++) {
            packer.collect(firstCol(tile), height, hidden[tile]);
            observer.claimed(top, firstCol(tile), height, width(tile));
        }
        unpacked &= ~run;
    }

    /** The same for one tile, in plain loops, which take three times as long but need no packer. */
    void packSlowly(int tile, boolean claim) {
        int first = firstCol(tile);
        long[] words = new long[width(tile)];
        for (int lane = 0; lane < height; lane++) {
            int[] cells = field[top + lane];
            for (int line = 0; line < words.length; line++) {
                int zero = claim ? BandPacker.revealIfZero(cells, first + line) : Words.zeroBit(cells[first + line]);
                words[line] |= (long) zero << lane;
            }
        }
        hidden[tile] = words;
        unpacked &= ~(1L << tile);
        observer.claimed(top, first, height, words.length);
    }

    /** Hides again the claimed zeros that the fill has not reached. It allocates nothing. */
    void giveBack(@Nullable BandPacker packer) {
        long crowded = 0; // the tiles with so many of them that it is faster to rewrite every cell
        for (long rest = Words.lowBits(hidden.length) & ~unpacked; rest != 0; rest &= rest - 1) {
            int tile = Long.numberOfTrailingZeros(rest);
            int cells = height * width(tile);
            int unreached = countUnreached(tile);
            if (packer != null && unreached * SPARSE_WRITE_COST > cells) {
                crowded |= 1L << tile;
                packer.mark(firstCol(tile), hidden[tile]);
                observer.cellsRead(cells);
                observer.gaveBack(top, firstCol(tile), cells);
            } else {
                hideEach(tile, unreached);
                observer.gaveBack(top, firstCol(tile), unreached);
            }
        }
        while (packer != null && crowded != 0) {
            long run = Words.seededRuns(crowded, Long.lowestOneBit(crowded));
            int from = Long.numberOfTrailingZeros(run);
            packer.hideMarked(top, height, firstCol(from), firstCol(from + Long.bitCount(run)));
            crowded ^= run;
        }
    }

    private int countUnreached(int tile) {
        int count = 0;
        for (long word : hidden[tile]) {
            count += Long.bitCount(word);
        }
        return count;
    }

    private void hideEach(int tile, int unreached) {
        if (unreached == 0) {
            return;
        }
        long[] words = hidden[tile];
        int first = firstCol(tile);
        for (int line = 0; line < words.length; line++) {
            for (long rest = words[line]; rest != 0; rest &= rest - 1) {
                field[top + Long.numberOfTrailingZeros(rest)][first + line] = 0;
            }
        }
    }

    private int width(int tile) {
        return firstCol(tile + 1) - firstCol(tile);
    }

    /** For the tile after the last, this is the column after the chunk's last. */
    private int firstCol(int tile) {
        return left + Math.min(64 * tile, width);
    }
}
