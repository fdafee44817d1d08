package org.sweepbench.internal.bits;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.fill.Observer;

/**
 * An {@code int[][]} seen as {@link Tiles}, with rows as lanes. Tiles are packed when the fill first asks for them, so
 * the cost follows the opening.
 *
 * <p>Packing a whole {@link Chunk} is several times cheaper by the cell than packing one tile. So it reads ahead, as a
 * file system does, for as long as the fill has asked for at least one in {@value #READ_AHEAD} of the packed tiles.
 *
 * <p>A chunk that is nearly full, and that the fill has left behind, <em>retires</em>: it is written back while its
 * cells are still in the cache, and its arrays serve the next chunk. Should the fill return, it packs single tiles anew.
 */
public final class FieldTiles implements Tiles {
    private static final int READ_AHEAD = 8;
    private static final int TILES_BEFORE_READ_AHEAD = 4;
    private static final int MIN_VECTOR_WIDTH = 48;
    // Seeking out one cell costs about as much as rewriting this many in a vector loop.
    private static final int SPARSE_WRITE_COST = 12;
    // In visits for each tile of a band: long enough for two fronts to move on by two bands each.
    private static final int QUIET_BEFORE_RETIRING = 24;

    private final int[][] field;
    private final int cols;
    private final Observer observer;
    private final Queue<long[]> spareTiles;
    private final boolean mayWrite;
    private final Map<Long, Chunk> chunks = new HashMap<>();
    private final @Nullable Chunk[] recent = new Chunk[64]; // a direct-mapped cache of that map
    private final Queue<Chunk> mayRetire = new ArrayDeque<>(); // packed whole, the longest unchecked first
    private @Nullable BandPacker packer;
    private long packedTiles;
    private long visitedTiles;
    private long visits;

    public FieldTiles(int[][] field, Observer observer) {
        this(field, observer, new ArrayDeque<>(), true);
    }

    private FieldTiles(int[][] field, Observer observer, Queue<long[]> spareTiles, boolean mayWrite) {
        this.field = field;
        this.cols = field[0].length;
        this.observer = observer;
        this.spareTiles = spareTiles;
        this.mayWrite = mayWrite;
    }

    /** Tiles for one of several threads, which pass their spare arrays to each other through the queue. */
    public static FieldTiles sharing(int[][] field, Queue<long[]> spareTiles) {
        return new FieldTiles(field, Observer.IDLE, spareTiles, true);
    }

    /** Tiles that never retire, so that a fill leaves the field as it is. */
    public static FieldTiles readOnly(int[][] field) {
        return new FieldTiles(field, Observer.IDLE, new ArrayDeque<>(), false);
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
        chunk.lastVisit = ++visits;
        if (chunk.visit(tile)) {
            visitedTiles++;
        }
        long[] words = chunk.tile(tile);
        return words != null ? words : pack(chunk, tile);
    }

    /** Packs a chunk before the fill asks for it, and returns whether the band has more chunks after it. */
    public boolean packAhead(int band, int index) {
        Chunk chunk = chunk(band, index);
        if (!chunk.wasPackedWhole()) {
            packWhole(chunk);
        }
        return chunk.left + chunk.width < cols;
    }

    /** How many chunks are waiting to retire. */
    public int waitingToRetire() {
        return mayRetire.size();
    }

    /** Retires the chunk that has waited longest if it is nearly full, or else sends it to the back of the line. */
    public void tryToRetireOne() {
        Chunk chunk = mayRetire.remove();
        if (chunk.isNearlyFull()) {
            chunk.stage(packer());
            writeStaged(chunk, chunk.left + chunk.width);
            chunk.release(spareTiles);
        } else {
            mayRetire.add(chunk);
        }
    }

    /** Reveals in the field every cell that the fill has cleared and that is not written yet. */
    public void unpack() {
        mayRetire.clear(); // a thread that is late with its chores must not write a chunk again
        List<Chunk> inOrder = new ArrayList<>(chunks.values());
        inOrder.sort(Comparator.<Chunk>comparingInt(chunk -> chunk.top).thenComparingInt(chunk -> chunk.left));
        Chunk first = null; // of a row of staged chunks, which are written together for the sake of long loops
        int end = 0;
        for (Chunk chunk : inOrder) {
            if (first != null && (chunk.top != first.top || chunk.left != end)) {
                writeStaged(first, end);
                first = null;
            }
            if (chunk.wasVisited()
                    && suitsVectors(chunk)
                    && chunk.stage(packer()) * SPARSE_WRITE_COST > chunk.height * chunk.width) {
                first = first == null ? chunk : first;
                end = chunk.left + chunk.width;
            } else {
                chunk.unpackEach();
            }
        }
        if (first != null) {
            writeStaged(first, end);
        }
    }

    private void writeStaged(Chunk first, int end) {
        packer().write(first.top, first.height, first.left, end);
        int width = end - first.left;
        observer.rewrote(first.top, first.left, first.height, width);
    }

    private Chunk chunk(int band, int index) {
        int slot = (band + 19 * index) & (recent.length - 1);
        Chunk chunk = recent[slot];
        if (chunk == null || chunk.top != band * 64 || chunk.left != index * Chunk.COLS) {
            chunk = chunks.computeIfAbsent(
                    (long) index * bands() + band, key -> new Chunk(field, band * 64, index * Chunk.COLS, observer));
            recent[slot] = chunk;
        }
        return chunk;
    }

    private long[] pack(Chunk chunk, int tile) {
        if (chunk.wasPackedWhole() || !suitsVectors(chunk) || packedTiles >= READ_AHEAD * visitedTiles) {
            packedTiles++;
            return chunk.packOne(tile);
        }
        Chunk oldest = mayRetire.peek();
        if (mayWrite
                && oldest != null
                && visits - oldest.lastVisit > (long) QUIET_BEFORE_RETIRING * Words.count(cols)) {
            tryToRetireOne();
        }
        packWhole(chunk);
        return Objects.requireNonNull(chunk.tile(tile));
    }

    private void packWhole(Chunk chunk) {
        packedTiles += chunk.packWhole(packer(), spareTiles);
        mayRetire.add(chunk);
    }

    /** The packer's arrays are as wide as the field, so the opening must first have earned them. */
    private boolean suitsVectors(Chunk chunk) {
        return chunk.width >= MIN_VECTOR_WIDTH
                && (packer != null || visitedTiles > TILES_BEFORE_READ_AHEAD + cols / 2048);
    }

    private BandPacker packer() {
        if (packer == null) {
            packer = new BandPacker(field);
        }
        return packer;
    }
}
