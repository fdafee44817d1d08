package org.sweepbench.checker.explaining;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sweepbench.board.Cell;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.worker.CheckedClick;

/** A side of the board, which a bound that is off by one leaves out. */
enum Edge {
    FIRST_ROW,
    LAST_ROW,
    FIRST_COLUMN,
    LAST_COLUMN;

    /** The edges, in words, that a solution treats as walls in all these clicks on zeros, if that explains them. */
    static Optional<String> skippedIn(List<CheckedClick> checks) {
        return IntStream.range(1, 1 << values().length)
                .mapToObj(chosen -> BitSet.valueOf(new long[] {chosen}).stream()
                        .mapToObj(index -> values()[index])
                        .toList())
                .filter(edges -> checks.stream().allMatch(checked -> explain(edges, checked)))
                .findFirst()
                .map(edges -> edges.stream()
                        .map(edge -> edge.name().toLowerCase(Locale.ROOT).replace('_', ' '))
                        .collect(Collectors.joining(" or the ")));
    }

    static boolean anyHolds(List<Edge> edges, Cell cell, TestClick test) {
        return edges.stream().anyMatch(edge -> switch (edge) {
            case FIRST_ROW -> cell.row() == 0;
            case LAST_ROW -> cell.row() == test.rows() - 1;
            case FIRST_COLUMN -> cell.col() == 0;
            case LAST_COLUMN -> cell.col() == test.cols() - 1;
        });
    }

    /** What a click on the edge itself does depends on where the bound is tested, so it need only reveal nothing extra. */
    private static boolean explain(List<Edge> edges, CheckedClick checked) {
        Set<Cell> opened = checked.opened();
        Set<Cell> inside = new HashSet<>(checked.hiddenZeros());
        inside.removeIf(cell -> anyHolds(edges, cell, checked.test()));
        boolean fillsTheInside =
                inside.containsAll(opened) && opened.containsAll(Spread.EVERY_WAY.from(checked, inside));
        return Spread.EVERY_WAY.from(checked).containsAll(opened)
                && (fillsTheInside || anyHolds(edges, checked.click(), checked.test()));
    }
}
