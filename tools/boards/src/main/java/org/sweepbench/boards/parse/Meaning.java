package org.sweepbench.boards.parse;

import static org.sweepbench.internal.grid.Grid.MINE;
import static org.sweepbench.internal.grid.Grid.REVEALED;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.boards.parse.Doubt.Choice;

/** What the symbols of a board stand for. */
enum Meaning {
    WALLS("01" + Symbols.MINUS_TWO, "a board of walls holds only 0, 1 for a wall, and -2 for a revealed cell"),
    LEETCODE(
            Symbols.LETTERS + "12345678",
            "a LeetCode matrix holds only M, E, B, X and 1 to 8; in a map, write a mine as *, not as X or M"),
    MINE_MAP("*. cC0123456789", "in a map, write a safe cell as a dot, and a mine as *, not as X or M"),
    MAZE("#. ", "in a maze, # is a wall, and a dot or a space is open"),
    NUMBERS(Symbols.INTEGERS.replace("9", ""), "the integers run from -2 to 8"),
    MASK("01", "a mask holds only 0 and 1"),
    TERRAIN(".GSgs@OTWotw", "in a MovingAI map, ., G and S are open, and @, O, T and W are walls");

    private static final Doubt WALLS_OR_MINES =
            new Doubt("the board has only 0 and 1, so each 1 is read as a wall", Choice.WALLS, Choice.MINES);

    final String alphabet;

    /** What to tell a user whose cell is not in the alphabet. */
    final String rule;

    Meaning(String alphabet, String rule) {
        this.alphabet = alphabet;
        this.rule = rule;
    }

    /** Of the meanings that are allowed, the first that has every cell in its alphabet, or else the one that comes nearest. */
    static Meaning of(List<Row> rows, Layout layout, @Nullable Format asked) {
        List<Meaning> allowed = Stream.of(values())
                .filter(meaning -> meaning.isAllowed(rows, layout, asked))
                .toList();
        Comparator<Meaning> byFit = Comparator.comparingDouble(meaning ->
                rows.stream().mapToDouble(row -> -row.share(meaning.alphabet)).sum());
        return allowed.stream()
                .filter(meaning -> meaning.covers(rows))
                .findFirst()
                .orElseGet(() -> Collections.min(allowed, byFit));
    }

    private boolean isAllowed(List<Row> rows, Layout layout, @Nullable Format asked) {
        if (layout == Layout.MOVING_AI) {
            return this == TERRAIN;
        }
        if (asked == Format.MASK || asked == Format.LEETCODE || asked == Format.WALLS) {
            return name().equals(asked.name()) || (asked == Format.WALLS && this == MAZE);
        }
        boolean separated = layout.isTable() || layout == Layout.BRACKETS;
        return switch (this) {
            case WALLS -> (separated || asked == null) && covers(rows) && any(rows, "1");
            case LEETCODE -> any(rows, Symbols.LETTERS);
            case MINE_MAP -> !separated || any(rows, "*. ");
            case MAZE -> any(rows, "#");
            case NUMBERS -> separated;
            case MASK, TERRAIN -> false;
        };
    }

    private boolean covers(List<Row> rows) {
        return rows.stream().allMatch(row -> row.hasOnly(alphabet));
    }

    /** For a rectangle of symbols that are all in the alphabet. */
    Board toBoard(String name, List<Row> rows, @Nullable Format asked) {
        IntUnaryOperator value = this == MASK ? symbol -> symbol == '1' ? MINE : 0 : Meaning::value;
        int[][] field = new int[rows.size()][rows.get(0).width()];
        copyWritten(rows, value, field);
        Board board = new Board(name, field, this == WALLS || this == MAZE || this == TERRAIN, List.of());
        if (board.walls()) {
            boolean couldBeAMask = this == WALLS && asked != Format.WALLS && MASK.covers(rows);
            return couldBeAMask ? board.with(WALLS_OR_MINES) : board;
        }
        if (this != NUMBERS) {
            // Each cell gets its number, and then those that the text gives are put back, to be checked.
            Fields.numberFromMines(field);
            copyWritten(rows, value, field);
        }
        Cell wrong = Fields.firstWrongNumber(field).orElse(null);
        if (wrong == null) {
            return board;
        }
        if (this != MINE_MAP) {
            return board.with(
                    new Doubt("the numbers disagree with the mines, first at cell " + wrong + "; taken as it is"));
        }
        Fields.numberFromMines(field);
        return asked == Format.MAP
                ? board
                : board.with(new Doubt("the digits disagree with the mines, first in line " + rows.get(wrong.row()).line
                        + "; taken as safe cells, and numbered anew"));
    }

    /** Leaves a cell as it is where the text gives it no value, or 0. */
    private static void copyWritten(List<Row> rows, IntUnaryOperator value, int[][] field) {
        for (int row = 0; row < field.length; row++) {
            StringBuilder cells = rows.get(row).cells;
            for (int col = 0; col < field[row].length; col++) {
                int written = value.applyAsInt(cells.charAt(col));
                field[row][col] = written == 0 ? field[row][col] : written;
            }
        }
    }

    /** No symbol stands for two things, apart from the 1 of a mask. */
    static int value(int symbol) {
        return switch (symbol) {
            case Symbols.MINUS_ONE, '*', 'M', 'm', 'X', 'x' -> MINE;
            case Symbols.MINUS_TWO, 'B', 'b' -> REVEALED;
            case '#', '@', 'O', 'o', 'T', 't', 'W', 'w' -> Board.WALL;
            default -> symbol >= '0' && symbol <= '9' ? symbol - '0' : 0;
        };
    }

    private static boolean any(List<Row> rows, String symbols) {
        return rows.stream().anyMatch(row -> row.hasAny(symbols));
    }
}
