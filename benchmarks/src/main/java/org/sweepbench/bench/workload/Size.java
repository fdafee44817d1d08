package org.sweepbench.bench.workload;

import java.io.Serializable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A board's size, written as one side ({@code 4096}) or as rows by columns ({@code 16x30}). */
public record Size(int rows, int cols) implements Serializable {
    private static final Pattern FORM = Pattern.compile("(\\d{1,9})(?:[xX×](\\d{1,9}))?");
    private static final int MAX_BOARDS = 8192;

    public Size {
        if (rows < 1 || cols < 1) {
            throw new IllegalArgumentException("a board needs at least one row and one column");
        }
    }

    public static Size parse(String text) {
        Matcher match = FORM.matcher(text.strip());
        if (!match.matches()) {
            throw new IllegalArgumentException(
                    "'" + text + "' is not a size; write a side, such as 2048, or ROWSxCOLS");
        }
        int rows = Integer.parseInt(match.group(1));
        return new Size(rows, match.group(2) == null ? rows : Integer.parseInt(match.group(2)));
    }

    public long cells() {
        return (long) rows * cols;
    }

    /** How many boards of this size it takes to reach so many cells. */
    public int boardsFor(long cells) {
        return (int) Math.min((cells + cells() - 1) / cells(), MAX_BOARDS);
    }

    @Override
    public String toString() {
        return rows == cols ? Integer.toString(rows) : rows + "x" + cols;
    }
}
