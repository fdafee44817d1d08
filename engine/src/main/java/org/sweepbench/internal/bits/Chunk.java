package org.sweepbench.internal.bits;

import static org.sweepbench.internal.grid.Grid.REVEALED;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.fill.Observer;

/**
 * Up to 16 tiles of a field, side by side: wide enough for {@link BandPacker}'s loops to reach their speed. A tile can
 * also be packed alone, by plain loops, which is cheaper when the opening needs few of them.
 */
final class Chunk {
    static final int TILES = 16;
    static final int COLS = TILES * 64;

    private final int[][] field;
    private final Observer observer;
    final int top;
    final int left;
    final int height;
    final int width;

    // A tile's first half is its hidden zeros, which the fill clears. Its second half keeps them as they were.
    private final long[] @Nullable [] tiles;
    private int visited; // bit t: the fill has asked for tile t

    Chunk(int[][] field, int top, int left, Observer observer) {
        this.field = field;
        this.observer = observer;
        this.top = top;
        this.left = left;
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

    boolean isPacked() {
        return !Arrays.asList(tiles).contains(null);
    }

    long[] packOne(int tile) {
        int first = left + 64 * tile;
        int lines = linesOf(tile);
        long[] words = new long[2 * lines];
        for (int lane = 0; lane < height; lane++) {
            int[] cells = field[top + lane];
            for (int line = 0; line < lines; line++) {
                words[line] |= (long) (BandPacker.wall(cells[first + line]) ^ 1) << lane;
            }
        }
        System.arraycopy(words, 0, words, lines, lines);
        tiles[tile] = words;
        observer.packed(top, first, height, lines);
        return words;
    }

    /** Makes every missing tile from what the packer has just read, and returns how many those were. */
    int takeWords(BandPacker packer) {
        long lanes = Words.lowBits(height);
        int packed = 0;
        for (int tile = 0; tile < tiles.length; tile++) {
            if (tiles[tile] == null) {
                int lines = linesOf(tile);
                long[] words = new long[2 * lines];
                for (int line = 0; line < lines; line++) {
                    words[line] = packer.matches(left + 64 * tile + line) & lanes;
                }
                System.arraycopy(words, 0, words, lines, lines);
                tiles[tile] = words;
                packed++;
            }
        }
        return packed;
    }

    /** Reveals the filled cells one by one. */
    void unpackEach() {
        for (int tile = 0; tile < tiles.length; tile++) {
            long[] words = tiles[tile];
            if (words == null || (visited >>> tile & 1) == 0) {
                continue;
            }
            int lines = linesOf(tile);
            int first = left + 64 * tile;
            int writes = 0;
            for (int line = 0; line < lines; line++) {
                for (long rest = words[line] ^ words[lines + line]; rest != 0; rest &= rest - 1) {
                    field[top + Long.numberOfTrailingZeros(rest)][first + line] = REVEALED;
                    writes++;
                }
            }
            observer.unpacked(top, first, height, lines, 0, writes);
        }
    }

    /** Hands the filled cells to the packer, and returns how many they are. */
    int stage(BandPacker packer) {
        int count = 0;
        for (int tile = 0; tile < tiles.length; tile++) {
            long[] words = tiles[tile];
            int lines = linesOf(tile);
            for (int line = 0; line < lines; line++) {
                long filled = words == null ? 0 : words[line] ^ words[lines + line];
                packer.stage(left + 64 * tile + line, filled);
                count += Long.bitCount(filled);
            }
        }
        return count;
    }

    private int linesOf(int tile) {
        return Math.min(64, width - 64 * tile);
    }
}
