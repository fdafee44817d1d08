package org.sweepbench.boards;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.board.Shape;
import org.sweepbench.boards.parse.BoardParser;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;

/**
 * How to make a board from a seed. Exactly one of {@code mines}, {@code density} and {@code shape} says where its mines
 * come from.
 *
 * @param firstClick a cell to keep free of mines, with its neighbours
 */
public record Recipe(
        int rows,
        int cols,
        @Nullable Long mines,
        @Nullable String density,
        @Nullable Shape shape,
        @Nullable Cell firstClick) {
    /** The standard games. */
    public enum Preset {
        BEGINNER(9, 9, 10),
        INTERMEDIATE(16, 16, 40),
        EXPERT(16, 30, 99);

        private final int rows;
        private final int cols;
        private final long mines;

        Preset(int rows, int cols, long mines) {
            this.rows = rows;
            this.cols = cols;
            this.mines = mines;
        }

        public Recipe recipe(@Nullable Cell firstClick) {
            return new Recipe(rows, cols, mines, null, null, firstClick);
        }
    }

    public Recipe {
        BadInputException.require(
                shape == null || firstClick == null,
                "a shape places its own mines, so --first-click does not go with --shape");
        BadInputException.require(
                (long) rows * cols <= BoardParser.MAX_CELLS,
                rows + "x" + cols + " is past the limit of " + Text.count(BoardParser.MAX_CELLS, "cell")
                        + " for a board file");
    }

    public int[][] make(long seed) {
        if (shape != null) {
            return shape.field(rows, cols, seed);
        }
        long count = mines != null ? mines : Math.round(share(Objects.requireNonNull(density)) * ((long) rows * cols));
        return BadInputException.ifRefused(
                "",
                () -> firstClick == null
                        ? Fields.random(rows, cols, count, seed)
                        : Fields.random(rows, cols, count, seed, firstClick));
    }

    private static double share(String text) {
        Matcher match = Pattern.compile("\\s*(\\d*[.,]?\\d+)\\s*(%?)\\s*").matcher(text);
        double share = match.matches()
                ? Double.parseDouble(match.group(1).replace(',', '.'))
                        / (match.group(2).isEmpty() ? 1 : 100)
                : 2;
        if (share > 1) {
            throw new BadInputException(
                    "--density takes a share from 0 to 1, or a percentage with its sign, such as 12%; not "
                            + Text.quote(text));
        }
        return share;
    }
}
