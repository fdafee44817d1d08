package org.sweepbench.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.sweepbench.Minesweeper;
import org.sweepbench.internal.bits.BitPlane;
import org.sweepbench.internal.bits.CellKind;
import org.sweepbench.internal.labels.RunLabels;
import org.sweepbench.testkit.Coverage;
import org.sweepbench.testkit.Grids;
import org.sweepbench.testkit.Oracle;
import org.sweepbench.testkit.Scenario;
import org.sweepbench.testkit.Scenarios;

class OpeningsProperties {
    @Provide
    Arbitrary<Scenario> any() {
        return Arbitraries.oneOf(
                Scenarios.real(), Scenarios.walls(), Scenarios.upright(Scenarios.sides(), Scenarios.sides()));
    }

    /** Plays the board: clicks each hidden zero in reading order, then counts the safe cells that are still covered. */
    @Property(tries = 400, seed = "51")
    void agreeWithPlayingTheBoard(@ForAll("any") Scenario scenario) {
        int[][] board = scenario.field();
        Openings openings = Openings.of(board);
        Grids.assertSame("only read", board, scenario.field());

        int[][] field = Grids.of(board.length, board[0].length, (r, c) -> board[r][c] == -2 ? 0 : board[r][c]);
        requireBothWaysRound(field);
        boolean[][] zeros = new boolean[field.length][field[0].length];
        List<Long> sizes = new ArrayList<>();
        for (Cell cell : Grids.cells(field, (r, c) -> field[r][c] == 0)) {
            zeros[cell.row()][cell.col()] = true;
            Set<Cell> opened =
                    Minesweeper.uncover(field, cell.row(), cell.col()).opened();
            if (!opened.isEmpty()) {
                int opening = sizes.size();
                sizes.add((long) opened.size());
                assertThat(openings.firstCell(opening)).isEqualTo(cell);
                assertThat(opened)
                        .allMatch(member ->
                                openings.openingAt(member.row(), member.col()).orElse(-1) == opening);
            }
        }
        assertThat(IntStream.range(0, openings.count()).mapToObj(openings::size).toList())
                .isEqualTo(sizes);
        assertThat(openings.largest().orElse(-1))
                .isEqualTo(sizes.isEmpty() ? -1 : sizes.indexOf(Collections.max(sizes)));
        assertThat(Grids.cells(field, (r, c) -> openings.openingAt(r, c).isPresent() != zeros[r][c]))
                .isEmpty();
        int lonely = Grids.cells(field, (r, c) -> field[r][c] != -1 && !Oracle.touches(zeros, r, c))
                .size();
        assertThat(openings.bbbv()).isEqualTo(sizes.size() + lonely);
    }

    @Property(tries = 400, seed = "52")
    void runLabelsRevealWhatTheOracleDoes(@ForAll("any") Scenario scenario) {
        scenario.check("run labels", (field, row, col) -> {
            RunLabels labels = RunLabels.ofHiddenZeros(field);
            int opening = labels.openingAt(row, col);
            if (opening < 0) {
                return 0;
            }
            labels.reveal(opening, field);
            return labels.size(opening);
        });
        requireBothWaysRound(scenario.field());
    }

    private static void requireBothWaysRound(int[][] field) {
        boolean turned = RunLabels.paysToTurn(BitPlane.alongRows(field, CellKind.HIDDEN_ZERO));
        Coverage.require("labelled on its side", turned, 10);
        Coverage.require("labelled as it stands", !turned, 10);
    }

    @Test
    void refuseAnOpeningOrCellThatIsNotThere() {
        Openings openings = Openings.of(Grids.fromMap("..*.."));
        assertThatThrownBy(() -> openings.size(2)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> openings.firstCell(-1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> openings.openingAt(0, 5)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> Openings.of(new int[][] {{0}, {0, 0}})).hasMessageContaining("ragged");
    }
}
