package org.sweepbench.playground.view;

import static org.sweepbench.platform.message.BadInputException.require;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.internal.grid.Grid;
import org.sweepbench.internal.labels.RunLabels;
import org.sweepbench.playground.predict.Quiz;
import org.sweepbench.playground.trace.Trace;

/**
 * Everything that a link holds.
 *
 * @param lanes from left to right: strategies by name, and a page's solutions as in {@link #SOLUTIONS}
 * @param speed steps a second
 * @param quiz what is asked in place of showing the race, if anything
 */
@SuppressWarnings("ArrayRecordComponent") // a field is an int[][] throughout, and views are never compared
public record View(
        int[][] field,
        Cell click,
        List<String> lanes,
        int step,
        int speed,
        @Nullable Quiz quiz) {
    public static final int MAX_SIDE = 128;
    public static final int MAX_LANES = 4;

    /** The lanes of the user's solutions that a page was written with, in their order. */
    public static final List<String> SOLUTIONS = List.of("own1", "own2", "own3");

    /** Lets the page pick a speed that suits the race. */
    public static final int ANY_SPEED = 0;

    public View {
        checkSize(field.length, Grid.cols(field));
        Grid.checkCell(field, click.row(), click.col());
        checkNames(strategiesAmong(lanes));
        require(
                !lanes.isEmpty() && lanes.size() <= MAX_LANES,
                "the playground shows 1 to " + MAX_LANES + " lanes, not " + lanes.size());
    }

    /** A race that is ready to play, from the middle of the largest opening. */
    public static View of(int[][] field, List<String> lanes) {
        checkSize(field.length, Grid.cols(field));
        return new View(field, middleOfLargestOpening(field), lanes, 0, ANY_SPEED, null);
    }

    public static void checkSize(int rows, int cols) {
        Grid.checkSides(rows, cols);
        require(
                rows <= MAX_SIDE && cols <= MAX_SIDE,
                "a board of " + rows + "x" + cols + " is too large: the playground shows up to " + MAX_SIDE + "x"
                        + MAX_SIDE);
    }

    /** Refuses a strategy that cannot be traced. */
    public static void checkNames(List<String> strategies) {
        List<String> known = Trace.strategies();
        for (String name : strategies) {
            require(
                    known.contains(name),
                    "the playground has no strategy named '" + name + "'; choose from " + String.join(", ", known));
        }
    }

    /** The lanes that are no solution's. */
    public List<String> strategies() {
        return strategiesAmong(lanes);
    }

    private static List<String> strategiesAmong(List<String> lanes) {
        return lanes.stream().filter(lane -> !SOLUTIONS.contains(lane)).toList();
    }

    /** Whether the board is a map of walls, which has a 1 for each wall, and no mine or other number. */
    public boolean hasWalls() {
        return cells().anyMatch(cell -> cell == Board.WALL)
                && cells().allMatch(cell -> cell == Board.WALL || cell == 0 || cell == Grid.REVEALED);
    }

    /** The cells in reading order. */
    public IntStream cells() {
        return Arrays.stream(field).flatMapToInt(Arrays::stream);
    }

    public View clicking(int row, int col) {
        return on(field, new Cell(row, col)).at(0, speed);
    }

    public View racing(List<String> others) {
        return new View(field, click, others, step, speed, quiz);
    }

    /** The solutions that it shows now, and beside them as many of these strategies as fit. */
    public View racingBesideSolutions(List<String> strategies) {
        return racing(Stream.concat(lanes.stream().filter(SOLUTIONS::contains), strategies.stream())
                .limit(MAX_LANES)
                .toList());
    }

    public View at(int otherStep, int otherSpeed) {
        return new View(field, click, lanes, otherStep, otherSpeed, quiz);
    }

    public View asking(@Nullable Quiz other) {
        return new View(field, click, lanes, step, speed, other);
    }

    /** Another view's board, click and step, in this one's lanes. */
    public View onBoardOf(View other) {
        return on(other.field, other.click).at(other.step, ANY_SPEED);
    }

    /** Lays or lifts a mine, and numbers the board anew. On a map of walls, it lays or lifts a wall. */
    public View withObstacle(int row, int col, boolean laid) {
        Grid.checkCell(field, row, col);
        boolean walls = hasWalls();
        int obstacle = walls ? Board.WALL : Grid.MINE;
        if ((field[row][col] == obstacle) == laid) {
            return this;
        }
        int[][] edited = Fields.copy(field);
        edited[row][col] = laid ? obstacle : 0;
        return on(walls ? edited : numbered(edited), click);
    }

    /** Adds or drops rows at the bottom and columns on the right. Numbers that agreed with the mines still do. */
    public View resized(int rows, int cols) {
        checkSize(rows, cols);
        int[][] kept = new int[rows][cols];
        for (int row = 0; row < Math.min(rows, field.length); row++) {
            kept[row] = Arrays.copyOf(field[row], cols);
        }
        int[][] resized = Fields.firstWrongNumber(field).isEmpty() ? numbered(kept) : kept;
        return on(resized, click.row() < rows && click.col() < cols ? click : middleOfLargestOpening(resized));
    }

    /** The start of another click, to which no answer so far applies. */
    private View on(int[][] otherField, Cell otherClick) {
        return new View(otherField, otherClick, lanes, 0, ANY_SPEED, quiz == null ? null : quiz.startingAt(0));
    }

    /** A copy whose numbers agree with its mines. A revealed cell stays so, unless a mine now touches it. */
    private static int[][] numbered(int[][] field) {
        int[][] numbered = Fields.numberFromMines(Fields.copy(field));
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length; col++) {
                if (field[row][col] == Grid.REVEALED && numbered[row][col] == 0) {
                    numbered[row][col] = Grid.REVEALED;
                }
            }
        }
        return numbered;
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
