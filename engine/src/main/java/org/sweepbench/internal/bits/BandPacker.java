package org.sweepbench.internal.bits;

import org.sweepbench.internal.grid.Grid;

/**
 * Moves a wide stretch of a band between an {@code int[][]} and words, in loops that the JIT vectorises.
 *
 * <p>A word is <em>64 rows of one column</em>, because then every column takes the same steps and none looks sideways:
 *
 * <pre>
 *   row 0   0 1 0 0        low[col]  bit r: row r         (rows 0 to 31)
 *   row 1   0 1 1 0        high[col] bit r: row 32 + r    (rows 32 to 63)
 * </pre>
 *
 * <p>JDK 17 vectorises only loops of one element size whose arrays share one index. That is why a word is built from two
 * {@code int}s, in arrays as wide as the field. Four rows go at once, to keep four memory streams in flight.
 */
final class BandPacker {
    private final int[][] field;
    private final int[] low;
    private final int[] high;

    BandPacker(int[][] field) {
        this.field = field;
        low = new int[Grid.cols(field)];
        high = new int[low.length];
    }

    /** Reads columns {@code [from, end)} of a band, for {@link #matches} to give the hidden zeros. */
    void read(int top, int height, int from, int end) {
        int lastRow = top + height - 1;
        for (int lane = (height - 1) & ~3; lane >= 0; lane -= 4) {
            int row = top + lane;
            shiftInWalls(
                    lane < 32 ? low : high,
                    field[row],
                    field[Math.min(row + 1, lastRow)],
                    field[Math.min(row + 2, lastRow)],
                    field[Math.min(row + 3, lastRow)],
                    from,
                    end);
        }
    }

    /** Reads a whole band, for {@link #matches} to give any kind of cell. The longer test leaves room for two rows. */
    void read(CellKind kind, int top, int height) {
        for (int lane = (height - 1) & ~1; lane >= 0; lane -= 2) {
            int[] next = field[top + Math.min(lane + 1, height - 1)];
            shiftInOthers(lane < 32 ? low : high, field[top + lane], next, kind.offset, kind.mask);
        }
    }

    /** A column that was just read. Bits past the band's height mean nothing. */
    long matches(int col) {
        return ~((long) high[col] << 32 | Integer.toUnsignedLong(low[col]));
    }

    /** Names the zeros of a column that {@link #write} will reveal. */
    void stage(int col, long bits) {
        low[col] = (int) bits;
        high[col] = (int) (bits >>> 32);
    }

    /** Reveals the staged cells in columns {@code [from, end)} of a band. */
    void write(int top, int height, int from, int end) {
        int lastRow = top + height - 1;
        for (int lane = 0; lane < height; lane += 4) {
            int row = top + lane;
            reveal(
                    lane < 32 ? low : high,
                    lane & 31,
                    field[row],
                    field[Math.min(row + 1, lastRow)],
                    field[Math.min(row + 2, lastRow)],
                    field[Math.min(row + 3, lastRow)],
                    from,
                    end);
        }
    }

    private static void shiftInWalls(int[] walls, int[] row0, int[] row1, int[] row2, int[] row3, int from, int end) {
        for (int col = from; col < end; col++) {
            walls[col] = walls[col] << 4
                    | wall(row3[col]) << 3
                    | wall(row2[col]) << 2
                    | wall(row1[col]) << 1
                    | wall(row0[col]);
        }
    }

    private static void shiftInOthers(int[] others, int[] row0, int[] row1, int offset, int mask) {
        for (int col = 0; col < others.length; col++) {
            others[col] = others[col] << 2 | wall((row1[col] + offset) & mask) << 1 | wall((row0[col] + offset) & mask);
        }
    }

    /** 1 for any value but 0, since only 0 and its negation both lack the sign bit. */
    static int wall(int cell) {
        return (cell | -cell) >>> 31;
    }

    /** A staged cell holds 0, so taking 2 from it reveals it. Every other cell has 0 taken from it. */
    private static void reveal(
            int[] bits, int lane, int[] row0, int[] row1, int[] row2, int[] row3, int from, int end) {
        for (int col = from; col < end; col++) {
            int four = bits[col] >>> lane;
            row0[col] -= (four << 1) & 2;
            row1[col] -= four & 2;
            row2[col] -= (four >>> 1) & 2;
            row3[col] -= (four >>> 2) & 2;
        }
    }
}
