package org.sweepbench.adversary;

import java.util.Arrays;
import java.util.List;
import org.sweepbench.Strategies;
import org.sweepbench.board.Cell;
import org.sweepbench.internal.registry.JvmStrategies;
import org.sweepbench.internal.trace.Counters;
import org.sweepbench.testkit.Grids;

/** What a click costs. Time and counts need separate JVMs, because counting slows every later click. */
enum Measure {
    /** Nanoseconds. The strategies take turns, and each one's median counts. */
    TIME,
    /** Reads and writes of the field. */
    WORK,
    /** The most that ever waits in a queue, a stack or the like. */
    FRONTIER;

    private static final int TURNS = 5;

    /** How many times the first strategy's cost is that of the best of the others. */
    double handicap(Recipe recipe, List<String> strategies) {
        int[][] board = recipe.field();
        Cell click = recipe.click(board);
        int[][] field = Grids.copy(board);
        long[][] costs = new long[strategies.size()][this == TIME ? TURNS : 1];
        for (int turn = 0; turn < costs[0].length; turn++) {
            for (int i = 0; i < costs.length; i++) {
                for (int row = 0; row < board.length; row++) {
                    System.arraycopy(board[row], 0, field[row], 0, board[row].length);
                }
                costs[i][turn] = Math.max(1, cost(strategies.get(i), field, click));
            }
        }
        long[] medians = Arrays.stream(costs).mapToLong(Measure::median).toArray();
        return (double) medians[0] / Arrays.stream(medians).skip(1).min().orElseThrow();
    }

    private long cost(String strategy, int[][] field, Cell click) {
        if (this == TIME) {
            long start = System.nanoTime();
            Strategies.named(strategy).reveal(field, click.row(), click.col());
            return System.nanoTime() - start;
        }
        return Counted.cost(this, strategy, field, click);
    }

    private static long median(long[] costs) {
        Arrays.sort(costs);
        return costs[costs.length / 2];
    }

    /** A class of its own, so that a JVM that takes times never loads {@link Counters}. */
    private static final class Counted {
        static long cost(Measure measure, String strategy, int[][] field, Cell click) {
            Counters counters = new Counters(field.length, field[0].length);
            JvmStrategies.create(counters).get(strategy).reveal(field, click.row(), click.col());
            return measure == WORK ? counters.reads() + counters.writes() : counters.peakFrontier();
        }
    }
}
