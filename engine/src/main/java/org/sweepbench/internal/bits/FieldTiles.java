package org.sweepbench.internal.bits;

import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.fill.DetailObserver;

/**
 * An {@code int[][]} seen as {@link Tiles}, with rows as lanes and columns as lines. A tile is packed into bits only when
 * the fill first asks for it, so a small opening on a large field costs little.
 *
 * <p>Packing a run of tiles costs less for each cell than packing one. So the fill <em>reads ahead</em>, as a file system
 * does: the more tiles it has visited in a band, the more it packs at once. That keeps the cost of packing in proportion to
 * the opening.
 */
public final class FieldTiles implements Tiles, AutoCloseable {
    // Vector loops need long rows to reach their speed, so starting a run of tiles costs as much as this many tiles.
    private static final int COST_OF_RUN = 3;

    private final int[][] field;
    private final int cols;
    private final boolean mayWrite;
    private final @Nullable SparseBits opened;
    private final DetailObserver observer;
    private final int chunksPerBand;
    private final @Nullable Chunk[] chunks; // band after band, each made when the fill comes to it
    private @Nullable BandPacker packer;
    private long visitedTiles;
    private long packedTiles;
    private long packedRuns;

    private FieldTiles(int[][] field, boolean mayWrite, @Nullable SparseBits opened, DetailObserver observer) {
        this.field = field;
        this.cols = field[0].length;
        this.mayWrite = mayWrite;
        this.opened = opened;
        this.observer = observer;
        chunksPerBand = Words.count(Words.count(cols));
        chunks = new Chunk[bands() * chunksPerBand];
    }

    /** Once the tiles are closed, the field shows as revealed just the cells that a fill has cleared in them. */
    public FieldTiles(int[][] field, DetailObserver observer) {
        this(field, true, null, observer);
    }

    /** Reveals the opening at a zero, and returns its cells, with rows as lines. */
    public static SparseBits revealAndCollect(int[][] field, int row, int col) {
        SparseBits opened = new SparseBits();
        try (FieldTiles tiles = new FieldTiles(field, true, opened, DetailObserver.IDLE)) {
            new TileFill(tiles, DetailObserver.IDLE).fillFrom(row, col);
            for (Chunk chunk : tiles.chunks) {
                if (chunk != null) {
                    tiles.flipInOpened(chunk, chunk.visited);
                }
            }
        }
        return opened;
    }

    /** The size of the opening at a zero. The field is only read. */
    public static long count(int[][] field, int row, int col) {
        FieldTiles tiles = new FieldTiles(field, false, null, DetailObserver.IDLE);
        return new TileFill(tiles, DetailObserver.IDLE).fillFrom(row, col);
    }

    /** What the fill has cost so far, in tiles. One that is only read ahead counts for little, since its turn may yet come. */
    public long cost() {
        return visitedTiles + packedTiles / 4 + COST_OF_RUN * packedRuns;
    }

    /** The last chunks come first, since they are the likeliest to be in the cache. */
    @Override
    public void close() {
        for (int i = chunks.length - 1; i >= 0; i--) {
            Chunk chunk = chunks[i];
            if (chunk != null) {
                chunk.giveBack(packer);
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
    public boolean isPacked(int band, int block) {
        Chunk chunk = chunks[band * chunksPerBand + block / Chunk.TILES];
        return chunk != null && (chunk.unpacked >>> block % Chunk.TILES & 1) == 0;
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

    private void pack(Chunk chunk, int tile) {
        // A packer takes 12 bytes a column. Each 4,096 columns cost about as much as packing one tile without it.
        if (packedTiles < cols / (64 * Chunk.TILES)) {
            packedTiles++;
            chunk.packSlowly(tile, mayWrite);
            return;
        }
        if (packer == null) {
            packer = new BandPacker(field);
        }

        packedRuns++;
        long run = Words.seededRuns(chunk.unpacked & likelyTiles(chunk, tile), 1L << tile);
        packedTiles += Long.bitCount(run);
        chunk.pack(run, packer, mayWrite);
    }

    /**
     * Guesses which tiles the fill will need, now that it has come to one: those that touch the tiles that it needed in the
     * bands above and below. So a page's margin is read without the picture beside it.
     *
     * <p>A fill that has needed n tiles of this band, and runs off their end, gets n² more. That is little for a corridor that
     * only crosses the band. A band that costs no more than two lone tiles is read whole. And if only a few tiles
     * would be left, which cost less than starting another run, they are packed too.
     */
    private long likelyTiles(Chunk chunk, int tile) {
        if (Words.count(cols) <= 2 * (1 + COST_OF_RUN)) {
            return -1L;
        }
        long beside = Words.widen(visitedIn(chunk.band - 1, chunk.index) | visitedIn(chunk.band + 1, chunk.index));
        int visited = (Words.widen(1L << tile) & chunk.visited) == 0 ? 0 : Long.bitCount(chunk.visited);
        int reach = visited * visited;
        long likely = beside | Words.rangeWithin(0, tile - reach, tile + reach);
        return Long.bitCount(chunk.unpacked & ~likely) <= COST_OF_RUN ? -1L : likely;
    }

    private long visitedIn(int band, int index) {
        Chunk chunk = band < 0 || band == bands() ? null : chunks[band * chunksPerBand + index];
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
        Chunk chunk = chunks[band * chunksPerBand + index];
        if (chunk == null) {
            chunk = new Chunk(field, band, index, observer);
            chunks[band * chunksPerBand + index] = chunk;
        }
        return chunk;
    }
}
