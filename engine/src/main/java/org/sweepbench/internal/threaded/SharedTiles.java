package org.sweepbench.internal.threaded;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.sweepbench.internal.bits.BandPacker;
import org.sweepbench.internal.bits.Chunk;
import org.sweepbench.internal.bits.FieldTiles;
import org.sweepbench.internal.fill.Observer;

/**
 * Tiles that helper threads pack and unpack. The helpers claim the {@link Chunk}s around the fill before it gets there, and
 * unpack those that it has left behind.
 *
 * <p>At any moment a chunk belongs either to the filling thread or to one helper's job, so its words need no lock.
 */
final class SharedTiles extends FieldTiles {
    // At most this many tiles are claimed for each one that the fill has asked for, which bounds the wasted work.
    private static final int CLAIM_AHEAD = 4;

    /** A chunk that has been handed to the helpers, and the job that claims or unpacks it. */
    private record Errand(Chunk chunk, FutureTask<?> job) {}

    private final Crew crew;
    private final Map<Long, Errand> away = new LinkedHashMap<>();
    private final Queue<Chunk> nextToTheFill = new ArrayDeque<>();
    private final Queue<BandPacker> idlePackers = new ConcurrentLinkedQueue<>();
    private long tilesClaimedAhead;
    private volatile boolean filled;

    SharedTiles(int[][] field, Crew crew) {
        super(field, Observer.IDLE, new ConcurrentLinkedQueue<>(), true);
        this.crew = crew;
    }

    @Override
    protected void reached(Chunk chunk, long tilesSoFar) {
        if (chunk.isNewlyReached()) {
            consider(chunk.band, chunk.index + 1);
            consider(chunk.band, chunk.index - 1);
            consider(chunk.band + 1, chunk.index);
            consider(chunk.band - 1, chunk.index);
        }
        while (!nextToTheFill.isEmpty()
                && hasEarnedAPacker()
                && tilesClaimedAhead + Chunk.TILES <= CLAIM_AHEAD * tilesSoFar) {
            Chunk next = nextToTheFill.remove();
            if (isUntouched(next.band, next.index) && next.isWide()) {
                tilesClaimedAhead += Chunk.TILES;
                send(next, packer -> claim(next, packer));
            }
        }
    }

    @Override
    protected Chunk fetch(int band, int index) {
        Errand errand = away.get(key(band, index));
        if (errand == null) {
            return super.fetch(band, index);
        }
        crew.finish(errand.job());
        away.remove(key(band, index));
        return errand.chunk();
    }

    @Override
    protected void retire(Chunk chunk) {
        send(chunk, packer -> chunk.retire(packer, spareTiles));
        drop(chunk);
    }

    @Override
    public void unpack() {
        filled = true;
        crew.awaitAll();
        try {
            List<Chunk> all = new ArrayList<>(held());
            away.values().forEach(errand -> all.add(errand.chunk()));
            for (Chunk chunk : all) {
                if (chunk.isClaimed()) {
                    send(chunk, chunk::unpack);
                } else {
                    chunk.unpackCellByCell();
                }
            }
            crew.finishAll();
        } catch (RuntimeException | Error e) {
            // Every claimed zero must be given back before the click ends. Unpacking a chunk twice does no harm, and
            // doing
            // it on this thread, cell by cell, works even if memory has run out.
            crew.awaitAll();
            super.unpack();
            away.values().forEach(errand -> errand.chunk().unpackCellByCell());
            throw e;
        }
    }

    private void consider(int band, int index) {
        if (band >= 0
                && band < bands()
                && index >= 0
                && index <= (lines() - 1) / Chunk.COLS
                && isUntouched(band, index)) {
            nextToTheFill.add(super.fetch(band, index));
        }
    }

    private boolean isUntouched(int band, int index) {
        return !holds(band, index) && !away.containsKey(key(band, index));
    }

    private void claim(Chunk chunk, BandPacker packer) {
        if (!filled) {
            chunk.claim(packer, spareTiles);
        }
    }

    private void send(Chunk chunk, Consumer<BandPacker> work) {
        FutureTask<?> job = new FutureTask<>(() -> withAPacker(work), chunk);
        away.put(key(chunk.band, chunk.index), new Errand(chunk, job));
        crew.submit(job);
    }

    private void withAPacker(Consumer<BandPacker> work) {
        BandPacker packer = Objects.requireNonNullElseGet(idlePackers.poll(), () -> new BandPacker(field));
        work.accept(packer);
        idlePackers.add(packer);
    }
}
