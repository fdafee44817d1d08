package org.sweepbench.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.sweepbench.Minesweeper;
import org.sweepbench.board.Cell;
import org.sweepbench.internal.grid.Grid;

/** The large boards have the properties that they were built for. */
class LargePuzzlesTest {
    @Test
    void aStripIsOneOpeningThatOnlyDiagonalStepsCross() {
        Puzzle strip = LargePuzzles.ALL.stream()
                .filter(puzzle -> puzzle.cols() == 1100)
                .findFirst()
                .orElseThrow();
        Trial trial = new Trial(
                Rule.EXERCISE,
                strip,
                strip.numbers(),
                Rule.EXERCISE.before(strip),
                Rule.EXERCISE.after(strip),
                Outcome.without(Outcome.Kind.EXITED, ""));
        assertThat(trial.expected()[0][1099]).isEqualTo(Minesweeper.REVEALED);
        assertThat(new Spread(0x0f, false).from(trial)).allMatch(cell -> cell.col() < 8);
    }

    @Test
    void aBfsOfTheTreeHoldsAllItsTipsAtOnce() {
        Puzzle tree = LargePuzzles.ALL.get(LargePuzzles.ALL.size() - 1);
        int[][] field = tree.numbers();
        int widest = 0;
        for (Set<Cell> ring = Set.of(tree.click()); !ring.isEmpty(); ) {
            widest = Math.max(widest, ring.size());
            ring.forEach(cell -> field[cell.row()][cell.col()] = Minesweeper.REVEALED);
            ring = ring.stream()
                    .flatMap(cell -> Puzzle.cells(3, 3)
                            .map(step -> new Cell(cell.row() + step.row() - 1, cell.col() + step.col() - 1)))
                    .filter(cell -> Grid.isZero(field, cell.row(), cell.col()))
                    .collect(Collectors.toSet());
        }
        assertThat(widest).isGreaterThanOrEqualTo(16_384);
    }
}
