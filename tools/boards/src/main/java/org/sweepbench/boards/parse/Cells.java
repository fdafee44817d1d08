package org.sweepbench.boards.parse;

import static org.sweepbench.Minesweeper.MINE;
import static org.sweepbench.Minesweeper.REVEALED;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.board.Fields;
import org.sweepbench.boards.message.Text;

/** A rectangle of symbols, and what they mean: integers, a mine map, a LeetCode matrix or a mask. */
final class Cells {
    private final List<Row> rows;
    private final int cols;

    Cells(List<Row> rows) {
        this.rows = rows;
        if (rows.stream().allMatch(row -> row.width() == 0)) {
            throw new Unreadable("the board is empty");
        }
        Row first = rows.get(0);
        cols = first.width();
        for (Row row : rows) {
            row.checkNoStray();
            if (row.indent != first.indent) {
                throw (row.indent > first.indent ? row : first).faultAt(0, "the cell is empty");
            }
            if (row.width() != cols) {
                throw Unreadable.at(
                        row.line,
                        "the rows are ragged: this one has " + Text.count(row.width(), "cell") + ", the first has "
                                + cols);
            }
        }
        if ((long) rows.size() * cols > BoardReader.MAX_CELLS) {
            throw Unreadable.tooLarge();
        }
    }

    void checkSizeLine(@Nullable Row size) {
        if (size == null) {
            return;
        }
        List<Integer> numbers = size.sizeNumbers;
        if (!SizeLine.matches(numbers, rows.size(), cols)) {
            throw Unreadable.at(
                    size.line,
                    "the size line says " + numbers.get(0) + "x" + numbers.get(Math.min(1, numbers.size() - 1))
                            + ", but the board below it is " + rows.size() + "x" + cols);
        }
        if (numbers.size() == 3 && numbers.get(2) != count(Symbols.STAR)) {
            throw Unreadable.at(
                    size.line,
                    "the size line says " + Text.count(numbers.get(2), "mine") + ", but the map has "
                            + count(Symbols.STAR));
        }
    }

    Board toBoard(String name, @Nullable Format format, boolean unseparated) {
        if (format == Format.MASK) {
            require(symbol -> symbol == 0 || symbol == 1, "a mask holds only 0 and 1");
            return new Board(name, numbered(1), Optional.empty());
        }
        if (format == Format.LEETCODE || has(Symbols::isLetter)) {
            require(
                    symbol -> Symbols.isLetter(symbol) || (symbol >= 1 && symbol <= 8),
                    "a LeetCode matrix holds only M, E, B, X and 1 to 8");
            return checked(name, leetCode());
        }
        if (unseparated || has(Symbols::isMapMark)) {
            require(symbol -> symbol >= 0, "a mine map holds no negative number");
            Optional<String> warning = format == null && looksLikeMask()
                    ? Optional.of(
                            "read as a map with no mine, since digits are safe cells; if 1 marks a mine, say --format mask")
                    : Optional.empty();
            return new Board(name, numbered(Symbols.STAR), warning);
        }
        return checked(name, map(symbol -> symbol));
    }

    /** Hidden cells get their numbers. Opened ones keep what the file says. */
    private int[][] leetCode() {
        int[][] field = numbered(Symbols.LEETCODE_MINE);
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < cols; col++) {
                byte symbol = rows.get(row).cell(col);
                if (symbol == Symbols.LEETCODE_BLANK || !Symbols.isLetter(symbol)) {
                    field[row][col] = symbol == Symbols.LEETCODE_BLANK ? REVEALED : symbol;
                }
            }
        }
        return field;
    }

    private Board checked(String name, int[][] field) {
        return new Board(
                name,
                field,
                Fields.firstWrongNumber(field)
                        .map(cell -> "the numbers disagree with the mines, first at cell " + cell + "; taken as it is"
                                + (looksLikeMask() ? "; if 1 marks a mine, say --format mask" : "")));
    }

    private boolean looksLikeMask() {
        return !has(symbol -> symbol != 0 && symbol != 1) && has(symbol -> symbol == 1);
    }

    private int[][] numbered(int mineSymbol) {
        return Fields.numberFromMines(map(symbol -> symbol == mineSymbol ? MINE : 0));
    }

    private int[][] map(IntUnaryOperator meaning) {
        int[][] field = new int[rows.size()][cols];
        for (int row = 0; row < field.length; row++) {
            Row symbols = rows.get(row);
            Arrays.setAll(field[row], col -> meaning.applyAsInt(symbols.cell(col)));
        }
        return field;
    }

    private boolean has(IntPredicate test) {
        return rows.stream().anyMatch(row -> row.has(test));
    }

    private long count(byte symbol) {
        return rows.stream()
                .mapToLong(row -> IntStream.range(0, cols)
                        .filter(col -> row.cell(col) == symbol)
                        .count())
                .sum();
    }

    private void require(IntPredicate allowed, String rule) {
        for (Row row : rows) {
            for (int col = 0; col < cols; col++) {
                if (!allowed.test(row.cell(col))) {
                    throw row.faultAt(col, rule);
                }
            }
        }
    }
}
