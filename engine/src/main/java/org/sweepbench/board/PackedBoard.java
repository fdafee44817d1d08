package org.sweepbench.board;

import java.util.function.Function;
import org.sweepbench.internal.bits.BitPlane;
import org.sweepbench.internal.bits.CellKind;
import org.sweepbench.internal.bits.NumberedPacker;
import org.sweepbench.internal.bits.WordFill;
import org.sweepbench.internal.grid.Grid;

/**
 * A board of two bits a cell: one says mine, one says hidden zero, and numbers are worked out when asked for. It is 16
 * times smaller than an {@code int[][]}, and a click runs the {@code bitboard} fill with nothing to pack or write back.
 *
 * <p>A board holds up to 128 billion cells. Its longer side is rounded up to a multiple of 64. One thread at a time may
 * use it.
 */
public final class PackedBoard {
    private final int rows;
    private final int cols;
    private final boolean tall; // words run along the longer side, so a thin board wastes no bits
    private final boolean walled; // then the plane of mines holds walls, which put no number on their neighbours
    private final BitPlane mines;
    private final BitPlane hidden;

    private PackedBoard(int rows, int cols, BitPlane mines, BitPlane hidden) {
        this(rows, cols, mines, hidden, false);
    }

    private PackedBoard(int rows, int cols, BitPlane mines, BitPlane hidden, boolean walled) {
        this.walled = walled;
        this.rows = rows;
        this.cols = cols;
        this.tall = rows > cols;
        this.mines = mines;
        this.hidden = hidden;
    }

    private static PackedBoard blank(int rows, int cols) {
        Grid.checkSides(rows, cols);
        int lanes = Math.max(rows, cols);
        int lines = Math.min(rows, cols);
        return new PackedBoard(rows, cols, new BitPlane(lanes, lines), new BitPlane(lanes, lines));
    }

    /**
     * {@return an unrevealed board with these mines}
     *
     * @param rows the height
     * @param cols the width
     * @param mines where the mines are; a repeated cell is one mine
     * @throws IllegalArgumentException if a side is less than 1, or the board is too large
     * @throws IndexOutOfBoundsException if a mine is off the board
     */
    public static PackedBoard withMines(int rows, int cols, Iterable<Cell> mines) {
        PackedBoard board = blank(rows, cols);
        for (Cell mine : mines) {
            Grid.checkCell(rows, cols, mine.row(), mine.col());
            board.mines.set(board.lane(mine.row(), mine.col()), board.line(mine.row(), mine.col()));
        }
        board.hideAll();
        return board;
    }

    /**
     * {@return the board that {@link Shape#field} gives, made without any {@code int[][]}}
     *
     * @param shape the kind of board
     * @param rows the height
     * @param cols the width
     * @param seed picks the board, where the shape is random
     * @throws IllegalArgumentException if a side is less than 1, or the board is too large
     */
    public static PackedBoard generate(Shape shape, int rows, int cols, long seed) {
        PackedBoard board = blank(rows, cols);
        Shape.MineLayout layout = shape.layout(rows, cols, seed);
        for (int band = 0; band < board.mines.bands(); band++) {
            for (int line = 0; line < board.mines.lines(); line++) {
                board.mines.setWord(band, line, board.draw(layout, band, line));
            }
        }
        board.hideAll();
        return board;
    }

    /**
     * {@return a packed copy of a field, with its revealed cells}
     *
     * @param field the field, which is only read
     * @throws IllegalArgumentException if the field is empty or ragged, or a number disagrees with the mines
     */
    public static PackedBoard of(int[][] field) {
        Grid.checkRectangular(field);
        PackedBoard board = blank(field.length, Grid.cols(field));
        if (!NumberedPacker.pack(field, board.tall, board.mines, board.hidden)) {
            Cell cell = Fields.firstWrongNumber(field).orElseThrow();
            throw new IllegalArgumentException("cell " + cell + " holds " + field[cell.row()][cell.col()]
                    + ", which disagrees with the mines around it; a packed board derives its numbers from its mines");
        }
        return board;
    }

    /**
     * {@return a packed copy of a field as a board of walls, such as a picture} It has no mines. Every cell that is not a
     * zero, hidden or revealed, becomes a wall, which holds 1.
     *
     * @param field the field, which is only read
     * @throws IllegalArgumentException if the field is empty or ragged
     */
    public static PackedBoard ofWalls(int[][] field) {
        Grid.checkRectangular(field);
        int rows = field.length;
        int cols = Grid.cols(field);
        Grid.checkSides(rows, cols);
        Function<CellKind, BitPlane> pack =
                kind -> rows > cols ? BitPlane.alongColumns(field, kind) : BitPlane.alongRows(field, kind);
        BitPlane walls = pack.apply(CellKind.ZERO_OR_REVEALED);
        invert(walls, walls);
        return new PackedBoard(rows, cols, walls, pack.apply(CellKind.HIDDEN_ZERO), true);
    }

    private static void invert(BitPlane source, BitPlane target) {
        for (int band = 0; band < source.bands(); band++) {
            for (int line = 0; line < source.lines(); line++) {
                target.setWord(band, line, ~source.word(band, line));
            }
        }
    }

    /** {@return the height} */
    public int rows() {
        return rows;
    }

    /** {@return the width} */
    public int cols() {
        return cols;
    }

    /**
     * {@return what an {@code int[][]} would hold in a cell: -1 for a mine, -2 for a revealed zero, or its number}
     *
     * @param row the row, from 0
     * @param col the column, from 0
     * @throws IndexOutOfBoundsException if the cell is off the board
     */
    public int get(int row, int col) {
        Grid.checkCell(rows, cols, row, col);
        int lane = lane(row, col);
        int line = line(row, col);
        if (walled) {
            return mines.get(lane, line) ? 1 : hidden.get(lane, line) ? 0 : Grid.REVEALED;
        }
        if (mines.get(lane, line)) {
            return Grid.MINE;
        }
        int number = 0;
        for (int across = -1; across <= 1; across++) {
            for (int along = -1; along <= 1; along++) {
                number += mines.get(lane + across, line + along) ? 1 : 0;
            }
        }
        return number > 0 || hidden.get(lane, line) ? number : Grid.REVEALED;
    }

    /**
     * Reveals the opening at a cell, if the cell is a hidden zero. A small opening allocates nothing. If memory runs out
     * in a large one, it is left partly revealed, and no cell outside it is changed.
     *
     * @param row the clicked row, from 0
     * @param col the clicked column, from 0
     * @return how many cells were revealed
     * @throws IndexOutOfBoundsException if the cell is off the board
     */
    public long reveal(int row, int col) {
        Grid.checkCell(rows, cols, row, col);
        return WordFill.fill(hidden, lane(row, col), line(row, col));
    }

    /** Hides every revealed cell again, for a new game on the same mines. */
    public void hideAll() {
        if (walled) {
            invert(mines, hidden);
        } else {
            mines.untouchedInto(hidden);
        }
    }

    /** {@return the board as a new {@code int[][]}, with its revealed cells} */
    public int[][] toField() {
        int[][] field = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                field[row][col] = mines.get(lane(row, col), line(row, col)) ? get(row, col) : 0;
            }
        }
        if (!walled) {
            Fields.numberFromMines(field);
        }
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (field[row][col] == 0 && !hidden.get(lane(row, col), line(row, col))) {
                    field[row][col] = Grid.REVEALED;
                }
            }
        }
        return field;
    }

    private long draw(Shape.MineLayout layout, int band, int line) {
        long word = 0;
        for (int bit = Math.min(64, mines.lanes() - 64 * band) - 1; bit >= 0; bit--) {
            int lane = 64 * band + bit;
            word = word << 1 | (layout.isMine(tall ? lane : line, tall ? line : lane) ? 1 : 0);
        }
        return word;
    }

    private int lane(int row, int col) {
        return tall ? row : col;
    }

    private int line(int row, int col) {
        return tall ? col : row;
    }
}
