package org.sweepbench.bench.contender;

import org.sweepbench.strategy.PreparedField;
import org.sweepbench.strategy.RevealStrategy;

/** A strategy on an {@code int[][]}. */
final class StrategyArena extends FieldArena {
    private final RevealStrategy strategy;
    private PreparedField prepared = this::reveal;

    StrategyArena(RevealStrategy strategy, int[][] original) {
        super(original);
        this.strategy = strategy;
    }

    @Override
    public long reveal(int row, int col) {
        return strategy.reveal(field, row, col);
    }

    @Override
    public void prepare() {
        prepared = strategy.prepare(field);
    }

    @Override
    public long revealPrepared(int row, int col) {
        return prepared.reveal(row, col);
    }
}
