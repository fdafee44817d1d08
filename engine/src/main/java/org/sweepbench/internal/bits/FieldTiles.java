package org.sweepbench.internal.bits;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.fill.DetailObserver;

/**
 * An {@code int[][]} seen as {@link Tiles}, with rows as lanes and columns as lines. A tile is packed into bits only when
 * the fill first asks for it, so a small opening on a large field costs little.
 *
 * <p>Packing a run of tiles costs several times less for each cell than packing one. So the fill <em>reads ahead</em>, as a
 * file system does, while it uses enough of what it packs. That keeps the cost of packing in proportion to the opening.
 */
public final class FieldTiles implements Tiles {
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

    /** Reveals all that can be reached from the seeds that {@code start} gives, and returns how many cells that is. */
    public static long reveal(int[][] field, Consumer<TileFill> start, DetailObserver observer) {
        return new FieldTiles(field, true, null, observer).fill(start);
    }

    /** Reveals the opening at a zero, and returns its cells, with rows as lines. */
    public static SparseBits revealAndCollect(int[][] field, int row, int col) {
        SparseBits opened = new SparseBits();
        new FieldTiles(field, true, opened, DetailObserver.IDLE).fill(fill -> fill.seedCell(row, col));
        return opened;
    }

    /** The size of the opening at a zero. The field is only read. */
    public static long count(int[][] field, int row, int col) {
        return new FieldTiles(field, false, null, DetailObserver.IDLE).fill(fill -> fill.seedCell(row, col));
    }

    private long fill(Consumer<TileFill> start) {
        TileFill fill = new TileFill(this, observer);
        try {
            start.accept(fill);
            long cells = fill.finish();
            for (int i = 0; opened != null && i < allChunks.size(); i++) {
                flipInOpened(allChunks.get(i), allChunks.get(i).visited);
            }
            return cells;
        } finally {
            // Memory may have run out, so this makes no iterator. The latest chunks are the likeliest to be in the
            // cache.
            for (int i = allChunks.size() - 1; mayWrite && i >= 0; i--) {
                allChunks.get(i).writeBack(packer);
            }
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
            if (!chunk.isPacked(tile)) {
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
        long run = Words.seededRuns(chunk.notReadAhead & likelyTiles(chunk, 1L << tile), 1L << tile);
        if (packedTiles + Long.bitCount(run) > earnedTiles()) {
            packedTiles++;
            chunk.packOne(tile);
            return;
        }
        if (packer == null) {
            packer = new BandPacker(field);
        }
        packedTiles += Long.bitCount(run);
        chunk.packRun(run, packer, mayWrite);
    }

    /**
     * How many tiles may have been packed by now. The wider the field, the larger the opening must be, because a
     * {@link BandPacker} takes 8 bytes a column. A field of only a few tiles has nothing worth reading ahead.
     */
    private long earnedTiles() {
        if ((long) bands() * Words.count(cols) <= FEW_TILES) {
            return 0;
        }
        return revealed / REVEALED_PER_PACKED_TILE
                + PACKED_PER_VISITED_TILE * Math.max(visitedTiles - FEW_TILES, 0)
                - cols / 512;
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
