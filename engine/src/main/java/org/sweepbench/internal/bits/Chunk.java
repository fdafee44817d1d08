package org.sweepbench.internal.bits;

import static org.sweepbench.internal.grid.Grid.REVEALED;

import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.fill.Observer;

/**
 * Up to 16 tiles of a field, side by side: wide enough for {@link BandPacker}'s loops to reach their speed.
 *
 * <p>Where an opening is large, nearly every zero belongs to it. So packing a whole chunk also <em>claims</em> it: all
 * its zeros are revealed in the same pass, and the few that the fill never reaches are given back afterwards. Memory is
 * crossed once, not twice.
 *
 * <p>A tile can also be packed alone, by plain loops, which is cheaper when the opening needs few of them. That claims
 * nothing, and its filled cells are revealed afterwards.
 */
public final class Chunk {
    public static final int TILES = 16;
    public static final int COLS = TILES * 64;
    private static final int SAMPLE_STEP = 7; // odd, so that walls at even intervals cannot fool it
    private static final int MIN_VECTOR_WIDTH = 48;
    // Seeking out one cell costs about as much as rewriting this many in a vector loop.
    private static final int SPARSE_WRITE_COST = 12;

    private final int[][] field;
    private final Observer observer;
    public final int band;
    public final int index; // among the chunks of its band
    private final int top;
    private final int left;
    private final int height;
    private final int width;
    long lastVisit;

    // A tile starts with its hidden zeros, which the fill clears. One packed alone then has them again, as they were.
    private final long[] @Nullable [] tiles;
    private boolean packedWhole;
    private boolean claimed;
    private int sampledZeros; // what sampleHidden() gave when the chunk was packed
    private int visited; // bit t: the fill has asked for tile t

    public Chunk(int[][] field, int band, int index, Observer observer) {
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

    /** Notes that the fill asked for a tile, and returns whether that was the first time. */
    boolean visit(int tile) {
        int before = visited;
        visited |= 1 << tile;
        return visited != before;
    }

    /** Whether vector loops would pay. */
    public boolean isWide() {
        return width >= MIN_VECTOR_WIDTH;
    }

    /** Whether the fill has asked for just one of the tiles. */
    public boolean isNewlyReached() {
        return Integer.bitCount(visited) == 1;
    }

    public boolean isClaimed() {
        return claimed;
    }

    boolean wasPackedWhole() {
        return packedWhole;
    }

    long[] packOne(int tile) {
        int first = left + 64 * tile;
        int lines = linesOf(tile);
        long[] words = new long[2 * lines];
        for (int lane = 0; lane < height; lane++) {
            int[] cells = field[top + lane];
            for (int line = 0; line < lines; line++) {
                words[line] |= (long) BandPacker.zeroBit(cells[first + line]) << lane;
            }
        }
        System.arraycopy(words, 0, words, lines, lines);
        tiles[tile] = words;
        observer.packed(top, first, height, lines);
        return words;
    }

    /** Packs every tile that is not packed yet, and returns how many those were. */
    public int packWhole(BandPacker packer, Queue<long[]> spareTiles, boolean claim) {
        // Allocating comes first, so that running out of memory cannot strand a claim.
        long[] @Nullable [] whole = tiles.clone();
        for (int tile = 0; tile < whole.length; tile++) {
            if (whole[tile] == null) {
                long[] spare = linesOf(tile) == 64 ? spareTiles.poll() : null;
                whole[tile] = spare != null ? spare : new long[linesOf(tile)];
            }
        }
        packer.readZeros(top, height, left, left + width, claim);
        if (claim) {
            observer.rewrote(top, left, height, width);
        } else {
            observer.packed(top, left, height, width);
        }
        packedWhole = true;
        claimed = claim;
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

    /** Whether about 4 in 5 of the zeros are filled. */
    boolean isNearlyFull() {
        return 5 * sampleHidden() <= sampledZeros;
    }

    /** The hidden zeros in a sample of the words. */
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

    /** Makes the field show exactly what the fill has cleared. */
    public void unpack(@Nullable BandPacker packer) {
        if (claimed && packer != null && SAMPLE_STEP * sampleHidden() * SPARSE_WRITE_COST > height * width) {
            giveBackAtOnce(packer);
            return;
        }
        for (int tile = 0; tile < tiles.length; tile++) {
            long[] words = tiles[tile];
            if (words != null) {
                unpackEach(tile, words);
            }
        }
    }

    /** Gives up the tiles, once they are unpacked. */
    public void release(Queue<long[]> spareTiles) {
        for (int tile = 0; tile < tiles.length; tile++) {
            long[] words = tiles[tile];
            tiles[tile] = null;
            if (words != null && linesOf(tile) == 64) {
                spareTiles.add(words);
            }
        }
        claimed = false;
        visited = 0;
    }

    private void unpackEach(int tile, long[] words) {
        int lines = linesOf(tile);
        int first = left + 64 * tile;
        int value = claimed ? 0 : REVEALED;
        int writes = 0;
        for (int line = 0; line < lines; line++) {
            for (long wrong = claimed ? words[line] : words[line] ^ words[lines + line];
                    wrong != 0;
                    wrong &= wrong - 1) {
                field[top + Long.numberOfTrailingZeros(wrong)][first + line] = value;
                writes++;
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
        observer.rewrote(top, left, height, width);
    }

    private int linesOf(int tile) {
        return Math.min(64, width - 64 * tile);
    }
}
