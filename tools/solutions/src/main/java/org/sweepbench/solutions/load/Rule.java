package org.sweepbench.solutions.load;

import static org.sweepbench.Minesweeper.MINE;
import static org.sweepbench.Minesweeper.REVEALED;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.Minesweeper;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;

/** What a board looks like to a solution, and what a click must do to it. */
public enum Rule {
    /** Only zeros open, and they become -2. */
    EXERCISE,
    /** LeetCode 529: a mine becomes X, a number shows its digit, and a zero opens as B with the numbers around it. */
    LEETCODE;

    public static Rule of(Signature signature) {
        return signature == Signature.UPDATE_BOARD ? LEETCODE : EXERCISE;
    }

    /** The board after some clicks on a field, which is left as it is. */
    public int[][] play(int[][] start, List<Cell> clicks) {
        int[][] field = Fields.copy(start);
        if (this == EXERCISE) {
            clicks.forEach(click -> Minesweeper.click(field, field.length, field[0].length, click.row(), click.col()));
            return field;
        }
        List<Cell> shown = new ArrayList<>(clicks);
        clicks.forEach(click -> shown.addAll(
                Minesweeper.uncover(field, click.row(), click.col()).border()));
        int[][] letters = Stream.of(field)
                .map(row -> IntStream.of(row)
                        .map(cell -> cell == MINE ? 'M' : cell == REVEALED ? 'B' : 'E')
                        .toArray())
                .toArray(int[][]::new);
        for (Cell cell : shown) {
            int value = field[cell.row()][cell.col()];
            if (value != REVEALED) {
                letters[cell.row()][cell.col()] = value == MINE ? 'X' : '0' + value;
            }
        }
        return letters;
    }

    public static long cellsThatDiffer(int[][] one, int[][] other) {
        return IntStream.range(0, one.length)
                .mapToLong(row -> IntStream.range(0, one[row].length)
                        .filter(col -> one[row][col] != other[row][col])
                        .count())
                .sum();
    }

    /** What a revealed zero holds. */
    public int opened() {
        return this == EXERCISE ? REVEALED : 'B';
    }

    public String show(int cell) {
        return this == EXERCISE ? Integer.toString(cell) : cell > ' ' && cell <= '~' ? Character.toString(cell) : "?";
    }
}
