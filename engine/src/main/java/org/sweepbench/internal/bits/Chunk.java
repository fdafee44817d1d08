package org.sweepbench.internal.bits;

import static org.sweepbench.internal.grid.Grid.REVEALED;

import java.util.Queue;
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
    long lastVisit;

    // A tile's first half is its hidden zeros, which the fill clears. Its second half keeps them as they were.
    private final long[] @Nullable [] tiles;
    private boolean packedWhole;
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

    boolean wasVisited() {
        return visited != 0;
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
                words[line] |= (long) (BandPacker.wall(cells[first + line]) ^ 1) << lane;
            }
        }
        System.arraycopy(words, 0, words, lines, lines);
        tiles[tile] = words;
        observer.packed(top, first, height, lines);
        return words;
    }

    /** Packs every tile that is not packed yet, and returns how many those were. */
    int packWhole(BandPacker packer, Queue<long[]> spareTiles) {
        packer.read(top, height, left, left + width);
        observer.packed(top, left, height, width);
        packedWhole = true;
        long lanes = Words.lowBits(height);
        int packed = 0;
        for (int tile = 0; tile < tiles.length; tile++) {
            if (tiles[tile] == null) {
                int lines = linesOf(tile);
                long[] spare = lines == 64 ? spareTiles.poll() : null;
                long[] words = spare != null ? spare : new long[2 * lines];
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

    /** Whether at least 7 in 8 of the zeros are filled, judged by every seventh word. */
    boolean isNearlyFull() {
        int hidden = 0;
        int zeros = 0;
        for (long[] words : tiles) {
            for (int line = 0; words != null && line < words.length / 2; line += 7) {
                hidden += Long.bitCount(words[line]);
                zeros += Long.bitCount(words[words.length / 2 + line]);
            }
        }
        return 8 * hidden < zeros;
    }

    /** Gives up the tiles, once they are written back. */
    void release(Queue<long[]> spareTiles) {
        for (int tile = 0; tile < tiles.length; tile++) {
            long[] words = tiles[tile];
            if (words != null && linesOf(tile) == 64) {
                spareTiles.add(words);
            }
            tiles[tile] = null;
        }
        visited = 0;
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
            observer.wroteEach(top, first, height, lines, writes);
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
