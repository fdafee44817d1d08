package org.sweepbench.runner.turns;

import java.io.IOException;
import java.util.Objects;
import org.sweepbench.Minesweeper;
import org.sweepbench.bench.contender.Arena;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.contender.FieldArena;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.solutions.load.LoadedSolution;
import org.sweepbench.solutions.load.Silence;

/** A user's solution as a contender. */
final class SolutionContender implements Contender {
    private final Entrant entrant;
    private final LoadedSolution loaded;

    SolutionContender(Entrant entrant) throws IOException {
        this.entrant = entrant;
        Silence.install();
        try {
            loaded = new LoadedSolution(entrant.solution());
        } catch (ReflectiveOperationException e) {
            throw failure(e);
        }
    }

    @Override
    public Arena load(int[][] field) {
        try {
            return switch (entrant.solution().signature()) {
                case STRATEGY, CONTENDER ->
                    Contenders.ofObject(Objects.requireNonNull(loaded.receiver()))
                            .load(field);
                default -> new ClickArena(field);
            };
        } catch (ReflectiveOperationException e) {
            throw failure(e);
        }
    }

    /** The solution's own exception class would not load in the JVM that reports it. */
    private static IllegalStateException failure(ReflectiveOperationException e) {
        if (e.getCause() instanceof VirtualMachineError error) {
            throw error;
        }
        return new IllegalStateException("threw " + Objects.requireNonNullElse(e.getCause(), e));
    }

    /** A {@code click} method returns a field, perhaps a copy, so its cells are counted afterwards. */
    private final class ClickArena extends FieldArena {
        private final long revealedBefore;
        private int[][] result;

        ClickArena(int[][] original) {
            super(original);
            revealedBefore = countRevealed(original);
            result = field;
        }

        @Override
        public long reveal(int row, int col) {
            try {
                result = (int[][]) Objects.requireNonNull(loaded.click(field, row, col));
                return 0;
            } catch (ReflectiveOperationException e) {
                throw failure(e);
            }
        }

        @Override
        public long revealedCount(long sumOfClicks) {
            long count = countRevealed(result) - revealedBefore;
            result = field; // a copy that is kept here would count as the solution's memory
            return count;
        }
    }

    private static long countRevealed(int[][] field) {
        long count = 0;
        for (int[] row : field) {
            for (int cell : row) {
                count += cell == Minesweeper.REVEALED ? 1 : 0;
            }
        }
        return count;
    }
}
