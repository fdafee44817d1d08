package org.sweepbench.bench.contender;

import org.sweepbench.internal.grid.Grid;
import org.sweepbench.internal.labels.RunLabels;
import org.sweepbench.strategy.PreparedField;
import org.sweepbench.strategy.RevealStrategy;

/** The labelling behind {@link org.sweepbench.board.Openings}, put in the race against the other union-finds. */
final class RunUnionFind implements RevealStrategy {
    @Override
    public long reveal(int[][] field, int row, int col) {
        return prepare(field).reveal(row, col);
    }

    @Override
    public PreparedField prepare(int[][] field) {
        Grid.checkRectangular(field);
        RunLabels labels = RunLabels.ofHiddenZeros(field);
        return (row, col) -> {
            if (field[row][col] != 0) {
                return 0;
            }
            int opening = labels.openingAt(row, col);
            labels.reveal(opening, field);
            return labels.size(opening);
        };
    }
}
