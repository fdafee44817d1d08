package org.sweepbench.internal.bits;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.fill.DetailObserver;

/**
 * An {@code int[][]} seen as {@link Tiles}, with rows as lanes and columns as lines. A tile is packed into bits only when
 * the fill first asks for it, so a small opening on a large field costs little. A {@link PackingBudget} says when
 * to pack a whole {@link Chunk} of tiles instead.
 *
 * <p>A chunk <em>retires</em> when the fill has reached most of its zeros and has moved on. It is unpacked at once, while
 * its cells are still in the cache, and its arrays are used for the next chunk.
 *
 * <p>If a set {@code opened} is given, it gains the revealed cells at no cost to the fill's loops. A tile's hidden zeros are
 * flipped in that set before the fill first visits it, and again when the fill is done with it. Only the zeros that were
 * revealed in between are flipped just once.
 */
public final class FieldTiles implements Tiles {
    // A chunk may retire once the fill has made this many visits elsewhere for each tile across the field. By then the
    // fill has usually moved on by two bands, even if it is spreading both up and down.
    private static final int QUIET_BEFORE_RETIRING = 24;

    private final int[][] field;
    private final PackingBudget budget;
    private final int cols;
    private final DetailObserver observer;
    private final @Nullable SparseBits opened;
    private final Map<Long, Chunk> chunks = new HashMap<>();
    private final List<Chunk> allChunks = new ArrayList<>(); // the same, for a loop that needs no iterator
    private final Queue<long[]> spareTiles = new ArrayDeque<>();
    private final @Nullable Chunk[] recent = new Chunk[64]; // recently used chunks by slot(), to skip the map
    private final Queue<Chunk> mayRetire = new ArrayDeque<>(); // claimed chunks, in the order of checking
    private @Nullable BandPacker packer;
    private boolean mayWrite = true;
    private long visits;

    public FieldTiles(int[][] field, PackingBudget budget, @Nullable SparseBits opened, DetailObserver observer) {
        this.field = field;
        this.budget = budget;
        this.cols = field[0].length;
        this.observer = observer;
        this.opened = opened;
    }

    /** Tiles for a fill that only counts an opening. They never write to the field, and must not be unpacked. */
    public static FieldTiles readOnly(int[][] field) {
        FieldTiles tiles = new FieldTiles(field, new PackingBudget(field), null, DetailObserver.IDLE);
        tiles.mayWrite = false;
        return tiles;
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
        if ((chunk.visited & 1 << tile) == 0) {
            chunk.visited |= 1 << tile;
            budget.addVisitedTile();
            if (chunk.tile(tile) == null) {
                pack(chunk, tile);
            }
            flipInOpened(chunk, 1 << tile);
        }
        return Objects.requireNonNull(chunk.tile(tile));
    }

    @Override
    public void cleared(int bits) {
        budget.addRevealed(bits);
    }

    /**
     * Makes the field show as revealed exactly the zeros that the fill reached. Until then, nothing else may read it.
     * Call this even if the fill threw. It allocates nothing, not even an iterator, because memory may have run out.
     */
    public void unpack() {
        for (int i = 0; i < allChunks.size(); i++) {
            Chunk chunk = allChunks.get(i);
            if (packer == null) {
                chunk.unpackCellByCell();
            } else {
                chunk.unpack(packer);
            }
        }
    }

    /** Completes the set {@code opened}. Call it once, when the fill is over. */
    public void noteOpened() {
        for (Chunk chunk : allChunks) {
            flipInOpened(chunk, chunk.visited);
        }
    }

    /** Flips the hidden zeros of each tile t whose bit t is set. */
    private void flipInOpened(Chunk chunk, int tiles) {
        for (int rest = tiles; opened != null && rest != 0; rest &= rest - 1) {
            int tile = Integer.numberOfTrailingZeros(rest);
            long[] words = Objects.requireNonNull(chunk.tile(tile));
            opened.flipTransposed(chunk.band, Chunk.TILES * chunk.index + tile, words, chunk.linesOf(tile));
        }
    }

    private int slot(int band, int index) {
        return (band + 19 * index) & (recent.length - 1);
    }

    private Chunk chunk(int band, int index) {
        Chunk chunk = recent[slot(band, index)];
        return chunk != null && chunk.band == band && chunk.index == index ? chunk : lookUp(band, index);
    }

    private Chunk lookUp(int band, int index) {
        long key = (long) index * bands() + band;
        Chunk chunk = chunks.get(key);
        if (chunk == null) {
            chunk = new Chunk(field, band, index, observer);
            allChunks.add(chunk);
            chunks.put(key, chunk);
        }
        recent[slot(band, index)] = chunk;
        return chunk;
    }

    private void pack(Chunk chunk, int tile) {
        if (!chunk.isFresh() || !chunk.isWide() || !budget.allowsReadAhead()) {
            budget.addPackedTiles(1);
            chunk.packOne(tile);
            return;
        }
        retireOneIfQuiet();
        budget.addPackedTiles(chunk.packWhole(packer(), spareTiles, mayWrite));
        if (mayWrite) {
            mayRetire.add(chunk);
        }
    }

    /** Retires the chunk that has waited longest if it is nearly full, or else sends it to the back of the line. */
    private void retireOneIfQuiet() {
        Chunk oldest = mayRetire.peek();
        if (oldest != null && visits - oldest.lastVisit > (long) QUIET_BEFORE_RETIRING * Words.count(cols)) {
            mayRetire.remove();
            if (oldest.isNearlyFull()) {
                flipInOpened(oldest, oldest.visited);
                oldest.retire(packer(), spareTiles);
            } else {
                mayRetire.add(oldest);
            }
        }
    }

    private BandPacker packer() {
        if (packer == null) {
            packer = new BandPacker(field);
        }
        return packer;
    }
}
