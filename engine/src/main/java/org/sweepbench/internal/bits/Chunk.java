package org.sweepbench.internal.bits;

import static org.sweepbench.internal.grid.Grid.REVEALED;

import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.fill.DetailObserver;

/**
 * A <em>chunk</em> is up to 16 {@linkplain Tiles tiles} of an {@code int[][]}, side by side: 64 rows by 1,024 columns. That
 * is wide enough for {@link BandPacker}'s vector loops to reach their speed.
 *
 * <p>Packing a tile and then <em>unpacking</em> it, which writes the fill's result back, passes over its cells twice. But in
 * a large opening nearly every zero belongs to the opening. So the pass that packs a chunk can <em>claim</em> it, by
 * revealing all of its zeros. Unpacking then only <em>gives back</em> the few that the fill never reached.
 *
 * <pre>
 *   FRESH --claim--&gt; CLAIMED --unpack and retire--&gt; RETIRED
 *     '----read----&gt; READ
 * </pre>
 */
final class Chunk {
    private enum State {
        /** The field is untouched. The tiles that the fill asks for are packed one at a time. */
        FRESH,
        /** Every tile is packed and the field is untouched, for a fill that only counts. */
        READ,
        /** Every tile is packed, and the field shows every zero as revealed until the chunk is unpacked. */
        CLAIMED,
        /** The chunk was claimed and unpacked. If the fill comes back, its tiles are packed one at a time again. */
        RETIRED
    }

    static final int TILES = 16;
    static final int COLS = TILES * 64;
    private static final int SAMPLE_STEP = 7; // every 7th word; walls at even intervals could fool an even step
    private static final int MIN_VECTOR_WIDTH = 48;
    // Writing one chosen cell costs about as much as rewriting this many in a vector loop.
    private static final int SPARSE_WRITE_COST = 12;

    private final int[][] field;
    private final DetailObserver observer;
    final int band;
    final int index; // among the chunks of its band
    private final int top;
    private final int left;
    private final int height;
    private final int width;
    long lastVisit; // the number of the fill's latest visit to any of the tiles
    int visited; // bit t: the fill has asked for tile t

    private State state = State.FRESH;
    // Each tile's words, or null until it is packed. A set bit is a hidden zero that the fill has not reached.
    // A tile that was packed alone has a second copy of its words after the first, to tell which bits were cleared.
    private final long[] @Nullable [] tiles;
    private int sampledZeros; // what sampleHidden() gave when the chunk was packed

    Chunk(int[][] field, int band, int index, DetailObserver observer) {
        this.field = field;
        this.observer = observer;
        this.band = band;
        this.index = index;
        top = 64 * band;
        left = COLS * index;
        height = Math.min(64, field.length - top);
        width = Math.min(COLS, field[0].length - left);
        tiles = new long[Words.count(width)][];
    }

    long @Nullable [] tile(int tile) {
        return tiles[tile];
    }

    /** Whether the chunk has enough columns for vector loops to beat plain ones. */
    boolean isWide() {
        return width >= MIN_VECTOR_WIDTH;
    }

    boolean isFresh() {
        return state == State.FRESH;
    }

    /** Packs one tile in plain loops, which is cheaper than a whole chunk when the opening needs few tiles. */
    void packOne(int tile) {
        int first = left + 64 * tile;
        int lines = linesOf(tile);
        long[] words = new long[2 * lines];
        for (int lane = 0; lane < height; lane++) {
            int[] cells = field[top + lane];
            for (int line = 0; line < lines; line++) {
                words[line] |= (long) Words.zeroBit(cells[first + line]) << lane;
            }
        }
        System.arraycopy(words, 0, words, lines, lines);
        tiles[tile] = words;
        observer.packed(top, first, height, lines);
    }

    /** Packs the whole chunk and, if it is to {@code claim} it, reveals its zeros. Returns how many tiles were newly packed. */
    int packWhole(BandPacker packer, Queue<long[]> spareTiles, boolean claim) {
        // Allocate before writing: if memory ran out after the claim, nothing would record which zeros to give back.
        long[] @Nullable [] whole = tiles.clone();
        for (int tile = 0; tile < whole.length; tile++) {
            if (whole[tile] == null) {
                long[] spare = linesOf(tile) == 64 ? spareTiles.poll() : null;
                whole[tile] = spare != null ? spare : new long[linesOf(tile)];
            }
        }
        packer.readZeros(top, height, left, left + width, claim);
        if (claim) {
            observer.rewrote(top, left, BandPacker.rowsPassed(height), width);
        } else {
            observer.packed(top, left, BandPacker.rowsPassed(height), width);
        }
        state = claim ? State.CLAIMED : State.READ;
        int packed = 0;
        for (int tile = 0; tile < tiles.length; tile++) {
            if (tiles[tile] == null) {
                tiles[tile] = collect(packer, tile, Objects.requireNonNull(whole[tile]));
                packed++;
            }
        }
        sampledZeros = sampleHidden();
        return packed;
    }

    private long[] collect(BandPacker packer, int tile, long[] words) {
        long lanes = Words.lowBits(height);
        int first = left + 64 * tile;
        for (int line = 0, lines = linesOf(tile); line < lines; line++) {
            words[line] = packer.matches(first + line) & lanes;
        }
        return words;
    }

    /** Whether the fill has reached about 4 in 5 of the zeros that the chunk had when it was packed. */
    boolean isNearlyFull() {
        return 5 * sampleHidden() <= sampledZeros;
    }

    /** Counts the zeros that the fill has not reached, in a sample of the words. */
    private int sampleHidden() {
        int hidden = 0;
        for (int tile = 0; tile < tiles.length; tile++) {
            long[] words = tiles[tile];
            for (int line = 0, lines = linesOf(tile); words != null && line < lines; line += SAMPLE_STEP) {
                hidden += Long.bitCount(words[line]);
            }
        }
        return hidden;
    }

    /** Makes the field show as revealed exactly the zeros that the fill has reached, in whichever way is faster. */
    void unpack(BandPacker packer) {
        if (state == State.CLAIMED && SAMPLE_STEP * sampleHidden() * SPARSE_WRITE_COST > height * width) {
            giveBackAtOnce(packer);
        } else {
            unpackCellByCell();
        }
    }

    /** Does what {@link #unpack} does, by writing only the cells that are wrong. It needs no packer and no memory. */
    void unpackCellByCell() {
        for (int tile = 0; tile < tiles.length; tile++) {
            long[] words = tiles[tile];
            if (words != null) {
                unpackEach(tile, words);
            }
        }
    }

    /** Unpacks a claimed chunk before the click ends, and hands its arrays on for other chunks to use. */
    void retire(BandPacker packer, Queue<long[]> spareTiles) {
        unpack(packer);
        for (int tile = 0; tile < tiles.length; tile++) {
            long[] words = tiles[tile];
            tiles[tile] = null;
            if (words != null && linesOf(tile) == 64) {
                spareTiles.add(words);
            }
        }
        state = State.RETIRED;
        visited = 0;
    }

    private void unpackEach(int tile, long[] words) {
        int lines = linesOf(tile);
        int first = left + 64 * tile;
        boolean claimed = state == State.CLAIMED;
        int value = claimed ? 0 : REVEALED;
        int writes = 0;
        for (int line = 0; line < lines; line++) {
            for (long wrong = claimed ? words[line] : words[line] ^ words[lines + line];
                    wrong != 0;
                    wrong &= wrong - 1) {
                writes++;
                field[top + Long.numberOfTrailingZeros(wrong)][first + line] = value;
            }
        }
        observer.wroteEach(top, first, height, lines, writes);
    }

    private void giveBackAtOnce(BandPacker packer) {
        for (int tile = 0; tile < tiles.length; tile++) {
            long[] words = tiles[tile];
            for (int line = 0, lines = linesOf(tile); line < lines; line++) {
                packer.stage(left + 64 * tile + line, words == null ? 0 : words[line]);
            }
        }
        packer.giveBack(top, height, left, left + width);
        observer.rewrote(top, left, BandPacker.rowsPassed(height), width);
    }

    int linesOf(int tile) {
        return Math.min(64, width - 64 * tile);
    }
}
