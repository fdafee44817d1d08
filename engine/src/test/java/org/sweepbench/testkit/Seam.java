package org.sweepbench.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.sweepbench.board.Cell;

/**
 * A <em>seam</em> is a line at which a fill's blocks end, such as its words or its tiles. This is a place on a board at which
 * two seams cross, and the ground over which the fill comes to it.
 *
 * <p>Every 2×2 and 3×3 pattern of zeros and walls is laid there, in every position that has its centre within one cell of
 * the corner. The fill arrives from each of the four sides, through each of three doors: see {@link SeamBoard}.
 *
 * @param rows the board's height
 * @param cols the board's width
 * @param corner the first cell of the block below and to the right of the crossing
 */
public record Seam(int rows, int cols, Cell corner, Ground ground) {
    /**
     * What lies on both sides of the wall that holds the pattern. Beyond it, the board is all walls.
     *
     * @param depth how many rows it reaches from the wall. The click is on the farthest
     * @param breadth how far it reaches to either side
     * @param isZero says so of a cell, given its distance from the wall and from the ground's side
     */
    public record Ground(int depth, int breadth, BiPredicate<Integer, Integer> isZero) {
        /** A click that is this many cells from the door, for a fill's way with small openings. */
        public static Ground near(int depth, int breadth) {
            return new Ground(depth, breadth, (back, aside) -> true);
        }

        /** A chequerboard, whose runs of one cell make a fill change to its way with large openings. */
        public static Ground ragged(int depth, int breadth) {
            return new Ground(depth, breadth, (back, aside) -> (back + aside) % 2 == 0);
        }
    }

    private static final boolean RUN_ALL = "all".equals(System.getProperty("sweepbench.seams"));
    private static final int CROSSINGS = 16_368;

    /**
     * For a fill whose insides are unknown: every corner whose row and column are powers of two from 8 to 1,024, and those of
     * thin boards up to 4,096.
     */
    public static List<Seam> atPowersOfTwo() {
        List<Cell> corners = new ArrayList<>();
        for (int row = 8; row <= 4096; row *= 2) {
            for (int col = 8; col <= 4096; col *= 2) {
                if (Math.max(row, col) <= 1024 || Math.min(row, col) <= 64) {
                    corners.add(new Cell(row, col));
                }
            }
        }
        List<Seam> seams = new ArrayList<>();
        for (Ground ground : List.of(Ground.near(1, 4), Ground.ragged(48, 32))) {
            for (Cell corner : corners) {
                seams.add(new Seam(withMargin(corner.row()), withMargin(corner.col()), corner, ground));
            }
        }
        return seams;
    }

    private static int withMargin(int seam) {
        return seam + Math.min(seam, 64);
    }

    /**
     * Lays each pattern, and gives the board to the action. The 2×2 patterns right on the corner are always laid. Of the rest
     * there is a sample whose boards have about {@code cells} cells in all, or every one with {@code -Dsweepbench.seams=all}.
     */
    public void forEachCrossing(long cells, Consumer<SeamBoard> action) {
        double share = RUN_ALL ? 1 : (double) cells / rows / cols / CROSSINGS;
        Random sample = new Random(corner.row() + 31L * corner.col() + ground.depth());
        for (int side = 2; side <= 3; side++) {
            for (SeamBoard.Arrival arrival : SeamBoard.Arrival.values()) {
                for (int first = -2; first <= 2 - side; first++) {
                    slide(arrival, side, first, share, sample, action);
                }
            }
        }
    }

    /** Slides the patterns of one size along a wall, whose first row is {@code first} cells past the seam. */
    private void slide(
            SeamBoard.Arrival arrival, int side, int first, double share, Random sample, Consumer<SeamBoard> action) {
        SeamBoard board = null; // a large one takes long to make, and the sample may have no use for it
        for (int left = -2; left <= 2 - side; left++) {
            boolean onTheCorner = side == 2 && first == -1 && left == -1;
            for (int door : new int[] {-1, side / 2, side}) {
                int besideTheDoor = (7 << (door + 1) >> 2) & ((1 << side) - 1);
                for (int pattern = 0; pattern < 1 << (side * side); pattern++) {
                    if ((pattern & besideTheDoor) != 0 && (onTheCorner || sample.nextDouble() < share)) {
                        board = board != null ? board : new SeamBoard(this, arrival, side, first);
                        board.lay(pattern, left, door);
                        action.accept(board);
                    }
                }
            }
        }
    }
}
