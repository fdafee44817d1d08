package org.sweepbench.checker;

import static org.sweepbench.Minesweeper.MINE;
import static org.sweepbench.Minesweeper.REVEALED;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.Minesweeper;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.checker.solution.Signature;

/** What a board looks like to a solution, and what a click must do to it. */
enum Rule {
    /** Only zeros open, and they become -2. */
    EXERCISE,
    /** LeetCode 529: a mine becomes X, a number shows its digit, and a zero opens as B with the numbers around it. */
    LEETCODE;

    static Rule of(Signature signature) {
        return signature == Signature.UPDATE_BOARD ? LEETCODE : EXERCISE;
    }

    /** The board after some clicks. */
    int[][] play(Puzzle puzzle, List<Cell> clicks) {
        return play(puzzle.numbers(), clicks);
    }

    /** The same, from a field, which is left as it is. */
    int[][] play(int[][] start, List<Cell> clicks) {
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

    int[][] before(Puzzle puzzle) {
        return play(puzzle, puzzle.earlier());
    }

    int[][] after(Puzzle puzzle) {
        return play(
                puzzle,
                Stream.concat(puzzle.earlier().stream(), Stream.of(puzzle.click()))
                        .toList());
    }

    /** LeetCode clicks only on M or E, and never after a mine was hit. */
    boolean allows(Puzzle puzzle) {
        if (this == EXERCISE || puzzle.earlier().isEmpty()) {
            return true;
        }
        int clicked = before(puzzle)[puzzle.click().row()][puzzle.click().col()];
        return Collections.disjoint(puzzle.earlier(), puzzle.mines()) && (clicked == 'M' || clicked == 'E');
    }

    /** What a revealed zero holds. */
    int opened() {
        return this == EXERCISE ? REVEALED : 'B';
    }

    String show(int cell) {
        return this == EXERCISE ? Integer.toString(cell) : cell > ' ' && cell <= '~' ? Character.toString(cell) : "?";
    }
}
