package org.sweepbench.internal.bits;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.fill.DetailObserver;

/**
 * An {@code int[][]} seen as {@link Tiles}, with rows as lanes and columns as lines. A tile is packed into bits only when
 * the fill first asks for it, so a small opening on a large field costs little.
 *
 * <p>Packing a run of tiles costs less for each cell than packing one. So the fill <em>reads ahead</em>, as a
 * file system does, while it uses enough of what it packs. That keeps the cost of packing in proportion to the opening.
 */
public final class FieldTiles implements Tiles, AutoCloseable {
    // What earns the right to pack tiles ahead.
    private static final int REVEALED_PER_PACKED_TILE = 256;
    private static final int PACKED_PER_VISITED_TILE = 8; // after the first few
    private static final int FEW_TILES = 4;
    // Rows of up to so many tiles are read whole, since vector loops need long rows to reach their speed.
    private static final int NARROW = 16;

    private final int[][] field;
    private final int cols;
    private final boolean mayWrite;
    private final @Nullable SparseBits opened;
    private final DetailObserver observer;
    private final Map<Long, Chunk> chunks = new HashMap<>();
    private final List<Chunk> allChunks = new ArrayList<>(); // the same, for a loop that needs no iterator
    private final @Nullable Chunk[] recent = new Chunk[64]; // recently used chunks, to skip the map
    private @Nullable BandPacker packer;
    private long revealed;
    private long visitedTiles;
    private long packedTiles;

    private FieldTiles(int[][] field, boolean mayWrite, @Nullable SparseBits opened, DetailObserver observer) {
        this.field = field;
        this.cols = field[0].length;
        this.mayWrite = mayWrite;
        this.opened = opened;
        this.observer = observer;
    }

    /** The cells that a fill clears in these tiles are revealed in the field once they are closed. */
    public FieldTiles(int[][] field, DetailObserver observer) {
        this(field, true, null, observer);
    }

    /** Reveals the opening at a zero, and returns its cells, with rows as lines. */
    public static SparseBits revealAndCollect(int[][] field, int row, int col) {
        SparseBits opened = new SparseBits();
        try (FieldTiles tiles = new FieldTiles(field, true, opened, DetailObserver.IDLE)) {
            new TileFill(tiles, DetailObserver.IDLE).fillFrom(row, col);
            for (Chunk chunk : tiles.allChunks) {
                tiles.flipInOpened(chunk, chunk.visited);
            }
        }
        return opened;
    }

    /** The size of the opening at a zero. The field is only read. */
    public static long count(int[][] field, int row, int col) {
        FieldTiles tiles = new FieldTiles(field, false, null, DetailObserver.IDLE);
        return new TileFill(tiles, DetailObserver.IDLE).fillFrom(row, col);
    }

    /** Memory may have run out, so this makes no iterator. The latest chunks are the likeliest to be in the cache. */
    @Override
    public void close() {
        for (int i = allChunks.size() - 1; i >= 0; i--) {
            allChunks.get(i).giveBack(packer);
        }
    }

    @Override
    public int bands() {
        return Words.count(field.length);
    }

    @Override
    public int lines() {
        return cols;
    }

    @Override
    public int offset(int band, int block) {
        return 0;
    }

    @Override
    public long[] words(int band, int block) {
        Chunk chunk = chunk(band, block / Chunk.TILES);
        int tile = block % Chunk.TILES;
        if ((chunk.visited >>> tile & 1) == 0) {
            visitedTiles++;
            if ((chunk.unpacked >>> tile & 1) != 0) {
                pack(chunk, tile);
            }
            chunk.visited |= 1L << tile;
            flipInOpened(chunk, 1L << tile);
        }
        return chunk.hidden(tile);
    }

    @Override
    public void cleared(int bits) {
        revealed += bits;
    }

    private void pack(Chunk chunk, int tile) {
        // A packer takes 12 bytes a column, and 4,096 columns of that cost about as much as packing one tile without
        // it.
        if (packedTiles < cols / (64 * Chunk.TILES)) {
            packedTiles++;
            chunk.packSlowly(tile, mayWrite);
            return;
        }
        if (packer == null) {
            packer = new BandPacker(field);
        }
        long ahead = Words.seededRuns(chunk.unpacked & likelyTiles(chunk, 1L << tile), 1L << tile);
        long run = packedTiles + Long.bitCount(ahead) <= earnedTiles() ? ahead : 1L << tile;
        packedTiles += Long.bitCount(run);
        chunk.pack(run, packer, mayWrite);
    }

    /** How many tiles may have been packed by now. */
    private long earnedTiles() {
        return revealed / REVEALED_PER_PACKED_TILE
                + Math.max(PACKED_PER_VISITED_TILE * (visitedTiles - FEW_TILES), FEW_TILES);
    }

    /**
     * Guesses which tiles the fill will need, now that it has come to one: those that touch the tiles that it needed in the
     * bands above and below. So a page's margin is read without the picture beside it. A fill that has left those tiles, or
     * has run off the end of an earlier guess, may need any.
     */
    private long likelyTiles(Chunk chunk, long tile) {
        if (chunk.tiles() <= NARROW) {
            return -1L;
        }
        long likely = Words.widen(visitedIn(chunk.band - 1, chunk.index) | visitedIn(chunk.band + 1, chunk.index));
        return (likely & tile) != 0 && (Words.widen(tile) & chunk.visited) == 0 ? likely : -1L;
    }

    private long visitedIn(int band, int index) {
        Chunk chunk = chunks.get(key(band, index));
        return chunk == null ? 0 : chunk.visited;
    }

    /**
     * Collects the revealed cells at no cost to the fill's loops. A tile's hidden zeros are flipped in {@code opened} before
     * the fill first visits it, and again at the end. Only the zeros that were revealed in between are flipped just once.
     */
    private void flipInOpened(Chunk chunk, long tiles) {
        for (long rest = tiles; opened != null && rest != 0; rest &= rest - 1) {
            int tile = Long.numberOfTrailingZeros(rest);
            opened.flipTransposed(chunk.band, Chunk.TILES * chunk.index + tile, chunk.hidden(tile));
        }
    }

    private Chunk chunk(int band, int index) {
        int slot = (band + 19 * index) & (recent.length - 1);
        Chunk chunk = recent[slot];
        if (chunk == null || chunk.band != band || chunk.index != index) {
            chunk = lookUp(band, index);
            recent[slot] = chunk;
        }
        return chunk;
    }

    private Chunk lookUp(int band, int index) {
        Chunk chunk = chunks.get(key(band, index));
        if (chunk == null) {
            chunk = new Chunk(field, band, index, observer);
            allChunks.add(chunk);
            chunks.put(key(band, index), chunk);
        }
        return chunk;
    }

    /** The bands just off the field have keys of their own. */
    private long key(int band, int index) {
        return index * (bands() + 2L) + band;
    }
}
