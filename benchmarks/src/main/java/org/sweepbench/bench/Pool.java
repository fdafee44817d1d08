package org.sweepbench.bench;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sweepbench.bench.contender.Arena;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.workload.Workload;

/**
 * The boards of a benchmark, each in its contender's own form, with the clicks to make and the counts to expect.
 *
 * <p>A timed call takes the next <em>batch</em> of boards. Its size is JMH's number of operations for an invocation
 * ({@code -opi}), so a score is always for one board. When the last batch has been used, all boards are restored.
 */
final class Pool {
    private final boolean reveals;
    private final Arena[] arenas;
    private final int[][] clicks; // clicks[board] is row, col, row, col, ...
    private final long[] expected;
    private final long[] reported;
    private final int batch;
    private int first; // the first board of the current batch

    /** Takes the workloads in turn until it has at least {@code leastBoards}, in whole batches. */
    Pool(Contender contender, List<Workload> workloads, int leastBoards, int batch) {
        this.batch = batch;
        int boards = (leastBoards + batch - 1) / batch * batch;
        reveals = contender.reveals();
        arenas = new Arena[boards];
        clicks = new int[boards][];
        expected = new long[boards];
        reported = new long[boards];
        for (int i = 0; i < boards; i++) {
            Workload workload = workloads.get(i % workloads.size());
            arenas[i] = contender.load(workload.field());
            clicks[i] = workload.clicks().stream()
                    .flatMapToInt(cell -> IntStream.of(cell.row(), cell.col()))
                    .toArray();
            expected[i] = workload.opens();
        }
    }

    void prepare() {
        for (Arena arena : arenas) {
            arena.prepare();
        }
    }

    /** Prepares the next batch again, which changes no cell. */
    void prepareNext() {
        first = (first + batch) % arenas.length;
        for (int i = first; i < first + batch; i++) {
            arenas[i].prepare();
        }
    }

    /** Moves the boards to the old generation, so that no timed click pays for copying them. */
    Pool settled() {
        System.gc();
        return this;
    }

    /** Makes the next call of {@link #nextBatch} restore every board. */
    void rewind() {
        first = arenas.length;
    }

    void nextBatch() {
        first += batch;
        if (first >= arenas.length) {
            first = 0;
            for (Arena arena : arenas) {
                arena.restore();
            }
        }
        Arrays.fill(reported, first, first + batch, 0);
    }

    /** Makes the one click of each board in the batch, set-up included. Returns the cells that {@link #check} will insist on. */
    long clickOneShot() {
        long cells = 0;
        for (int i = first; i < first + batch; i++) {
            reported[i] = arenas[i].reveal(clicks[i][0], clicks[i][1]);
            cells += expected[i];
        }
        return cells;
    }

    /** Makes all the clicks on the batch's prepared boards. Returns the cells that {@link #check} will insist on. */
    long clickPrepared() {
        long cells = 0;
        for (int i = first; i < first + batch; i++) {
            Arena arena = arenas[i];
            int[] places = clicks[i];
            long count = 0;
            for (int at = 0; at < places.length; at += 2) {
                count += arena.revealPrepared(places[at], places[at + 1]);
            }
            reported[i] = count;
            cells += expected[i];
        }
        return cells;
    }

    void check() {
        for (int i = first; reveals && i < first + batch; i++) {
            checkCount(arenas[i].revealedCount(reported[i]), expected[i]);
        }
    }

    Arena arena(int board) {
        return arenas[board];
    }

    static void checkCount(long revealed, long expected) {
        if (revealed != expected) {
            throw new IllegalStateException("revealed " + revealed + " cells, but the opening has " + expected);
        }
    }
}
