package org.sweepbench.bench.harness;

import java.util.List;
import java.util.stream.IntStream;
import org.sweepbench.bench.contender.Arena;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.workload.Workload;

/**
 * The boards of a benchmark, each in its contender's own form, with the clicks to make and the counts to expect.
 *
 * <p>A timed call takes the next <em>batch</em> of boards. They are restored just before it, so every contender finds its
 * boards in the caches as far as they fit, whatever ran before.
 */
public final class Pool implements Work {
    /** What a timed call does with each board of its batch. */
    public enum Action {
        /** The board's one click, with nothing prepared. */
        CLICK,
        /** The work that many clicks can share, which changes no cell. */
        PREPARE,
        /** All the board's clicks, after that work. */
        CLICK_PREPARED
    }

    private final Action action;
    private final boolean reveals;
    private final Arena[] arenas;
    private final int[][] clicks; // clicks[board] is row, col, row, col, ...
    private final long[] expected;
    private final long[] reported;
    private final int boardsInBatch;
    private int first; // the first board of the current batch

    /** Takes every workload, and then takes them again until the last batch is whole. */
    public Pool(Action action, Contender contender, List<Workload> workloads, int boardsInBatch) {
        this.action = action;
        this.boardsInBatch = boardsInBatch;
        int boards = (workloads.size() + boardsInBatch - 1) / boardsInBatch * boardsInBatch;
        reveals = contender.reveals() && action != Action.PREPARE;
        arenas = new Arena[boards];
        clicks = new int[boards][];
        expected = new long[boards];
        reported = new long[boards];
        first = boards - boardsInBatch;
        for (int i = 0; i < boards; i++) {
            Workload workload = workloads.get(i % workloads.size());
            arenas[i] = contender.load(workload.field());
            if (action == Action.CLICK_PREPARED) {
                arenas[i].prepare();
            }
            clicks[i] = workload.clicks().stream()
                    .flatMapToInt(cell -> IntStream.of(cell.row(), cell.col()))
                    .toArray();
            expected[i] = action == Action.PREPARE ? 0 : workload.opens();
        }
    }

    /** One click on each board of a batch. */
    public static Pool clicking(Contender contender, List<Workload> workloads, int boardsInBatch) {
        return new Pool(Action.CLICK, contender, workloads, boardsInBatch);
    }

    @Override
    public void restore() {
        first = (first + boardsInBatch) % arenas.length;
        for (int i = first; i < first + boardsInBatch; i++) {
            arenas[i].restore();
            reported[i] = 0;
        }
    }

    @Override
    public long run() {
        long cells = 0;
        for (int i = first; i < first + boardsInBatch; i++) {
            switch (action) {
                case CLICK -> reported[i] = arenas[i].reveal(clicks[i][0], clicks[i][1]);
                case PREPARE -> arenas[i].prepare();
                case CLICK_PREPARED -> reported[i] = clickAll(arenas[i], clicks[i]);
            }
            cells += expected[i];
        }
        return cells;
    }

    @Override
    public void check() {
        for (int i = first; reveals && i < first + boardsInBatch; i++) {
            checkCount(arenas[i].revealedCount(reported[i]), expected[i]);
        }
    }

    public Arena arena(int board) {
        return arenas[board];
    }

    public static void checkCount(long revealed, long expected) {
        if (revealed != expected) {
            throw new IllegalStateException("revealed " + revealed + " cells, but the opening has " + expected);
        }
    }

    private static long clickAll(Arena arena, int[] places) {
        long count = 0;
        for (int at = 0; at < places.length; at += 2) {
            count += arena.revealPrepared(places[at], places[at + 1]);
        }
        return count;
    }
}
