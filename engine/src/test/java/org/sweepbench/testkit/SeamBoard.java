package org.sweepbench.testkit;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.sweepbench.board.Cell;
import org.sweepbench.strategy.RevealStrategy;

/**
 * A board that a wall cuts in two along a {@link Seam}. A pattern in the wall is the only way through.
 *
 * <pre>
 *   C . . . | . . . .      C  the click
 *   0 0 0 0 | 0 0 0 0      .  the ground
 *   # # D # | # # # #      D  the door, which may also be at the pattern's middle or its other corner
 *   # # # ? | ? # # #      ?  the pattern
 *   --------+--------      the seams
 *   # # # ? | ? # # #
 *   0 0 0 0 | 0 0 0 0
 *   . . . . | . . . .
 * </pre>
 *
 * <p>The picture shows an arrival from above. A place is given as so many cells <em>ahead</em> of the corner, the way that the
 * fill goes, and so many <em>aside</em>. One board serves thousands of patterns: the oracle works out each half once, and
 * after that only the few cells in the wall.
 */
public final class SeamBoard {
    enum Arrival {
        FROM_ABOVE,
        FROM_BELOW,
        FROM_LEFT,
        FROM_RIGHT
    }

    private static final int WALL = 1;

    private final Seam seam;
    private final Arrival arrival;
    private final int side;
    private final int first;
    private final int[] walls; // stands for every row that holds no zero, in the three boards below
    private final int[][] before;
    private final int[][] ifStopped;
    private final int[][] ifThrough;
    private final int[][] clicked;
    private final long nearCount;
    private final long farCount;
    private final Cell click;
    private Cell door;
    private int[][] expected;
    private long expectedCount;

    SeamBoard(Seam seam, Arrival arrival, int side, int first) {
        this.seam = seam;
        this.arrival = arrival;
        this.side = side;
        this.first = first;
        walls = new int[seam.cols()];
        Arrays.fill(walls, WALL);
        before = new int[seam.rows()][];
        Arrays.fill(before, walls);
        layGround(first - 2, -1);
        layGround(first + side, 1);
        ifStopped = before.clone();
        nearCount = revealInto(ifStopped, first - 2);
        click = farthestRevealed();
        ifThrough = ifStopped.clone();
        farCount = revealInto(ifThrough, first + side);
        clicked = Grids.copy(before);
    }

    /** The zero through which the fill enters the pattern. */
    public Cell door() {
        return door;
    }

    /** Does what {@link Scenario#check} does, without a copy of the whole board. */
    public void check(String name, RevealStrategy strategy) {
        for (int row = 0; row < before.length; row++) {
            if (before[row] != walls) {
                System.arraycopy(before[row], 0, clicked[row], 0, walls.length);
            }
        }
        try {
            long count = strategy.reveal(clicked, click.row(), click.col());
            Grids.assertSame(name, clicked, expected);
            Grids.assertCount(name, count, expectedCount);
        } catch (AssertionError | RuntimeException | StackOverflowError failure) {
            // This fails again, with a picture, unless the fault comes and goes.
            new Scenario(Grids.copy(before), click.row(), click.col()).check(name, strategy);
            throw failure;
        }
    }

    /** Bit {@code side × r + c} of the pattern is set for a zero. The door is so many cells aside from its first column. */
    void lay(int pattern, int left, int doorAt) {
        // The door's row, the pattern and the row beyond it, in all the columns that any pattern or door may take
        int[][] hole = Grids.of(side + 2, 6, (r, c) -> {
            int across = c - 3 - left;
            boolean inPattern = r >= 1 && r <= side && across >= 0 && across < side;
            boolean zero = inPattern ? (pattern >> (side * (r - 1) + across) & 1) != 0 : r > side;
            return zero || (r == 0 && across == doorAt) ? 0 : WALL;
        });
        int[][] opened = Oracle.afterClick(hole, 0, 3 + left + doorAt);
        boolean through = opened[side + 1][0] != 0;
        door = cell(first - 1, left + doorAt);
        expected = through ? ifThrough : ifStopped;
        expectedCount = nearCount + (through ? farCount : 0);
        for (int r = 0; r <= side; r++) {
            for (int c = 0; c < 6; c++) {
                Cell cell = cell(first - 1 + r, c - 3);
                ownRow(before, cell.row())[cell.col()] = hole[r][c];
                ownRow(expected, cell.row())[cell.col()] = opened[r][c];
                expectedCount += opened[r][c] != hole[r][c] ? 1 : 0;
            }
        }
    }

    /** The row next to the wall is open at least as far as the doors, so that each of them is reached. */
    private void layGround(int nearest, int away) {
        Seam.Ground ground = seam.ground();
        for (int back = 0; back < ground.depth(); back++) {
            for (int aside = -ground.breadth(); aside < ground.breadth(); aside++) {
                Cell cell = cell(nearest + away * back, aside);
                boolean byTheDoors = back == 0 && aside >= -3 && aside < 3;
                if (isOnBoard(cell) && (byTheDoors || ground.isZero().test(back, aside + ground.breadth()))) {
                    ownRow(before, cell.row())[cell.col()] = 0;
                }
            }
        }
    }

    /** Reveals the half that has a row so far ahead, and returns its size. Each row of ground is first made the board's own. */
    private long revealInto(int[][] board, int ahead) {
        Cell start = cell(ahead, 0);
        boolean[][] in = Oracle.opening(before, start.row(), start.col());
        long count = 0;
        for (int row = 0; row < board.length; row++) {
            if (before[row] != walls) {
                board[row] = board[row].clone();
                for (int col = 0; col < walls.length; col++) {
                    board[row][col] = in[row][col] ? -2 : board[row][col];
                    count += in[row][col] ? 1 : 0;
                }
            }
        }
        return count;
    }

    private Cell farthestRevealed() {
        Seam.Ground ground = seam.ground();
        int width = 2 * ground.breadth();
        return IntStream.range(0, ground.depth() * width)
                .mapToObj(i -> cell(first - 1 - ground.depth() + i / width, i % width - ground.breadth()))
                .filter(cell -> isOnBoard(cell) && ifStopped[cell.row()][cell.col()] == -2)
                .findFirst()
                .orElseThrow();
    }

    private int[] ownRow(int[][] board, int row) {
        if (board[row] == walls) {
            board[row] = walls.clone();
        }
        return board[row];
    }

    private boolean isOnBoard(Cell cell) {
        return cell.row() >= 0 && cell.row() < seam.rows() && cell.col() >= 0 && cell.col() < seam.cols();
    }

    private Cell cell(int ahead, int aside) {
        int row = seam.corner().row();
        int col = seam.corner().col();
        return switch (arrival) {
            case FROM_ABOVE -> new Cell(row + ahead, col + aside);
            case FROM_BELOW -> new Cell(row - 1 - ahead, col + aside);
            case FROM_LEFT -> new Cell(row + aside, col + ahead);
            case FROM_RIGHT -> new Cell(row + aside, col - 1 - ahead);
        };
    }
}
