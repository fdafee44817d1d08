package org.sweepbench.bench;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sweepbench.bench.contender.Arena;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.workload.Workload;

/** The boards of one timed call, each in its contender's own form, with the clicks to make and the counts to expect. */
final class Pool {
    private final boolean reveals;
    private final Arena[] arenas;
    private final int[][] clicks; // clicks[board] is row, col, row, col, ...
    private final long[] expected;
    private final long[] reported;
    private final long expectedInAll;

    /** Takes the workloads in turn, and starts over when they run out. */
    Pool(Contender contender, List<Workload> workloads, int boards) {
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
        expectedInAll = Arrays.stream(expected).sum();
    }

    void prepare() {
        for (Arena arena : arenas) {
            arena.prepare();
        }
    }

    void restore() {
        for (Arena arena : arenas) {
            arena.restore();
        }
        Arrays.fill(reported, 0);
    }

    /** Makes each board's one click, set-up included. Returns the cells that {@link #check} will insist on. */
    long clickOneShot() {
        for (int i = 0; i < arenas.length; i++) {
            reported[i] = arenas[i].reveal(clicks[i][0], clicks[i][1]);
        }
        return expectedInAll;
    }

    /** Makes all the clicks on the prepared boards. Returns the cells that {@link #check} will insist on. */
    long clickPrepared() {
        for (int i = 0; i < arenas.length; i++) {
            Arena arena = arenas[i];
            int[] cells = clicks[i];
            long count = 0;
            for (int at = 0; at < cells.length; at += 2) {
                count += arena.revealPrepared(cells[at], cells[at + 1]);
            }
            reported[i] = count;
        }
        return expectedInAll;
    }

    void check() {
        for (int i = 0; reveals && i < arenas.length; i++) {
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
