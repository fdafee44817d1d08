package org.sweepbench.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sweepbench.board.Cell;

/** Draws a failing board beside what was expected and what came out. Of a large board it shows the cells around the fault. */
final class Picture {
    private static final int MOST_SHOWN = 7;
    private static final int MOST_ZEROS_LISTED = 10;

    private final int top;
    private final int left;
    private final int height;
    private final int width;
    private final List<StringBuilder> lines = new ArrayList<>();

    private Picture(int rows, int cols, Cell middle) {
        height = Math.min(rows, MOST_SHOWN);
        width = Math.min(cols, MOST_SHOWN);
        top = Math.max(0, Math.min(middle.row() - height / 2, rows - height));
        left = Math.max(0, Math.min(middle.col() - width / 2, cols - width));
        for (int line = 0; line <= height; line++) {
            lines.add(new StringBuilder());
        }
    }

    static String of(Scenario scenario, Throwable failure) {
        int[][] field = scenario.field();
        Cell click = new Cell(scenario.row, scenario.col);
        Picture picture = new Picture(
                field.length, field[0].length, failure instanceof Grids.WrongCell wrong ? wrong.cell : click);
        picture.add("before", field, click, "(%d)");
        if (failure instanceof Grids.WrongCell wrong) {
            picture.add("expected", wrong.expected, wrong.cell, "[%d]");
            picture.add("actual", wrong.actual, wrong.cell, "[%d]");
        }
        StringBuilder text = new StringBuilder("after a ").append(scenario).append(":\n\n");
        picture.lines.forEach(
                line -> text.append(line.toString().stripTrailing()).append('\n'));
        return text + "\n" + picture.caption(field);
    }

    private void add(String title, int[][] board, Cell marked, String mark) {
        List<String> cells = new ArrayList<>();
        for (int row = top; row < top + height; row++) {
            for (int col = left; col < left + width; col++) {
                cells.add((marked.equals(new Cell(row, col)) ? mark : "%d ").formatted(board[row][col]));
            }
        }
        int cellWidth =
                Math.max(4, cells.stream().mapToInt(String::length).max().orElseThrow());
        int start = lines.stream().mapToInt(StringBuilder::length).max().orElseThrow() + 3;
        lines.forEach(line -> line.append(" ".repeat(start - line.length())));
        lines.get(0).append(' ').append(title);
        for (int i = 0; i < cells.size(); i++) {
            lines.get(1 + i / width).append(" ".repeat(cellWidth - cells.get(i).length()) + cells.get(i));
        }
    }

    /** Enough to make the board again, if that can be said in a line or two. */
    private String caption(int[][] field) {
        if (height == field.length && width == field[0].length) {
            return "new int[][] " + Arrays.deepToString(field).replace('[', '{').replace(']', '}');
        }
        String shown = "These are rows %d to %d and columns %d to %d."
                .formatted(top, top + height - 1, left, left + width - 1);
        List<Cell> zeros = Grids.cells(field, (row, col) -> field[row][col] == 0);
        return shown
                + (zeros.size() <= MOST_ZEROS_LISTED
                        ? " The board's only zeros are " + zeros + "."
                        : " The board has " + zeros.size() + " zeros.");
    }
}
