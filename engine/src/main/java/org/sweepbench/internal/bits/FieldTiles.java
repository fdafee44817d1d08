package org.sweepbench.internal.bits;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.fill.Observer;

/**
 * An {@code int[][]} seen as {@link Tiles}, with rows as lanes. Tiles are packed when the fill first asks for them, so
 * the cost follows the opening, and the field stays as it is until {@link #unpack}.
 *
 * <p>Packing a whole {@link Chunk} is several times cheaper by the cell than packing one tile. So it reads ahead, as a
 * file system does, for as long as the fill has asked for at least one in {@value #READ_AHEAD} of the packed tiles.
 */
public final class FieldTiles implements Tiles {
    private static final int READ_AHEAD = 8;
    private static final int TILES_BEFORE_READ_AHEAD = 4;
    private static final int MIN_VECTOR_WIDTH = 48;
    // Rewriting a cell in a vector loop costs about this fraction of seeking it out.
    private static final int SPARSE_WRITE_COST = 12;

    private final int[][] field;
    private final int cols;
    private final Observer observer;
    private final Map<Long, Chunk> chunks = new HashMap<>();
    private final @Nullable Chunk[] recent = new Chunk[64];
    private @Nullable BandPacker packer;
    private long packedTiles;
    private long visitedTiles;

    public FieldTiles(int[][] field, Observer observer) {
        this.field = field;
        this.cols = field[0].length;
        this.observer = observer;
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
        if (chunk.visit(tile)) {
            visitedTiles++;
        }
        long[] words = chunk.tile(tile);
        return words != null ? words : pack(chunk, tile);
    }

    /** Packs columns {@code [from, end)} of a band before the fill asks for them. They must begin and end with a chunk. */
    public void packAhead(int band, int from, int end) {
        Chunk first = null;
        for (int left = from; left < end; left += Chunk.COLS) {
            Chunk chunk = chunk(band, left / Chunk.COLS);
            if (!chunk.isPacked()) {
                if (first == null) {
                    first = chunk;
                    read(chunk, end);
                }
                packedTiles += chunk.takeWords(packer());
            }
        }
    }

    /** Reveals in the field every cell that the fill has cleared. */
    public void unpack() {
        List<Chunk> inOrder = new ArrayList<>(chunks.values());
        inOrder.sort(Comparator.<Chunk>comparingInt(chunk -> chunk.top).thenComparingInt(chunk -> chunk.left));
        Chunk first = null; // of a row of staged chunks, which are written together for the sake of long loops
        int end = 0;
        for (Chunk chunk : inOrder) {
            if (first != null && (chunk.top != first.top || chunk.left != end)) {
                writeStaged(first, end);
                first = null;
            }
            if (suitsVectors(chunk) && chunk.stage(packer()) * SPARSE_WRITE_COST > chunk.height * chunk.width) {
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
        int cells = first.height * (end - first.left);
        observer.unpacked(first.top, first.left, first.height, end - first.left, cells, cells);
    }

    private Chunk chunk(int band, int index) {
        int slot = (band + 19 * index) & (recent.length - 1);
        Chunk chunk = recent[slot];
        if (chunk == null || chunk.top != band * 64 || chunk.left != index * Chunk.COLS) {
            long key = (long) index * bands() + band;
            chunk = chunks.get(key);
            if (chunk == null) {
                chunk = new Chunk(field, band * 64, index * Chunk.COLS, observer);
                chunks.put(key, chunk);
            }
            recent[slot] = chunk;
        }
        return chunk;
    }

    private long[] pack(Chunk chunk, int tile) {
        if (suitsVectors(chunk) && packedTiles < READ_AHEAD * visitedTiles) {
            read(chunk, chunk.left + chunk.width);
            packedTiles += chunk.takeWords(packer());
            return Objects.requireNonNull(chunk.tile(tile));
        }
        packedTiles++;
        return chunk.packOne(tile);
    }

    private void read(Chunk first, int end) {
        packer().read(first.top, first.height, first.left, end);
        observer.packed(first.top, first.left, first.height, end - first.left);
    }

    /** The packer's arrays are as wide as the field, so the opening must first have earned them. */
    private boolean suitsVectors(Chunk chunk) {
        return chunk.width >= MIN_VECTOR_WIDTH && visitedTiles > TILES_BEFORE_READ_AHEAD + cols / 2048;
    }

    private BandPacker packer() {
        if (packer == null) {
            packer = new BandPacker(field);
        }
        return packer;
    }
}
