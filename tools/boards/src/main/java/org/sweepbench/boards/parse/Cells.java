package org.sweepbench.boards.parse;

import static org.sweepbench.internal.grid.Grid.MINE;
import static org.sweepbench.internal.grid.Grid.REVEALED;
import static org.sweepbench.platform.message.BadInputException.atLine;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.sweepbench.board.Fields;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;

/** A rectangle of symbols, and what they mean: integers, a mine map, a LeetCode matrix, a mask or walls. */
final class Cells {
    private static final String WALLS_OR_MINES = "has only 0 and 1, so each 1 is read as a wall, which --format walls"
            + " confirms; only if they are mines that need numbers around them, say --format mask";

    private final List<Row> rows;
    private final int cols;

    Cells(List<Row> rows) {
        BadInputException.require(rows.stream().anyMatch(row -> row.width() > 0), "the board is empty");
        this.rows = rows;
        Row first = rows.get(0);
        cols = first.width();
        for (Row row : rows) {
            row.checkNoStray();
            if (row.indent != first.indent) {
                throw (row.indent > first.indent ? row : first).faultAt(0, "the cell is empty");
            }
            if (row.width() != cols) {
                throw atLine(
                        row.line,
                        "the rows are ragged: this one has " + Text.count(row.width(), "cell") + ", the first has "
                                + cols);
            }
        }
        BoardParser.checkCells((long) rows.size() * cols);
    }

    /** Whether the rows are a whole grid of integers whose numbers agree with its mines. */
    static boolean areConsistent(List<Row> rows) {
        try {
            Board board = new Cells(rows).toBoard("", null, false);
            return board.warning().isEmpty()
                    && Fields.firstWrongNumber(board.field()).isEmpty();
        } catch (BadInputException e) {
            return false;
        }
    }

    void checkSizeLine(Row size) {
        List<Integer> numbers = size.sizeNumbers;
        if (!size.givesSize(rows.size(), cols)) {
            String said = numbers.get(0) + "x" + numbers.get(Math.min(1, numbers.size() - 1));
            String found = rows.size() + "x" + cols;
            throw atLine(size.line, "the size line says " + said + ", but the board below it is " + found);
        }
        if (numbers.size() == 3 && numbers.get(2) != stars()) {
            throw atLine(
                    size.line,
                    "the size line says " + Text.count(numbers.get(2), "mine") + ", but the map has " + stars());
        }
    }

    long stars() {
        return rows.stream()
                .flatMapToInt(Row::symbols)
                .filter(symbol -> symbol == Symbols.STAR)
                .count();
    }

    Board toBoard(String name, @Nullable Format format, boolean unseparated) {
        if (format == Format.MASK) {
            require(symbol -> symbol == 0 || symbol == 1, "a mask holds only 0 and 1");
            return new Board(name, numbered(1), Optional.empty());
        }
        if (format == Format.WALLS) {
            require(Cells::suitsWalls, "a board of walls holds only 0, 1 for a wall, and -2 for a revealed cell");
            return new Board(name, map(symbol -> symbol), Optional.empty());
        }
        boolean mayBeWalls = format == null || format == Format.TABLE || format == Format.BRACKETS;
        if (mayBeWalls && !has(symbol -> !suitsWalls(symbol)) && has(symbol -> symbol == Board.WALL)) {
            boolean couldBeAMask = !has(symbol -> symbol == REVEALED);
            return new Board(
                    name, map(symbol -> symbol), couldBeAMask ? Optional.of(WALLS_OR_MINES) : Optional.empty());
        }
        boolean leetCode = format == Format.LEETCODE || has(Symbols::isLetter);
        if (!leetCode && (unseparated || has(Symbols::isMapMark))) {
            require(symbol -> symbol >= 0, "a mine map holds no negative number");
            int[][] field = numbered(Symbols.STAR);
            return new Board(name, field, format == Format.MAP ? Optional.empty() : firstWrongDigit(field));
        }
        int[][] field = leetCode ? leetCode() : map(symbol -> symbol);

        return new Board(
                name,
                field,
                Fields.firstWrongNumber(field)
                        .map(cell ->
                                "the numbers disagree with the mines, first at cell " + cell + "; taken as it is"));
    }

    private static boolean suitsWalls(int symbol) {
        return symbol == 0 || symbol == Board.WALL || symbol == REVEALED;
    }

    /** In a map, 0 may mark any safe cell. Another digit that is not its cell's number may be no cell at all. */
    private Optional<String> firstWrongDigit(int[][] field) {
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < cols; col++) {
                int symbol = rows.get(row).cell(col);
                if (symbol >= 1 && symbol <= 9 && symbol != field[row][col]) {
                    return Optional.of("the digits disagree with the mines, first in line " + rows.get(row).line
                            + "; taken as safe cells, and numbered anew");
                }
            }
        }
        return Optional.empty();
    }

    /** Hidden cells get their numbers. Opened ones keep what the text says. */
    private int[][] leetCode() {
        require(
                symbol -> Symbols.isLetter(symbol) || (symbol >= 1 && symbol <= 8),
                "a LeetCode matrix holds only M, E, B, X and 1 to 8; in a map, write a mine as *, not as X or M");
        int[][] field = numbered(Symbols.LEETCODE_MINE);
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < cols; col++) {
                int symbol = rows.get(row).cell(col);
                field[row][col] = symbol == Symbols.LEETCODE_BLANK ? REVEALED : symbol <= 8 ? symbol : field[row][col];
            }
        }
        return field;
    }

    private int[][] numbered(int mineSymbol) {
        return Fields.numberFromMines(map(symbol -> symbol == mineSymbol ? MINE : 0));
    }

    private int[][] map(IntUnaryOperator meaning) {
        return rows.stream().map(row -> row.symbols().map(meaning).toArray()).toArray(int[][]::new);
    }

    private boolean has(IntPredicate test) {
        return rows.stream().anyMatch(row -> row.has(test));
    }

    private void require(IntPredicate allowed, String rule) {
        for (Row row : rows) {
            int wrong = row.first(symbol -> !allowed.test(symbol));
            if (wrong >= 0) {
                throw row.faultAt(wrong, rule);
            }
        }
    }
}
