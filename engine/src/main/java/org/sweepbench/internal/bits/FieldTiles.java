package org.sweepbench.internal.bits;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.fill.Observer;

/**
 * An {@code int[][]} seen as {@link Tiles}, with rows as lanes and columns as lines. A tile is packed into bits only when
 * the fill first asks for it, so a small opening on a large field costs little.
 *
 * <p>Packing a whole {@link Chunk} costs several times less for each cell than packing one tile. So this class reads
 * ahead, as a file system does: it packs whole chunks for as long as the fill has used at least one in
 * {@value #READ_AHEAD} of the tiles packed so far.
 *
 * <p>A chunk <em>retires</em> when the fill has reached most of its zeros and has moved on. It is unpacked at once, while
 * its cells are still in the cache, and its arrays are used for the next chunk.
 *
 * <p>Packing a whole chunk reveals all of its zeros as a guess, which only {@link #unpack} corrects. Until then, nothing
 * else may read the field.
 */
public class FieldTiles implements Tiles {
    private static final int READ_AHEAD = 8;
    private static final int TILES_BEFORE_READ_AHEAD = 4;
    // A chunk may retire once the fill has made this many visits elsewhere for each tile across the field. By then the
    // fill has usually moved on by two bands, even if it is spreading both up and down.
    private static final int QUIET_BEFORE_RETIRING = 24;

    protected final int[][] field;
    protected final Queue<long[]> spareTiles;
    private final int cols;
    private final Observer observer;
    private final boolean mayWrite;
    private final Map<Long, Chunk> chunks = new HashMap<>();
    private final @Nullable Chunk[] recent = new Chunk[64]; // recently used chunks by slot(), to skip the map
    private final Queue<Chunk> mayRetire = new ArrayDeque<>(); // claimed chunks, in the order of checking
    private @Nullable BandPacker packer;
    private long packedTiles;
    private long visitedTiles;
    private long visits;

    public FieldTiles(int[][] field, Observer observer) {
        this(field, observer, new ArrayDeque<>(), true);
    }

    protected FieldTiles(int[][] field, Observer observer, Queue<long[]> spareTiles, boolean mayWrite) {
        this.field = field;
        this.cols = field[0].length;
        this.observer = observer;
        this.spareTiles = spareTiles;
        this.mayWrite = mayWrite;
    }

    /** Tiles for a fill that only counts an opening. They never write to the field, and must not be unpacked. */
    public static FieldTiles readOnly(int[][] field) {
        return new FieldTiles(field, Observer.IDLE, new ArrayDeque<>(), false);
    }

    @Override
    public final int bands() {
        return Words.count(field.length);
    }

    @Override
    public final int lines() {
        return cols;
    }

    @Override
    public final int offset(int band, int block) {
        return 0;
    }

    @Override
    public final long[] words(int band, int block) {
        Chunk chunk = chunk(band, block / Chunk.TILES);
        int tile = block % Chunk.TILES;
        chunk.lastVisit = ++visits;
        if (chunk.visit(tile)) {
            reached(chunk, ++visitedTiles);
        }
        long[] words = chunk.tile(tile);
        return words != null ? words : pack(chunk, tile);
    }

    /** Makes the field show as revealed exactly the zeros that the fill reached. Call it even if the fill threw. */
    public void unpack() {
        for (Chunk chunk : chunks.values()) {
            if (packer == null) {
                chunk.unpackCellByCell();
            } else {
                chunk.unpack(packer);
            }
        }
    }

    /** Supplies a chunk that is not in the map yet. A subclass may have one ready. */
    protected Chunk fetch(int band, int index) {
        return new Chunk(field, band, index, observer);
    }

    /** Tells a subclass that the fill has asked for a tile of this chunk for the first time. */
    protected void reached(Chunk chunk, long tilesSoFar) {}

    protected void retire(Chunk chunk) {
        chunk.retire(packer(), spareTiles);
    }

    /** Whether the opening has proved large enough to pay for a {@link BandPacker}, which takes 8 bytes a column. */
    protected final boolean hasEarnedAPacker() {
        return visitedTiles > TILES_BEFORE_READ_AHEAD + cols / 2048;
    }

    protected final Collection<Chunk> held() {
        return chunks.values();
    }

    protected final boolean holds(int band, int index) {
        return chunks.containsKey(key(band, index));
    }

    /** Lets go of a chunk, so that the fill's next visit to it will {@link #fetch} it. */
    protected final void drop(Chunk chunk) {
        chunks.remove(key(chunk.band, chunk.index));
        recent[slot(chunk.band, chunk.index)] = null;
    }

    protected final long key(int band, int index) {
        return (long) index * bands() + band;
    }

    private int slot(int band, int index) {
        return (band + 19 * index) & (recent.length - 1);
    }

    private Chunk chunk(int band, int index) {
        Chunk chunk = recent[slot(band, index)];
        return chunk != null && chunk.band == band && chunk.index == index ? chunk : lookUp(band, index);
    }

    private Chunk lookUp(int band, int index) {
        Chunk chunk = chunks.get(key(band, index));
        if (chunk == null) {
            chunk = fetch(band, index);
            chunks.put(key(band, index), chunk);
            if (chunk.isClaimed()) {
                retireOneIfQuiet();
                mayRetire.add(chunk);
            }
        }
        recent[slot(band, index)] = chunk;
        return chunk;
    }

    private long[] pack(Chunk chunk, int tile) {
        if (!chunk.isFresh() || !chunk.isWide() || !hasEarnedAPacker() || packedTiles >= READ_AHEAD * visitedTiles) {
            packedTiles++;
            return chunk.packOne(tile);
        }
        retireOneIfQuiet();
        if (mayWrite) {
            packedTiles += chunk.claim(packer(), spareTiles);
            mayRetire.add(chunk);
        } else {
            packedTiles += chunk.read(packer(), spareTiles);
        }
        return Objects.requireNonNull(chunk.tile(tile));
    }

    /** Retires the chunk that has waited longest if it is nearly full, or else sends it to the back of the line. */
    private void retireOneIfQuiet() {
        Chunk oldest = mayRetire.peek();
        if (oldest != null && visits - oldest.lastVisit > (long) QUIET_BEFORE_RETIRING * Words.count(cols)) {
            mayRetire.remove();
            if (oldest.isNearlyFull()) {
                retire(oldest);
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
