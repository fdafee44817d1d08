package org.sweepbench.reports.render;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sweepbench.Minesweeper;
import org.sweepbench.board.Fields;

/** A small board before and after a click, for a reader who has not met the problem. */
public final class ClickPicture {
    private static final int CELL = 22;
    private static final int ROWS = 4;
    private static final int COLS = 7;
    private static final int AFTER = (COLS + 2) * CELL;

    private ClickPicture() {}

    public static String svg() {
        int[][] before = new int[ROWS][COLS];
        before[0][0] = Minesweeper.MINE;
        before[1][5] = Minesweeper.MINE;
        before[3][3] = Minesweeper.MINE;
        Fields.numberFromMines(before);
        int[][] after = Minesweeper.click(Fields.copy(before), ROWS, COLS, 1, 2);
        int width = AFTER + COLS * CELL;
        return String.format(
                Locale.ROOT,
                """
                <svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d' font-family='sans-serif' font-size='13' text-anchor='middle'>
                <path fill='#fff' d='M0 0h%1$dv%2$dH0z'/>%3$s%4$s<text x='%5$d' y='%6$d' font-size='20'>→</text>
                <circle cx='%7$d' cy='%8$d' r='10' fill='none' stroke='#c31' stroke-width='2'/></svg>
                """,
                width,
                ROWS * CELL,
                cells(before, before, 0),
                cells(before, after, AFTER),
                AFTER - CELL,
                ROWS * CELL / 2 + 6,
                5 * CELL / 2,
                3 * CELL / 2);
    }

    private static String cells(int[][] values, int[][] field, int left) {
        return IntStream.range(0, ROWS * COLS)
                .mapToObj(cell -> {
                    int value = values[cell / COLS][cell % COLS];
                    int x = left + cell % COLS * CELL;
                    int y = cell / COLS * CELL;
                    return String.format(
                            Locale.ROOT,
                            "<rect x='%d' y='%d' width='%3$d' height='%3$d' fill='%4$s' stroke='#fff'/><text x='%5$d' y='%6$d'>%7$s</text>",
                            x,
                            y,
                            CELL,
                            field[cell / COLS][cell % COLS] == Minesweeper.REVEALED ? "#8cc0f2" : "#dde1e7",
                            x + CELL / 2,
                            y + 16,
                            value == Minesweeper.MINE ? "●" : value);
                })
                .collect(Collectors.joining());
    }
}
