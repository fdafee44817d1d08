package org.sweepbench.checker.explaining;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Comparator;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.sweepbench.Minesweeper;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Openings;
import org.sweepbench.checker.boards.LargeBoards;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.worker.CheckedClick;
import org.sweepbench.internal.grid.Grid;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.Rule;

/** The large boards have the properties that they were built for. */
class LargeBoardsTest {
    @Test
    void aStripIsOneOpeningThatOnlyDiagonalStepsCross() {
        TestClick strip = LargeBoards.all(false)
                .filter(test -> test.cols() == 1100)
                .findFirst()
                .orElseThrow();
        CheckedClick checked = new CheckedClick(
                Rule.EXERCISE,
                strip,
                strip.numbers(),
                strip.before(Rule.EXERCISE),
                strip.after(Rule.EXERCISE),
                CallResult.without(CallResult.Kind.EXITED, ""),
                Duration.ZERO);
        assertThat(checked.expected()[0][1099]).isEqualTo(Minesweeper.REVEALED);
        assertThat(new Spread(0x0f, false).from(checked)).allMatch(cell -> cell.col() < 8);
    }

    @Test
    void oneBoardHasMoreOpeningsThanAnyUsualTableHasPlaces() {
        TestClick lattice = LargeBoards.all(false)
                .filter(test -> test.rows() == 1000)
                .findAny()
                .orElseThrow();
        assertThat(lattice.numbers()[lattice.click().row()][lattice.click().col()])
                .isZero();
        assertThat(Openings.of(lattice.numbers()).count()).isGreaterThan(100_000);
    }

    @Test
    void aBfsOfTheTreeHoldsAllItsTipsAtOnce() {
        TestClick tree = LargeBoards.all(false)
                .max(Comparator.comparingInt(TestClick::size))
                .orElseThrow();
        int[][] field = tree.numbers();
        int widest = 0;
        for (Set<Cell> ring = Set.of(tree.click()); !ring.isEmpty(); ) {
            widest = Math.max(widest, ring.size());
            ring.forEach(cell -> field[cell.row()][cell.col()] = Minesweeper.REVEALED);
            ring = ring.stream()
                    .flatMap(cell -> TestClick.cells(3, 3)
                            .map(step -> new Cell(cell.row() + step.row() - 1, cell.col() + step.col() - 1)))
                    .filter(cell -> Grid.isZero(field, cell.row(), cell.col()))
                    .collect(Collectors.toSet());
        }
        assertThat(widest).isGreaterThanOrEqualTo(16_384);
    }
}
