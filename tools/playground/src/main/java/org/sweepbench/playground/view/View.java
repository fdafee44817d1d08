package org.sweepbench.playground.view;

import java.util.Arrays;
import java.util.List;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.internal.grid.Grid;
import org.sweepbench.internal.labels.RunLabels;
import org.sweepbench.playground.trace.Trace;

/**
 * Everything that a link holds.
 *
 * @param strategies those that race, from left to right
 * @param speed steps a second
 */
@SuppressWarnings("ArrayRecordComponent") // a field is an int[][] throughout, and views are never compared
public record View(int[][] field, Cell click, List<String> strategies, int step, int speed) {
    public static final int MAX_SIDE = 128;
    public static final int MAX_STRATEGIES = 4;

    /** Lets the page pick a speed that suits the race. */
    public static final int ANY_SPEED = 0;

    public View {
        checkSize(field.length, Grid.cols(field));
        Grid.checkCell(field, click.row(), click.col());
        checkNames(strategies);
        if (strategies.isEmpty() || strategies.size() > MAX_STRATEGIES) {
            throw new IllegalArgumentException(
                    "the playground races 1 to " + MAX_STRATEGIES + " strategies, not " + strategies.size());
        }
    }

    /** A race that is ready to play, from the middle of the largest opening. */
    public static View of(int[][] field, List<String> strategies) {
        checkSize(field.length, Grid.cols(field));
        return new View(field, middleOfLargestOpening(field), strategies, 0, ANY_SPEED);
    }

    public static void checkSize(int rows, int cols) {
        Grid.checkSides(rows, cols);
        if (rows > MAX_SIDE || cols > MAX_SIDE) {
            throw new IllegalArgumentException("a board of " + rows + "x" + cols
                    + " is too large: the playground shows up to " + MAX_SIDE + "x" + MAX_SIDE);
        }
    }

    /** Returns the names, if all can be traced. */
    public static List<String> checkNames(List<String> strategies) {
        for (String name : strategies) {
            if (!Trace.strategies().contains(name)) {
                throw new IllegalArgumentException("the playground has no strategy named '" + name + "'; choose from "
                        + String.join(", ", Trace.strategies()));
            }
        }
        return strategies;
    }

    public View clicking(int row, int col) {
        return new View(field, new Cell(row, col), strategies, 0, speed);
    }

    public View racing(List<String> others) {
        return new View(field, click, others, step, speed);
    }

    public View at(int otherStep, int otherSpeed) {
        return new View(field, click, strategies, otherStep, otherSpeed);
    }

    /** Lays or lifts a mine, and numbers the board anew. */
    public View withMine(int row, int col, boolean mine) {
        Grid.checkCell(field, row, col);
        int[][] edited = Fields.copy(field);
        edited[row][col] = mine ? Grid.MINE : 0;
        return new View(Fields.numberFromMines(edited), click, strategies, 0, ANY_SPEED);
    }

    /** Adds or drops rows at the bottom and columns on the right. Numbers that agreed with the mines still do. */
    public View resized(int rows, int cols) {
        checkSize(rows, cols);
        int[][] kept = new int[rows][cols];
        for (int row = 0; row < Math.min(rows, field.length); row++) {
            kept[row] = Arrays.copyOf(field[row], cols);
        }
        View resized = of(Fields.firstWrongNumber(field).isEmpty() ? Fields.numberFromMines(kept) : kept, strategies);
        return click.row() < rows && click.col() < cols ? resized.clicking(click.row(), click.col()) : resized;
    }

    /** Only hidden zeros count, since a click on a revealed one would show nothing. */
    private static Cell middleOfLargestOpening(int[][] field) {
        RunLabels labels = RunLabels.ofHiddenZeros(field);
        int largest = labels.largest();
        int midRow = field.length / 2;
        int midCol = field[0].length / 2;
        Cell best = new Cell(midRow, midCol);
        int nearest = Integer.MAX_VALUE;
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length; col++) {
                int distance = Math.abs(row - midRow) + Math.abs(col - midCol);
                if (distance < nearest && labels.openingAt(row, col) == largest) {
                    nearest = distance;
                    best = new Cell(row, col);
                }
            }
        }
        return best;
    }
}
