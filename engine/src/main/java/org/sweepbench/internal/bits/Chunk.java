package org.sweepbench.internal.bits;

import static org.sweepbench.internal.grid.Grid.REVEALED;

import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.fill.DetailObserver;

/**
 * A <em>chunk</em> is up to 64 {@linkplain Tiles tiles} of an {@code int[][]}, side by side, so on most fields it is a
 * whole band. One {@code long} names a set of its tiles.
 *
 * <p>Each packed tile has two sets of bits: the zeros that the fill has not reached, and the zeros that the field shows.
 * Where they differ the field is <em>wrong</em>, until {@link #writeBack} puts it right.
 *
 * <p>Packing a tile and then writing it back passes over its cells twice. But in a large opening nearly every zero belongs
 * to the opening. So the pass that packs a run of tiles can <em>claim</em> them, by revealing all of their zeros. Then only
 * the few that the fill never reaches are wrong.
 */
final class Chunk {
    static final int TILES = 64;
    private static final long[] NO_ZEROS = new long[64];
    private static final int SAMPLE_STEP = 7; // every 7th word; walls at even intervals could fool an even step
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
    long notReadAhead; // the tiles that no call of packRun has covered
    private long packed; // the tiles that have both sets of bits
    private final long[][] hidden; // for each tile, the zeros that the fill has not reached
    private final long[][] shown; // for each tile, the zeros that the field shows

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
        shown = new long[hidden.length][];
        notReadAhead = Words.lowBits(hidden.length);
    }

    int tiles() {
        return hidden.length;
    }

    boolean isPacked(int tile) {
        return (packed >>> tile & 1) != 0;
    }

    long[] hidden(int tile) {
        return hidden[tile];
    }

    /** Packs one tile in plain loops, which is cheaper than a run when the opening needs few tiles. */
    void packOne(int tile) {
        int first = firstCol(tile);
        int lines = firstCol(tile + 1) - first;
        long[] words = new long[lines];
        for (int lane = 0; lane < height; lane++) {
            int[] cells = field[top + lane];
            for (int line = 0; line < lines; line++) {
                words[line] |= (long) Words.zeroBit(cells[first + line]) << lane;
            }
        }
        hidden[tile] = words;
        shown[tile] = words.clone();
        packed |= 1L << tile;
        observer.packed(top, first, height, lines);
    }

    /** Packs a run of tiles in vector loops and, if it is to {@code claim} them, reveals their zeros. */
    void packRun(long run, BandPacker packer, boolean claim) {
        int from = Long.numberOfTrailingZeros(run);
        int end = from + Long.bitCount(run);
        // Allocate before writing: if memory ran out after the claim, nothing would record which zeros to hide again.
        for (int tile = from; tile < end; tile++) {
            if (!isPacked(tile)) {
                hidden[tile] = new long[firstCol(tile + 1) - firstCol(tile)];
            }
        }
        packer.readZeros(top, height, firstCol(from), firstCol(end), claim);
        for (int tile = from; tile < end; tile++) {
            if (!isPacked(tile)) {
                packer.collect(firstCol(tile), height, hidden[tile]);
            }
            shown[tile] = NO_ZEROS;
        }
        packed |= run;
        notReadAhead &= ~run;
        if (claim) {
            observer.rewrote(top, firstCol(from), BandPacker.rowsPassed(height), firstCol(end) - firstCol(from));
        } else {
            observer.packed(top, firstCol(from), BandPacker.rowsPassed(height), firstCol(end) - firstCol(from));
        }
    }

    /** Makes the field show as revealed exactly the zeros that the fill has reached. It allocates nothing. */
    void writeBack(@Nullable BandPacker packer) {
        long muchWrong = 0;
        for (long rest = packed; rest != 0; rest &= rest - 1) {
            int tile = Long.numberOfTrailingZeros(rest);
            if (packer != null && isMuchWrong(tile)) {
                muchWrong |= 1L << tile;
            } else {
                writeEach(tile);
            }
        }
        while (packer != null && muchWrong != 0) {
            long run = Words.seededRuns(muchWrong, Long.lowestOneBit(muchWrong));
            rewrite(run, packer);
            muchWrong ^= run;
        }
    }

    private boolean isMuchWrong(int tile) {
        long[] words = hidden[tile];
        int wrong = 0;
        for (int line = 0; line < words.length; line += SAMPLE_STEP) {
            wrong += Long.bitCount(words[line] ^ shown[tile][line]);
        }
        return SAMPLE_STEP * wrong * SPARSE_WRITE_COST > height * words.length;
    }

    private void writeEach(int tile) {
        long[] words = hidden[tile];
        long[] zeros = shown[tile];
        int first = firstCol(tile);
        int value = zeros == NO_ZEROS ? 0 : REVEALED;
        int writes = 0;

        for (int line = 0; line < words.length; line++) {
            for (long wrong = words[line] ^ zeros[line]; wrong != 0; wrong &= wrong - 1) {
                writes++;
                field[top + Long.numberOfTrailingZeros(wrong)][first + line] = value;
            }
        }
        observer.wroteEach(top, first, height, words.length, writes);
    }

    private void rewrite(long run, BandPacker packer) {
        int from = Long.numberOfTrailingZeros(run);
        int end = from + Long.bitCount(run);
        for (int tile = from; tile < end; tile++) {
            packer.markDifferences(firstCol(tile), hidden[tile], shown[tile]);
        }
        packer.flipMarked(top, height, firstCol(from), firstCol(end));
        observer.rewrote(top, firstCol(from), BandPacker.rowsPassed(height), firstCol(end) - firstCol(from));
    }

    /** For the tile after the last, this is the column after the chunk's last. */
    private int firstCol(int tile) {
        return left + Math.min(64 * tile, width);
    }
}
